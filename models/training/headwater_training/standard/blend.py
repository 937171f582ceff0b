"""Weighs the stages by their out-of-fold scores."""

import numpy as np
from scipy.optimize import minimize

from ..dataset import FOLDS, Dataset, Floats, Mask

HEAD = 8


def head_of(data: Dataset, margins: Floats) -> Mask:
    """The entries that the trees rank first, which are all that the encoder reads."""
    head = np.zeros_like(data.source)
    for rows in data.by_paper():
        head[rows[np.argsort(-margins[rows], kind="stable")[:HEAD]]] = True
    return head


def centred(data: Dataset, scores: Floats, head: Mask) -> Floats:
    """Each score's distance from the mean of its paper's head, and 0 below the head."""
    means = np.bincount(data.paper, np.where(head, scores, 0)) / np.bincount(data.paper, head)
    return np.where(head, scores - means[data.paper], 0)


def fit_weights(data: Dataset, stages: Floats, rows: Mask) -> Floats:
    """A weight of 0 or more for each column, such that a softmax over each paper best finds its sources."""
    stages, paper, source = stages[rows], data.paper[rows], data.source[rows]
    sources = np.bincount(paper, source)[paper]
    wanted = source / np.maximum(sources, 1)

    def loss_and_slope(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(stages @ weights)
        shares = odds / np.bincount(paper, odds)[paper]
        return -float(wanted @ np.log(shares)), (shares * (sources > 0) - wanted) @ stages

    count = stages.shape[1]
    return np.asarray(minimize(loss_and_slope, np.full(count, 1 / count), jac=True, bounds=[(0, 3)] * count).x.round(4))


def blend_folds(data: Dataset, stages: Floats) -> Floats:
    """Each fold's blended log-odds, by weights fitted to the other folds."""
    return np.choose(data.fold, [stages @ fit_weights(data, stages, data.fold != fold) for fold in range(FOLDS)])
