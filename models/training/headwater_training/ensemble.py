"""Fits the wording model and the trees on some of the rows, and scores them all."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .dataset import Dataset, Floats, Mask
from .members import MEMBERS, Fit, Member
from .wording import WordingModel, WordingTrainer


@dataclass(frozen=True)
class Ensemble:
    wording: WordingModel
    members: list[Member]
    margins: dict[str, Floats]
    """For each graph, the members' mean log-odds for every row."""


def fit_ensemble(data: Dataset, trainer: WordingTrainer, train: Mask, fits: Sequence[Fit] = MEMBERS) -> Ensemble:
    """Each member sees a paper once, behind a different graph, so the whole works on cold and warm graphs alike."""
    wording = trainer.fit(train)
    worded = trainer.scores_for_trees(train, wording)
    graphs = np.stack(list(data.features.values()))
    members = []
    for turn, fit in enumerate(fits):
        mixed = graphs[(data.paper + turn) % len(graphs), np.arange(len(data.paper))]
        members.append(fit(_inputs(data, mixed, worded)[train], data.source[train], data.paper[train]))
    margins = {
        graph: np.mean([member.predict(_inputs(data, features, wording.scores)) for member in members], axis=0)
        for graph, features in data.features.items()
    }
    return Ensemble(wording, members, margins)


def _inputs(data: Dataset, features: Floats, worded: Floats) -> Floats:
    best = np.array([worded[rows].max() for rows in data.by_paper()])
    return np.column_stack([features, worded, worded - best[data.paper]]).astype(np.float32)
