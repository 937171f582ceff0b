"""The ensemble's tree models. Each is small and heavily sampled, as 788 papers are little to learn from."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import lightgbm
import numpy as np
from catboost import CatBoost, Pool

from .dataset import Floats, Ints, Mask
from .dumps import Tree, from_catboost, from_lightgbm

THREADS = int(os.environ.get("OMP_NUM_THREADS", 2))

LIGHTGBM = {
    "num_leaves": 10,
    "feature_fraction": 0.2,
    "min_data_in_leaf": 40,
    "lambda_l2": 10,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": THREADS,
    "seed": 0,
    "verbose": -1,
}

CATBOOST = {
    "loss_function": "Logloss",
    "iterations": 400,
    "learning_rate": 0.04,
    "depth": 4,
    "rsm": 0.2,
    "border_count": 32,
    "l2_leaf_reg": 10,
    "thread_count": THREADS,
    "random_seed": 0,
    "verbose": False,
    "allow_writing_files": False,
}


@dataclass(frozen=True)
class Member:
    name: str
    predict: Callable[[Floats], Any]
    """The library's own prediction, in log-odds."""
    bias: float
    trees: list[Tree]


Fit = Callable[[Floats, Mask, Ints], Member]


def lightgbm_binary(inputs: Floats, source: Mask, _paper: Ints) -> Member:
    settings = {"objective": "binary", "learning_rate": 0.025, "num_iterations": 320}
    return _lightgbm("lightgbm-binary", settings, lightgbm.Dataset(inputs, source))


def lightgbm_lambdarank(inputs: Floats, source: Mask, paper: Ints) -> Member:
    settings = {"objective": "lambdarank", "learning_rate": 0.03, "num_iterations": 300, "extra_trees": True}
    sizes = np.unique(paper, return_counts=True)[1]
    return _lightgbm("lightgbm-lambdarank", settings, lightgbm.Dataset(inputs, source, group=sizes))


def catboost_binary(inputs: Floats, source: Mask, _paper: Ints) -> Member:
    model = CatBoost(CATBOOST).fit(Pool(inputs, source.astype(float)))
    return Member("catboost", lambda rows: model.predict(rows, prediction_type="RawFormulaVal"), *from_catboost(model))


def _lightgbm(name: str, settings: dict[str, Any], data: lightgbm.Dataset) -> Member:
    booster = lightgbm.train(LIGHTGBM | settings, data)
    return Member(name, lambda rows: booster.predict(rows, raw_score=True), *from_lightgbm(booster))


MEMBERS = (lightgbm_binary, lightgbm_lambdarank, catboost_binary)
