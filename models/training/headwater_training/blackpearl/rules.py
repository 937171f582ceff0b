"""Trains the whole encoder on the corpus's rule labels, and on how heavily each entry is cited."""

import re
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ..dataset import Ints
from ..optimise import optimise
from .batches import by_length, pad
from .corpus import Corpus
from .network import RuleModel
from .settings import Settings

BATCH = 32
RULE_SHARE = 0.12
CUE = re.compile(r"\b(motivated|inspired) by\b", re.IGNORECASE)
ANY_CUE = re.compile(r"\S+ \S+(?= ★)")


def vary(view: str, random: np.random.Generator) -> str:
    """Often hides the cue, or the words where one would stand, and often keeps a single passage. Otherwise both
    targets could be met by matching a phrase and counting passages, which the trees do already."""
    title, _, rest = view.partition(" [SEP] ")
    passages = rest.split(" | ")
    if random.random() < 0.7:
        passages = [passages[random.integers(len(passages))]] if not CUE.search(rest) else _cued(passages)
    text = " | ".join(passages)
    if random.random() < 0.4:
        text = (CUE if CUE.search(text) else ANY_CUE).sub("[MASK] [MASK]", text, count=1)
    return f"{title} [SEP] {text}"


def learn_rules(model: RuleModel, tokenizer: Any, corpus: Corpus, settings: Settings) -> list[float]:
    if settings.rule_steps == 0:
        return []
    random = np.random.default_rng(0)
    chances = np.where(corpus.rule, 0, (0.15 + corpus.emphasis) * (corpus.emphasis > 0) + 1e-3)
    chances = (1 - RULE_SHARE) * chances / chances.sum() + RULE_SHARE * corpus.rule / max(1, corpus.rule.sum())
    rows = random.choice(len(chances), settings.rule_steps * BATCH, p=chances / chances.sum())
    views = [vary(corpus.views[row][random.integers(len(corpus.views[row]))], random) for row in rows]
    texts = [torch.tensor(ids) for ids in tokenizer(views, truncation=True, max_length=settings.tokens)["input_ids"]]
    targets = torch.tensor(np.column_stack([corpus.rule[rows], corpus.emphasis[rows]]), device=settings.device)
    weights = torch.tensor([0.3, 1.0], device=settings.device)

    def loss_of(batch: Ints) -> Tensor:
        tokens, padding = pad([texts[index] for index in batch], settings.device)
        outputs = model(model.encode(tokens, padding), padding)
        return functional.binary_cross_entropy_with_logits(outputs.float(), targets[batch], weights)

    return optimise(model.parameters(), by_length(texts, BATCH, random), loss_of, 1.5e-4)


def _cued(passages: list[str]) -> list[str]:
    return [next(passage for passage in passages if CUE.search(passage))]
