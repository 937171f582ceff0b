"""Out-of-fold scores on disk, in the form that `headwater eval --rankings` reads."""

import json
from pathlib import Path

import numpy as np

from .dataset import Dataset, Floats


def write_scores(work: Path, name: str, data: Dataset, scores: Floats) -> None:
    with _path(work, name).open("w", encoding="utf-8") as output:
        for key, rows in zip(data.keys, data.by_paper(), strict=True):
            edges = [{"ref": data.refs[row], "score": float(scores[row])} for row in rows]
            print(json.dumps({"paper": {"key": key}, "fold": int(data.fold[rows[0]]), "edges": edges}), file=output)


def read_scores(work: Path, name: str) -> Floats | None:
    """In the dataset's row order. None when that system has not been run."""
    if not _path(work, name).exists():
        return None
    with _path(work, name).open(encoding="utf-8") as lines:
        return np.array([edge["score"] for line in lines for edge in json.loads(line)["edges"]])


def _path(work: Path, name: str) -> Path:
    return work / f"out-of-fold-{name}.jsonl"
