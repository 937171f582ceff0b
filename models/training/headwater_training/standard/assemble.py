"""Blends and calibrates the trained stages, and writes them as bundles."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..blackpearl.to_onnx import WEIGHTS, score_exactly, score_quantised, write_encoder
from ..bundle import write_bundle
from ..calibration import calibrate_folds, fit_calibration
from ..dataset import FOLDS, Floats, Mask
from ..results import write_scores
from .blend import HEAD, centred, fit_weights, head_of
from .stages import Stages

VIEWS = 2
VIEWS_COMPARED = 200
STAGES = ("trees", "list", "encoder")

# Fictional. The engine's tests hold its scores of these against PyTorch's.
CHECKS = [
    "Sorting tidal records [SEP] Our work is inspired by TideNet ★ , which we extend to sparse gauges.",
    "A history of harbours [SEP] Harbours are much studied ★ . | For a survey, see ★ .",
    "Ébauche d'une théorie des marées 潮汐 [SEP] " + "Following ★ , we filter each record before sorting it. | " * 12,
]


@dataclass(frozen=True)
class Assembled:
    name: str
    weights: Floats
    gaps: Floats
    """Between ONNX's and PyTorch's log-odds, on a sample of views."""


def assemble(stages: Stages, out: Path) -> Assembled:
    """Writes the bundle to `out`, and each fold's bundle and the out-of-fold scores to the work folder."""
    data, margins = stages.data, stages.trees.margins
    folders = [*(stages.work / f"standard-{fold}" for fold in range(FOLDS)), out]
    for folder, human in zip(folders, stages.readers.models, strict=True):
        write_encoder(folder, stages.trunk, human)
    heads = {graph: head_of(data, values) for graph, values in margins.items()}
    encoded, gaps = _encode(stages, folders, np.asarray(np.any(list(heads.values()), axis=0)))
    columns = {
        graph: np.column_stack([values, stages.listed(graph), centred(data, encoded, heads[graph])])
        for graph, values in margins.items()
    }

    weights = [fit_weights(data, columns["full"], data.fold != fold) for fold in range(FOLDS + 1)]
    blended = {graph: np.choose(data.fold, [each @ w for w in weights[:FOLDS]]) for graph, each in columns.items()}
    calibrations, scores = calibrate_folds(data, blended)
    calibrations.append(fit_calibration(data, blended, np.ones_like(data.source)))
    for graph, values in scores.items():
        write_scores(stages.work, f"standard-{graph}", data, values)
    for fold, folder in enumerate(folders):
        reranker = {
            "weights": dict(zip(STAGES, weights[fold].tolist(), strict=True)),
            "list": stages.lists[fold].dump(),
            "encoder": _describe_encoder(stages, fold, folder),
        }
        models = stages.trees.bundles[fold] | {"profile": "standard", "reranker": reranker}
        name = write_bundle(folder, models, calibrations[fold])
    return Assembled(name, weights[-1], gaps)


def _encode(stages: Stages, folders: list[Path], wanted: Mask) -> tuple[Floats, Floats]:
    """Out-of-fold scores come from the quantised files, so the figures are those of what is shipped."""
    print("Scoring with the quantised encoders", flush=True)
    data, corpus_rows = stages.data, stages.corpus.rows(stages.data.keys)
    encoded, gaps = np.zeros(len(wanted)), []
    for fold in range(FOLDS):
        rows = np.flatnonzero(wanted & (data.fold == fold))
        views = [stages.corpus.views[row][:VIEWS] for row in corpus_rows[rows]]
        flat, owner = [view for each in views for view in each], np.repeat(range(len(rows)), list(map(len, views)))
        scores = score_quantised(folders[fold], stages.trunk, flat)
        encoded[rows] = np.bincount(owner, scores) / np.bincount(owner)
        exact = score_exactly(stages.trunk, stages.readers.models[fold], flat[:VIEWS_COMPARED])
        gaps.append(np.abs(scores[:VIEWS_COMPARED] - exact))
    return encoded, np.concatenate(gaps)


def _describe_encoder(stages: Stages, fold: int, folder: Path) -> dict[str, object]:
    exact = score_exactly(stages.trunk, stages.readers.models[fold], CHECKS)
    return {
        "base": Path(stages.trunk.settings.base).name,
        "dtype": "q8",
        "pooling": "first",
        "sha256": hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest(),
        "tokens": stages.trunk.settings.tokens,
        "head": HEAD,
        "views": VIEWS,
        "checks": list(zip(CHECKS, exact.round(4).tolist(), strict=True)),
    }
