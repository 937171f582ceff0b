"""Table 2 of Toyota's paper: the engine's columns, then those made from embeddings."""

from itertools import islice
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np

from ..dataset import Dataset, Floats, read_extras
from ..results import kept
from .embeddings import embed, encode
from .geometry import components, cosine, mahalanobis

EMBEDDING = "intfloat/e5-small-v2"
NODE_DIMENSIONS = 64


def table_two(export: Path, data: Dataset, model: str, device: str, work: Path) -> dict[str, Floats]:
    """A column for each name, with the dataset's rows."""
    by_key = dict(read_extras(export, "toyota"))
    papers = [by_key[key] for key in data.keys]
    return kept(work, "table", [model, papers], lambda: _columns(papers, data, model, device, work))


def embedding_rate(export: Path, model: str, device: str) -> float:
    """How many papers a second have all their texts embedded."""
    papers = [paper for _, paper in islice(read_extras(export, "toyota"), 0, None, 20)]
    texts = [paper[part] for paper in papers for part in ("title", "abstract")]
    texts += [text for paper in papers for each in paper["entries"] for text in _texts(each)]
    started = perf_counter()
    encode(texts, model, device)
    return len(papers) / (perf_counter() - started)


def _columns(papers: list[Any], data: Dataset, model: str, device: str, work: Path) -> dict[str, Floats]:
    entries = [entry for paper in papers for entry in paper["entries"]]
    columns: dict[str, Floats] = {
        name: np.array([entry["table"][name] for entry in entries], dtype=float) for name in entries[0]["table"]
    }
    title, abstract = (embed([paper[part] for paper in papers], model, device, work) for part in ("title", "abstract"))
    cited, context = (embed(list(each), model, device, work) for each in zip(*map(_texts, entries), strict=True))
    node, cited_node = _node_vectors(papers), _node_vectors(entries)

    pairs = {"titles": (title, cited), "abstractAndTitle": (abstract, cited), "abstractAndContext": (abstract, context)}
    for name, (own, theirs) in {**pairs, "node2vec": (node, cited_node)}.items():
        columns[f"cosine.{name}"] = cosine(own[data.paper], theirs)
        columns[f"mahalanobis.{name}"] = mahalanobis(own[data.paper], theirs)

    print("Reducing the vectors with UMAP", flush=True)
    of_papers = {"paperTitle": title, "paperAbstract": abstract, "paperNode": node}
    of_entries = {"title": cited, "context": context, "node": cited_node}
    for name, vectors in (of_papers | of_entries).items():
        reduced = components(vectors)[data.paper if name in of_papers else slice(None)]
        columns[f"umap.{name}.1"], columns[f"umap.{name}.2"] = reduced.T
    return columns


def _texts(entry: Any) -> tuple[str, str]:
    return entry["title"], " ".join(entry["contexts"])


def _node_vectors(items: list[Any]) -> Floats:
    width = max((len(item["vector"]) for item in items if item["vector"]), default=NODE_DIMENSIONS)
    return np.array([item["vector"] or [np.nan] * width for item in items], dtype=np.float32)
