"""Writes the card of `standard`, whose table has a row for each system that has been run in the work folder."""

import json
from pathlib import Path

import numpy as np

from ..dataset import Dataset, Floats
from ..metrics import average_precisions, calibration_error, paired_interval
from ..results import read_scores
from .assemble import Assembled
from .blend import HEAD
from .stages import Stages

TEMPLATE = Path(__file__).with_name("card-template.md")
HEADINGS = ["System", "Product MAP", "KDD MAP", "Paired gain", "Over", "Papers/s", "Calibration error"]

# A system's name in the work folder, its name here, the system that it is compared with, and whose speed it has.
ROWS = [
    ("standard-full", "**`standard`**", "fast-full", "standard"),
    ("fast-full", "**`fast`**", None, "fast"),
    ("llm", "**`llm`**, with a recorded GPT-4o answer", "standard-full", None),
    ("toyota", "**Toyota's recipe**", "standard-full", "toyota"),
    ("blackpearl", "**BlackPearl's recipe**, up to its LLM", "standard-full", "every-entry"),
    ("standard-empty", "`standard`, with an empty graph", "standard-full", "standard"),
    ("no-list", "`standard` without the list model", "standard-full", "no-list"),
    ("no-rivals", "`standard` with a list model that sees no rivals", "standard-full", "standard"),
    ("no-encoder", "`standard` without the cross-encoder", "standard-full", "no-encoder"),
    ("one-view", "BlackPearl without test-time augmentation", "blackpearl", "every-entry-once"),
    ("no-r-drop", "BlackPearl without R-Drop", "blackpearl", "every-entry"),
    ("no-rules", "BlackPearl without rule labels", "blackpearl", "every-entry"),
    ("no-pretraining", "BlackPearl without rule labels or masked pretraining", "no-rules", "every-entry"),
    ("no-ranking", "`fast` without its ranking objective", "fast-full", "fast"),
    ("no-names", "`fast` without following methods' names", "fast-full", "fast"),
    ("no-earlier", "`fast` without how heavily earlier papers cite the work", "fast-full", "fast"),
    ("described", "`fast` with how earlier papers describe the work", "fast-full", None),
    ("embedded", "`fast` with Toyota's E5, UMAP and node2vec columns", "fast-full", "toyota"),
]
SHORT_NAMES = {"standard-full": "`standard`", "fast-full": "`fast`", "blackpearl": "BlackPearl", "no-rules": "Above"}


def write_card(out: Path, stages: Stages, assembled: Assembled) -> None:
    data, settings = stages.data, stages.trunk.settings
    card = TEMPLATE.read_text(encoding="utf-8").format(
        name=assembled.name,
        table=_table(data, stages.work),
        weights=assembled.weights,
        head=HEAD,
        settings=settings,
        base=Path(settings.base).name,
        papers=len(data.keys),
        entries=len(data.source),
        sources=data.source.sum(),
        rules=stages.corpus.rule.sum(),
        compared=len(assembled.gaps),
        mean_gap=assembled.gaps.mean(),
        largest_gap=assembled.gaps.max(),
    )
    (out / "CARD.md").write_text(card, encoding="utf-8")


def _table(data: Dataset, work: Path) -> str:
    scores = {name: found for name, *_ in ROWS if (found := read_scores(work, name, data)) is not None}
    product = {name: average_precisions(data, values, np.ones_like(data.source)) for name, values in scores.items()}
    speeds = {name: rate for path in work.glob("speed-*.json") for name, rate in json.loads(path.read_text()).items()}
    if "fast" in speeds and "e5" in speeds:
        speeds["toyota"] = 1 / (1 / speeds["fast"] + 1 / speeds["e5"])
    rows = [HEADINGS, ["---"] * len(HEADINGS)]
    for name, label, other, speed in (row for row in ROWS if row[0] in scores):
        compared = [_gain(product[name] - product[other]), SHORT_NAMES[other]] if other in scores else ["", ""]
        kdd = average_precisions(data, scores[name], data.analytic).mean()
        rate = f"{speeds[speed]:.0f}" if speed in speeds else ""
        error = calibration_error(data.source, scores[name])
        rows.append([label, f"{product[name].mean():.3f}", f"{kdd:.3f}", *compared, rate, f"{error:.4f}"])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _gain(differences: Floats) -> str:
    low, high = paired_interval(differences)
    return f"{differences.mean():+.3f} ({low:+.3f} to {high:+.3f})"
