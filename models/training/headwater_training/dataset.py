"""The exported features as arrays, with a row for each entry of each labelled paper."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FOLDS = 5

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Wording = list[tuple[str, float]]


@dataclass(frozen=True)
class Dataset:
    header: dict[str, Any]
    """The engine's feature version and column names."""
    keys: list[str]
    refs: list[str]
    paper: Ints
    """For each row, an index into `keys`. A paper's rows are adjacent."""
    fold: Ints
    source: Mask
    analytic: Mask
    features: dict[str, Floats]
    """A matrix for each graph that the papers were linked into."""
    wordings: list[Wording]

    def by_paper(self) -> list[Ints]:
        return np.split(np.arange(len(self.paper)), np.flatnonzero(np.diff(self.paper)) + 1)


def load(exports: dict[str, Path], folds: dict[str, int]) -> Dataset:
    """A paper that `folds` doesn't name gets one from a hash of its key."""
    features: dict[str, Floats] = {}
    for graph, path in exports.items():
        with path.open(encoding="utf-8") as lines:
            header = json.loads(next(lines))
            papers = [paper for paper in map(json.loads, lines) if "entries" in paper]
        entries = [entry for paper in papers for entry in paper["entries"]]
        features[graph] = np.array([entry["features"] for entry in entries], dtype=np.float32)
    keys = [paper["key"] for paper in papers if paper["entries"]]
    paper = np.repeat(np.arange(len(keys)), [len(paper["entries"]) for paper in papers if paper["entries"]])
    return Dataset(
        header=header,
        keys=keys,
        refs=[entry["ref"] for entry in entries],
        paper=paper,
        fold=np.array([folds.get(key, zlib.crc32(key.encode()) % FOLDS) for key in keys])[paper],
        source=np.array([entry["source"] for entry in entries]),
        analytic=np.array([entry["analytic"] for entry in entries]),
        features=features,
        wordings=[entry["wording"] for entry in entries],
    )


def read_extras(export: Path, recipe: str) -> Iterator[tuple[str, Any]]:
    """What the engine exported for a recipe, with each paper's key, in stream order."""
    with export.open(encoding="utf-8") as lines:
        yield from ((paper["key"], paper[recipe]) for paper in map(json.loads, lines) if recipe in paper)


def read_folds(path: Path) -> dict[str, int]:
    if not path.exists():
        return {}
    rows = (json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip())
    return {row["key"]: row["fold"] for row in rows}
