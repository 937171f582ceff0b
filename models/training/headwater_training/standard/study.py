"""Measures what each part is worth, by taking it out or putting it in. Each result is kept, so a run resumes."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np

from ..blackpearl.recipe import cross_validate, read_labelled, train_trunk
from ..blackpearl.settings import Settings
from ..calibration import calibrate_folds
from ..dataset import FOLDS, Dataset, Floats
from ..ensemble import fit_ensemble
from ..members import MEMBERS, Fit, catboost_binary, lightgbm_binary
from ..results import kept, write_scores
from ..toyota.features import EMBEDDING, table_two
from ..wording import WordingTrainer
from .blend import blend_folds, centred, head_of
from .descriptions import earlier_descriptions
from .list_model import fit_list_model
from .stages import Stages, list_scores

NAMES = ("named", "name")
EARLIER = ("graph.earlierEmphasis", "graph.peer", "graph.strongestPeer", "graph.citedByReferences")
EMBEDDED = ("cosine.", "mahalanobis.", "umap.")


def study(stages: Stages) -> None:
    data = stages.data
    for name, margins_of in (_blends(stages) | _encoders(stages) | _trees(stages)).items():
        print(f"Studying: {name}", flush=True)
        margins = kept(stages.work, name, stages.stamp, margins_of)
        write_scores(stages.work, name, data, calibrate_folds(data, {"full": margins})[1]["full"])


def _blends(stages: Stages) -> dict[str, Callable[[], Floats]]:
    data, trees = stages.data, stages.trees.margins["full"]
    encoder = centred(data, stages.readers.averaged, head_of(data, trees))

    def alone() -> Floats:
        return list_scores(data, [fit_list_model(data, data.fold != fold, together=False) for fold in range(FOLDS)])

    return {
        "no-list": lambda: blend_folds(data, np.column_stack([trees, encoder])),
        "no-rivals": lambda: blend_folds(data, np.column_stack([trees, alone(), encoder])),
        "no-encoder": lambda: blend_folds(data, np.column_stack([trees, stages.listed()])),
    }


def _encoders(stages: Stages) -> dict[str, Callable[[], Floats]]:
    settings = stages.trunk.settings

    def scores(changed: Settings, r_drop: float = 1.0) -> Floats:
        trunk = train_trunk(stages.corpus, changed, stages.work)
        views = read_labelled(trunk, stages.corpus, stages.data)
        return views.averaged(cross_validate(trunk, views, stages.data, r_drop)[1])

    return {
        "blackpearl": lambda: stages.readers.averaged,
        "one-view": lambda: stages.readers.first,
        "no-r-drop": partial(scores, settings, r_drop=0),
        "no-rules": partial(scores, replace(settings, rule_steps=0)),
        "no-pretraining": partial(scores, replace(settings, rule_steps=0, masked_steps=0)),
    }


def _trees(stages: Stages) -> dict[str, Callable[[], Floats]]:
    data = stages.data
    trainer = cache(lambda: WordingTrainer(data))

    def margins(changed: Dataset, members: tuple[Fit, ...] = MEMBERS) -> Floats:
        fits = (fit_ensemble(changed, trainer(), data.fold != fold, members) for fold in range(FOLDS))
        return np.choose(data.fold, [each.margins["full"] for each in fits])

    def without(prefixes: tuple[str, ...]) -> Floats:
        left = [not name.startswith(prefixes) for name in data.header["names"]]
        return margins(replace(data, features={graph: each[:, left] for graph, each in data.features.items()}))

    def adding(columns: list[Floats]) -> Floats:
        features = {graph: np.column_stack([each, *columns]) for graph, each in data.features.items()}
        return margins(replace(data, features=features))

    def embedded() -> list[Floats]:
        table = table_two(stages.export, data, EMBEDDING, stages.trunk.settings.device, stages.work)
        return [column for name, column in table.items() if name.startswith(EMBEDDED)]

    return {
        "no-ranking": lambda: margins(data, (lightgbm_binary, lightgbm_binary, catboost_binary)),
        "no-names": partial(without, NAMES),
        "no-earlier": partial(without, EARLIER),
        "described": lambda: adding(earlier_descriptions(stages.export, data)),
        "embedded": lambda: adding(embedded()),
    }
