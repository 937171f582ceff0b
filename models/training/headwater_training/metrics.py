"""Accuracy and calibration of out-of-fold scores."""

import numpy as np
from sklearn.metrics import average_precision_score

from .dataset import Dataset, Floats, Mask


def average_precisions(data: Dataset, scores: Floats, candidates: Mask) -> Floats:
    """One for each paper with a source among its candidates. Equal scores form one threshold."""
    papers = (rows[candidates[rows]] for rows in data.by_paper())
    return np.array([average_precision_score(data.source[r], scores[r]) for r in papers if data.source[r].any()])


def summary(data: Dataset, scores: Floats) -> str:
    product, kdd = (
        average_precisions(data, scores, rows).mean() for rows in (np.ones_like(data.source), data.analytic)
    )
    return f"Out of fold, product MAP is {product:.4f} and KDD MAP is {kdd:.4f}"


def margin_of_error(values: Floats) -> float:
    """Half the width of the mean's 95% interval."""
    return float(1.96 * values.std() / np.sqrt(len(values)))


def paired_interval(differences: Floats) -> tuple[float, float]:
    """The 95% bootstrap interval of the mean of per-paper differences."""
    samples = np.random.default_rng(0).choice(differences, size=(2000, len(differences)))
    low, high = np.percentile(samples.mean(axis=1), [2.5, 97.5])
    return float(low), float(high)


def calibration_error(source: Mask, scores: Floats) -> float:
    """The mean gap between predicted and observed rates, over ten bins of equal width."""
    bins = np.minimum((scores * 10).astype(int), 9)
    return float(np.abs(np.bincount(bins, weights=scores - source)).sum() / len(scores))
