"""Turns log-odds into probabilities. It never changes the order within a paper."""

from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_curve

from .dataset import FOLDS, Dataset, Floats, Mask


@dataclass(frozen=True)
class Calibration:
    slope: float
    rivalry: float
    """The weight of the paper's total odds: negative, as a strong rival makes an entry less likely."""
    intercept: float
    threshold: float
    """The probability from which an entry counts as a source, chosen for the best F1."""

    def apply(self, data: Dataset, margins: Floats) -> Floats:
        odds = _terms(data, margins) @ np.array([self.slope, self.rivalry]) + self.intercept
        return np.asarray(1 / (1 + np.exp(-odds)))


def fit_calibration(data: Dataset, out_of_fold: dict[str, Floats], rows: Mask) -> Calibration:
    terms = np.concatenate([_terms(data, margins)[rows] for margins in out_of_fold.values()])
    source = np.tile(data.source[rows], len(out_of_fold))
    model = LogisticRegression(C=100).fit(terms, source)
    precision, recall, thresholds = precision_recall_curve(source, model.predict_proba(terms)[:, 1])
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-12)
    slope, rivalry = model.coef_[0].tolist()
    return Calibration(slope, rivalry, float(model.intercept_[0]), round(float(thresholds[np.argmax(f1[:-1])]), 2))


def calibrate_folds(data: Dataset, out_of_fold: dict[str, Floats]) -> tuple[list[Calibration], dict[str, Floats]]:
    """Each fold's calibration, fitted to the other folds, and the probabilities that those give."""
    calibrations = [fit_calibration(data, out_of_fold, data.fold != fold) for fold in range(FOLDS)]
    return calibrations, {
        graph: np.choose(data.fold, [calibration.apply(data, margins) for calibration in calibrations])
        for graph, margins in out_of_fold.items()
    }


def _terms(data: Dataset, margins: Floats) -> Floats:
    total_odds = np.bincount(data.paper, weights=np.exp(margins))
    return np.column_stack([margins, np.log1p(total_odds)[data.paper]])
