"""Trains each stage of `standard` for each fold and for all of them, keeping each result in the work folder."""

import argparse
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..blackpearl.corpus import Corpus, read_corpus
from ..blackpearl.graft import Views, fit_human
from ..blackpearl.network import HumanModel
from ..blackpearl.recipe import Trunk, cross_validate, read_labelled, train_trunk
from ..blackpearl.settings import read_settings
from ..dataset import FOLDS, Dataset, Floats
from ..export import prepare
from ..results import kept
from ..train import Trees, train
from .list_model import ListModel, fit_list_model


@dataclass(frozen=True)
class Readers:
    models: list[HumanModel]
    averaged: Floats
    """Each entry's out-of-fold log-odds, over all its views."""
    first: Floats
    """The same from its first view alone."""


@dataclass(frozen=True)
class Stages:
    """A list has a model for each fold, then the one fitted to all of them."""

    data: Dataset
    export: Path
    work: Path
    stamp: object
    """Changes when anything that results depend on does."""
    corpus: Corpus
    trees: Trees
    lists: list[ListModel]
    trunk: Trunk
    readers: Readers

    def listed(self, graph: str = "full") -> Floats:
        return list_scores(self.data, self.lists, graph)


def list_scores(data: Dataset, models: list[ListModel], graph: str = "full") -> Floats:
    return np.choose(data.fold, [each.predict(data.features[graph], data.paper) for each in models[:FOLDS]])


def train_stages(arguments: argparse.Namespace) -> Stages:
    data, exports = prepare(arguments)
    work, settings = arguments.work, read_settings(arguments)
    stamp: Any = [exports["full"].with_suffix(".stamp").read_text(), data.fold.tolist()]
    trees = kept(work, "trees", stamp, lambda: train(data, work / "fast", work))
    print("Training the list model", flush=True)
    lists = kept(work, "lists", stamp, lambda: [fit_list_model(data, data.fold != fold) for fold in range(FOLDS + 1)])
    corpus = read_corpus(exports["full"])
    trunk = train_trunk(corpus, settings, work)
    stamp = [stamp, asdict(settings)]
    print("Training the encoder on human labels", flush=True)
    readers = kept(work, "readers", stamp, lambda: train_readers(trunk, read_labelled(trunk, corpus, data), data))
    return Stages(data, exports["full"], work, stamp, corpus, trees, lists, trunk, readers)


def train_readers(trunk: Trunk, views: Views, data: Dataset) -> Readers:
    models, scores = cross_validate(trunk, views, data)
    whole = fit_human(trunk.rules, views, (data.source, np.ones_like(data.source)), trunk.settings)
    return Readers([*models, whole], views.averaged(scores), views.first(scores))
