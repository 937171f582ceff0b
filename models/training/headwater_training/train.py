"""Cross-validates the recipe, then fits it to every labelled paper."""

from pathlib import Path

import numpy as np

from .bundle import write_bundle
from .calibration import fit_calibration
from .card import write_card
from .dataset import FOLDS, Dataset
from .ensemble import fit_ensemble
from .results import write_scores
from .wording import WordingTrainer


def train(data: Dataset, out: Path, work: Path) -> None:
    """Writes the bundle and its card to `out`, and each fold's bundle and the out-of-fold scores to `work`."""
    trainer = WordingTrainer(data)
    ensembles = []
    for fold in range(FOLDS):
        print(f"Training fold {fold + 1} of {FOLDS}", flush=True)
        ensembles.append(fit_ensemble(data, trainer, data.fold != fold))
    margins = {graph: np.choose(data.fold, [each.margins[graph] for each in ensembles]) for graph in data.features}

    calibrations = [fit_calibration(data, margins, data.fold != fold) for fold in range(FOLDS)]
    scores = {
        graph: np.choose(data.fold, [calibration.apply(data, values) for calibration in calibrations])
        for graph, values in margins.items()
    }
    for fold in range(FOLDS):
        write_bundle(work / f"fold-{fold}", data, ensembles[fold], calibrations[fold])
    for graph, values in scores.items():
        write_scores(work, graph, data, values)

    print("Training on all folds", flush=True)
    everything = np.ones_like(data.source)
    ensemble = fit_ensemble(data, trainer, everything)
    calibration = fit_calibration(data, margins, everything)
    write_card(out, write_bundle(out, data, ensemble, calibration), data, ensemble, calibration, scores)
