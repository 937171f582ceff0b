"""Cross-validates the recipe, then fits it to every labelled paper."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from .bundle import tree_bundle, write_bundle
from .calibration import calibrate_folds, fit_calibration
from .card import write_card
from .dataset import FOLDS, Dataset, Floats
from .ensemble import fit_ensemble
from .results import write_scores
from .wording import WordingTrainer


@dataclass(frozen=True)
class Trees:
    bundles: list[dict[str, Any]]
    """One for each fold, then the one fitted to all of them."""
    margins: dict[str, Floats]
    """Out of fold, for each graph."""


def train(data: Dataset, out: Path, work: Path) -> Trees:
    """Writes the bundle and its card to `out`, and each fold's bundle and the out-of-fold scores to `work`."""
    trainer = WordingTrainer(data)
    ensembles = []
    for fold in range(FOLDS):
        print(f"Training fold {fold + 1} of {FOLDS}", flush=True)
        ensembles.append(fit_ensemble(data, trainer, data.fold != fold))
    margins = {graph: np.choose(data.fold, [each.margins[graph] for each in ensembles]) for graph in data.features}

    calibrations, scores = calibrate_folds(data, margins)
    for fold in range(FOLDS):
        write_bundle(work / f"fast-{fold}", tree_bundle(data, ensembles[fold]), calibrations[fold])
    for graph, values in scores.items():
        write_scores(work, f"fast-{graph}", data, values)

    print("Training on all folds", flush=True)
    everything = np.ones_like(data.source)
    ensemble = fit_ensemble(data, trainer, everything)
    calibration = fit_calibration(data, margins, everything)
    write_card(out, write_bundle(out, tree_bundle(data, ensemble), calibration), data, ensemble, calibration, scores)
    return Trees([tree_bundle(data, each) for each in (*ensembles, ensemble)], margins)
