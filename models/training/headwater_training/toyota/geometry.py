"""Distances and UMAP components of vectors. A row of NaN is a missing vector, and gives NaN."""

import numpy as np
from sklearn.covariance import LedoitWolf
from umap import UMAP

from ..dataset import Floats, Mask


def cosine(left: Floats, right: Floats) -> Floats:
    return np.asarray((left * right).sum(1) / np.linalg.norm(left, axis=1) / np.linalg.norm(right, axis=1))


def mahalanobis(left: Floats, right: Floats) -> Floats:
    """Under the covariance of `right`, shrunk so that it can be inverted."""
    precision = LedoitWolf().fit(right[_known(right)]).precision_
    difference = left - right
    return np.asarray(np.sqrt((difference @ precision * difference).sum(1)))


def components(vectors: Floats) -> Floats:
    """Two for each vector. UMAP reads no labels, so one fit serves every fold."""
    known = _known(vectors)
    distinct, inverse = np.unique(vectors[known], axis=0, return_inverse=True)
    reduced = np.full((len(vectors), 2), np.nan)
    reducer = UMAP(n_components=2, n_epochs=100, init="pca", random_state=0, n_jobs=1)
    reduced[known] = reducer.fit_transform(distinct)[inverse.ravel()]
    return reduced


def _known(vectors: Floats) -> Mask:
    return np.asarray(~np.isnan(vectors[:, 0]))
