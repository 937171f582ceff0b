"""Writes a bundle's model card from its out-of-fold scores."""

from pathlib import Path

import numpy as np

from .calibration import Calibration
from .dataset import Dataset, Floats
from .ensemble import Ensemble
from .export import GRAPHS
from .metrics import average_precisions, calibration_error, margin_of_error, paired_interval

TEMPLATE = Path(__file__).with_name("card-template.md")
HEADINGS = ["Graph behind each paper", "Product MAP", "KDD MAP", "Gain over an empty graph", "Calibration error"]


def write_card(
    folder: Path, name: str, data: Dataset, ensemble: Ensemble, calibration: Calibration, scores: dict[str, Floats]
) -> None:
    everything = np.ones_like(data.source)
    product = {graph: average_precisions(data, values, everything) for graph, values in scores.items()}
    rows = [HEADINGS, ["---"] * len(HEADINGS)]
    for graph, values in scores.items():
        kdd = average_precisions(data, values, data.analytic)
        gain = product[graph] - product["empty"]
        low, high = paired_interval(gain)
        cells = [
            GRAPHS[graph],
            f"{product[graph].mean():.3f} ± {margin_of_error(product[graph]):.3f}",
            f"{kdd.mean():.3f} ± {margin_of_error(kdd):.3f}",
            "" if graph == "empty" else f"{gain.mean():+.3f} ({low:+.3f} to {high:+.3f})",
            f"{calibration_error(data.source, values):.4f}",
        ]
        rows.append(cells)

    full = scores["full"]
    ranks = np.concatenate([np.argsort(np.argsort(-full[paper])) for paper in data.by_paper()])
    marked = (full >= calibration.threshold) | (ranks == 0)
    card = TEMPLATE.read_text(encoding="utf-8").format(
        name=name,
        papers=len(data.keys),
        entries=len(data.source),
        sources=data.source.sum(),
        columns=len(data.header["names"]),
        terms=len(ensemble.wording.terms),
        members=", ".join(f"`{member.name}` ({len(member.trees)} trees)" for member in ensemble.members),
        table="\n".join(f"| {' | '.join(cells)} |" for cells in rows),
        threshold=calibration.threshold,
        first=data.source[ranks == 0].mean(),
        top_ten=(ranks[data.source] < 10).mean(),
        precision=data.source[marked].mean(),
        recall=marked[data.source].mean(),
    )
    (folder / "CARD.md").write_text(card, encoding="utf-8")
