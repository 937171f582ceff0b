"""Trains a reader on human labels, over a frozen trunk whose states are computed once for all the folds."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..dataset import Floats, Ints, Mask
from ..optimise import half_precision, optimise
from .batches import by_length, pad
from .network import HumanModel, RuleModel
from .settings import Settings

BATCH = 64
NEGATIVES_PER_SOURCE = 5


@dataclass(frozen=True)
class Views:
    """Every view of the labelled papers' entries, as the rule model has read it."""

    row: Ints
    """For each view, its row in the dataset. A row's views are adjacent."""
    states: list[Tensor]
    grafted: Tensor
    emphasis: Floats
    """One for each row."""

    def averaged(self, scores: Floats) -> Floats:
        """Test-time augmentation: each row's mean over its views."""
        return np.bincount(self.row, scores) / np.bincount(self.row)

    def first(self, scores: Floats) -> Floats:
        return scores[np.unique(self.row, return_index=True)[1]]


@torch.no_grad()
def read_views(rules: RuleModel, tokenizer: Any, views: list[list[str]], emphasis: Floats, settings: Settings) -> Views:
    flat = tokenizer([view for each in views for view in each], truncation=True, max_length=settings.tokens)
    texts = [torch.tensor(tokens) for tokens in flat["input_ids"]]
    states, grafted = list(texts), torch.empty((len(texts), 2))
    for batch in by_length(texts, BATCH):
        tokens, padding = pad([texts[index] for index in batch], settings.device)
        with half_precision(settings.device):
            encoded = rules.encode(tokens, padding)
            grafted[batch] = rules(encoded, padding).float().cpu()
        for index, own in zip(batch, encoded.to("cpu", torch.bfloat16), strict=True):
            states[index] = own[: len(texts[index])]
    return Views(np.repeat(np.arange(len(views)), [len(each) for each in views]), states, grafted, emphasis)


def fit_human(
    rules: RuleModel, views: Views, labels: tuple[Mask, Mask], settings: Settings, r_drop: float = 1.0
) -> HumanModel:
    """`labels` is each row's label, and the rows to learn from. `r_drop` weighs the agreement of two dropout passes."""
    source, train = labels
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    model = HumanModel(rules)
    model.to(settings.device).train()
    sources, others = np.flatnonzero(train & source), np.flatnonzero(train & ~source)
    # Heavily cited entries are the hard negatives, and choosing by that needs no model that has seen labels.
    chances = 0.1 + views.emphasis[others].astype(float)
    starts, counts = np.unique(views.row, return_index=True, return_counts=True)[1:]
    batches = []
    for _ in range(settings.epochs):
        negatives = random.choice(others, NEGATIVES_PER_SOURCE * len(sources), p=chances / chances.sum())
        rows = random.permutation(np.concatenate([sources, negatives]))
        batches += np.array_split(starts[rows] + random.integers(counts[rows]), max(1, len(rows) // BATCH))

    def loss_of(batch: Ints) -> Tensor:
        inputs = _inputs(views, batch, settings.device)
        targets = torch.tensor(source[views.row[batch]], dtype=torch.float32, device=settings.device)
        one, two = model(*inputs).float(), model(*inputs).float()
        # For two Bernoulli distributions, this is the symmetric Kullback-Leibler divergence.
        divergence = ((one.sigmoid() - two.sigmoid()) * (one - two)).mean() / 2
        fit = sum(functional.binary_cross_entropy_with_logits(each, targets) for each in (one, two)) / 2
        return fit + r_drop * divergence

    optimise(model.parameters(), batches, loss_of, 2e-4)
    model.eval()
    return model


@torch.no_grad()
def score_views(model: HumanModel, views: Views, rows: Mask, device: str) -> Floats:
    """The log-odds for each view of these rows, and 0 for the others."""
    chosen, scores = np.flatnonzero(rows[views.row]), np.zeros(len(views.row))
    for batch in by_length([views.states[index] for index in chosen], BATCH):
        scores[chosen[batch]] = model(*_inputs(views, chosen[batch], device)).cpu().numpy()
    return scores


def _inputs(views: Views, batch: Ints, device: str) -> tuple[Tensor, Tensor, Tensor]:
    states, padding = pad([views.states[index] for index in batch], device)
    return states if torch.is_autocast_enabled(device) else states.float(), padding, views.grafted[batch].to(device)
