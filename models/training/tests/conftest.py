import numpy as np
import pytest

from headwater_training.dataset import FOLDS, Dataset
from headwater_training.export import GRAPHS


@pytest.fixture(scope="session")
def data():
    """Fictional papers whose sources show in the first column and in the word "inspired"."""
    random = np.random.default_rng(1)
    paper = np.repeat(np.arange(80), 10)
    source = np.arange(len(paper)) % 10 == 3
    features = random.normal(size=(len(paper), 6)).astype(np.float32)
    features[:, 0] += 2 * source
    features[random.random(features.shape) < [0, 0.3, 0.3, 0, 0, 0]] = np.nan
    words = ["inspired", "see", "also", "data"]
    return Dataset(
        header={"version": 1, "names": list("abcdef")},
        keys=[f"paper-{index}" for index in range(80)],
        refs=[f"b{row % 10}" for row in range(len(paper))],
        paper=paper,
        fold=paper % FOLDS,
        source=source,
        analytic=np.ones_like(source),
        features=dict.fromkeys(GRAPHS, features),
        wordings=[[(words[0 if each and random.random() < 0.6 else random.integers(4)], 1.0)] for each in source],
    )
