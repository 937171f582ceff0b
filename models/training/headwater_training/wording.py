"""A TF-IDF logistic model of the words around an entry's markers."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from .dataset import Dataset, Floats, Ints, Mask

MIN_PAPERS = 5
DECIMALS = 4


@dataclass(frozen=True)
class WordingModel:
    terms: list[str]
    idf: Floats
    weights: Floats
    intercept: float
    scores: Floats
    """Log-odds for every row of the dataset, whether trained on or not."""

    def dump(self) -> dict[str, Any]:
        terms = zip(self.terms, self.idf.tolist(), self.weights.tolist(), strict=True)
        return {"intercept": self.intercept, "terms": list(terms)}


class WordingTrainer:
    def __init__(self, data: Dataset) -> None:
        self.data = data
        counts = Counter(term for wording in data.wordings for term, _ in wording)
        self.terms = sorted(term for term, count in counts.items() if count >= MIN_PAPERS)
        index = {term: column for column, term in enumerate(self.terms)}
        cells = [
            (row, index[term], amount)
            for row, wording in enumerate(data.wordings)
            for term, amount in wording
            if term in index
        ]
        rows, columns, amounts = zip(*cells, strict=True)
        self.amounts = sparse.csr_array((np.log1p(amounts), (rows, columns)), shape=(len(data.paper), len(index)))

    def fit(self, train: Mask) -> WordingModel:
        """The vocabulary, its weights and the model all come from the `train` rows alone."""
        present = self.amounts[train] > 0
        kept = _papers_with_each_term(present, self.data.paper[train]) >= MIN_PAPERS
        idf = np.round(np.log(train.sum() / (1 + present.sum(axis=0)[kept])), DECIMALS)
        weighted = self.amounts[:, kept] @ sparse.diags_array(idf)
        lengths = np.sqrt(weighted.multiply(weighted).sum(axis=1) + 1)
        matrix = sparse.csr_array(sparse.diags_array(1 / lengths) @ weighted)
        matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
        model = LogisticRegression(solver="liblinear", dual=True, random_state=0)
        model.fit(matrix[train], self.data.source[train])
        weights, intercept = np.round(model.coef_[0], DECIMALS), float(model.intercept_[0])
        terms = [term for term, keep in zip(self.terms, kept, strict=True) if keep]
        return WordingModel(terms, idf, weights, intercept, matrix @ weights + intercept)

    def scores_for_trees(self, train: Mask, model: WordingModel) -> Floats:
        """Each training row is scored by a model that never saw its fold, so the trees learn how far to trust it."""
        scores = model.scores.copy()
        for fold in np.unique(self.data.fold[train]):
            held_out = self.data.fold == fold
            scores[held_out] = self.fit(train & ~held_out).scores[held_out]
        return scores


def _papers_with_each_term(present: Any, paper: Ints) -> Ints:
    membership = sparse.csr_array((np.ones(len(paper)), (paper, np.arange(len(paper)))))
    return np.asarray(((membership @ present) > 0).sum(axis=0))
