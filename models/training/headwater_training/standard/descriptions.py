"""An experiment that the engine doesn't run: what earlier papers in the stream said when they cited the same work."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from ..dataset import Dataset, Floats, read_extras

LATEST = 8


def earlier_descriptions(export: Path, data: Dataset) -> list[Floats]:
    """How often they met the rule, and how like their words are to the paper's abstract and to its own citations."""
    said: defaultdict[int, list[tuple[bool, str]]] = defaultdict(list)
    rows, labelled = {}, set(data.keys)
    for key, paper in read_extras(export, "blackpearl"):
        own = [(entry["work"], entry["rule"], entry["views"][0].partition("[SEP]")[2]) for entry in paper["entries"]]
        if key in labelled:
            abstract = f"{paper['title']} {paper['abstract']}"
            rows[key] = [(abstract, text, said[work][-LATEST:]) for work, _, text in own]
        for work, rule, text in own:
            said[work].append((rule, text))

    abstracts, texts, earlier = zip(*(row for key in data.keys for row in rows[key]), strict=True)
    vectoriser = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit(texts)
    described = vectoriser.transform(" ".join(text for _, text in each) for each in earlier)
    ruled = np.array([np.mean([rule for rule, _ in each]) if each else np.nan for each in earlier])
    likenesses = (described.multiply(vectoriser.transform(each)).sum(1).A1 for each in (abstracts, texts))
    return [ruled, *(np.where(np.isnan(ruled), np.nan, each) for each in likenesses)]
