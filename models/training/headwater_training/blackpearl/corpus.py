"""The texts that the engine exported for this recipe. None of it comes from human labels."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..dataset import Floats, Ints, Mask, read_extras


@dataclass(frozen=True)
class Corpus:
    """A row for each entry of every paper, labelled or not."""

    abstracts: list[str]
    """One for each paper, after its title."""
    views: list[list[str]]
    rule: Mask
    emphasis: Floats
    rows_of: dict[str, range]

    def rows(self, keys: list[str]) -> Ints:
        return np.concatenate([self.rows_of[key] for key in keys])


def read_corpus(export: Path) -> Corpus:
    abstracts, rows_of = [], {}
    entries: list[Any] = []
    for key, paper in read_extras(export, "blackpearl"):
        abstracts.append(f"{paper['title']}. {paper['abstract']}")
        rows_of[key] = range(len(entries), len(entries) + len(paper["entries"]))
        entries += paper["entries"]
    views, rule, emphasis = ([entry[name] for entry in entries] for name in ("views", "rule", "emphasis"))
    return Corpus(abstracts, views, np.array(rule), np.array(emphasis, dtype=np.float32), rows_of)
