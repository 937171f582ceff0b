"""Results kept in the work folder. Out-of-fold scores are in the form that `headwater eval --rankings` reads."""

import hashlib
import json
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np

from .dataset import Dataset, Floats

Result = TypeVar("Result")


def write_scores(work: Path, name: str, data: Dataset, scores: Floats) -> None:
    with _path(work, name).open("w", encoding="utf-8") as output:
        for key, rows in zip(data.keys, data.by_paper(), strict=True):
            edges = [{"ref": data.refs[row], "score": float(scores[row])} for row in rows]
            print(json.dumps({"paper": {"key": key}, "fold": int(data.fold[rows[0]]), "edges": edges}), file=output)


def read_scores(work: Path, name: str, data: Dataset) -> Floats | None:
    """In the dataset's row order. None when that system has not been run on all these papers."""
    if not _path(work, name).exists():
        return None
    with _path(work, name).open(encoding="utf-8") as lines:
        edges = {paper["paper"]["key"]: paper["edges"] for paper in map(json.loads, lines)}
    scores = [edge["score"] for key in data.keys for edge in edges.get(key, [])]
    return np.array(scores) if len(scores) == len(data.source) else None


def kept(work: Path, name: str, inputs: object, compute: Callable[[], Result]) -> Result:
    """Computes a costly result once for these inputs, so that a stopped run resumes."""
    digest = hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:10]
    path = work / "kept" / f"{name}-{digest}.pickle"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(pickle.dumps(compute()))
        path.with_suffix(".part").replace(path)
    result: Result = pickle.loads(path.read_bytes())
    return result


def _path(work: Path, name: str) -> Path:
    return work / f"out-of-fold-{name}.jsonl"
