"""Algorithm 1 of Toyota's paper: undersample, then for each seed oversample and tune, and keep the best seed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import optuna
from catboost import CatBoostClassifier
from imblearn.over_sampling import BorderlineSMOTE
from lightgbm import LGBMClassifier
from sklearn.metrics import roc_auc_score

from ..dataset import Floats, Ints, Mask
from ..members import THREADS

NEGATIVES_PER_SOURCE = 1.3
TUNING_SHARE = 0.2

Rows = tuple[Floats, Mask]


@dataclass(frozen=True)
class Fitted:
    medians: Floats
    """What stands for a missing value, as SMOTE interpolates between rows."""
    models: list[Any]
    auc: float

    def filled(self, inputs: Floats) -> Floats:
        return np.where(np.isnan(inputs), self.medians, inputs)

    def predict(self, inputs: Floats) -> Floats:
        return _average(self.models, self.filled(inputs))


def fit(inputs: Floats, source: Mask, paper: Ints, seeds: int, trials: int) -> Fitted:
    """Tuning is judged on whole papers set aside from these rows."""
    random = np.random.default_rng(0)
    medians = np.ma.median(np.ma.masked_invalid(inputs), axis=0).filled(0)
    inputs = np.where(np.isnan(inputs), medians, inputs)
    others = np.flatnonzero(~source)
    kept = source.copy()
    kept[random.permutation(others)[: round(NEGATIVES_PER_SOURCE * source.sum())]] = True
    papers = random.permutation(np.unique(paper))
    aside = np.isin(paper, papers[: round(TUNING_SHARE * len(papers))])
    tuning = inputs[kept & aside], source[kept & aside]

    best: Fitted | None = None
    for seed in range(1, seeds + 1):
        train = BorderlineSMOTE(random_state=seed).fit_resample(inputs[kept & ~aside], source[kept & ~aside])
        models = [_tune(make, train, tuning, seed, trials) for make in (_lightgbm, _catboost)]
        auc = float(roc_auc_score(tuning[1], _average(models, tuning[0])))
        best = best if best and best.auc >= auc else Fitted(medians, models, auc)
    if best is None:
        raise ValueError("At least one seed is needed.")
    return best


def _tune(make: Callable[[Any], Any], train: Rows, tuning: Rows, seed: int, trials: int) -> Any:
    models = []

    def auc_of(trial: Any) -> float:
        models.append(make(trial).fit(train[0], train[1].astype(int)))
        return float(roc_auc_score(tuning[1], _average(models[-1:], tuning[0])))

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.optimize(auc_of, n_trials=trials)
    return models[study.best_trial.number]


def _lightgbm(trial: Any) -> Any:
    return LGBMClassifier(
        n_estimators=trial.suggest_int("trees", 50, 300),
        learning_rate=trial.suggest_float("rate", 0.01, 0.2, log=True),
        num_leaves=trial.suggest_int("leaves", 4, 32, log=True),
        min_child_samples=trial.suggest_int("rows", 5, 80),
        colsample_bytree=trial.suggest_float("columns", 0.2, 1),
        reg_lambda=trial.suggest_float("l2", 0.01, 30, log=True),
        max_bin=63,
        n_jobs=THREADS,
        random_state=0,
        verbose=-1,
    )


def _catboost(trial: Any) -> Any:
    return CatBoostClassifier(
        iterations=trial.suggest_int("trees", 50, 300),
        learning_rate=trial.suggest_float("rate", 0.01, 0.2, log=True),
        depth=trial.suggest_int("depth", 3, 7),
        l2_leaf_reg=trial.suggest_float("l2", 0.5, 30, log=True),
        border_count=32,
        thread_count=THREADS,
        random_seed=0,
        verbose=False,
        allow_writing_files=False,
    )


def _average(models: list[Any], inputs: Floats) -> Floats:
    return np.asarray(np.mean([model.predict_proba(inputs)[:, 1] for model in models], axis=0))
