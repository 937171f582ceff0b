"""Masked pretraining on titles and abstracts, hiding runs of one to three words."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..dataset import Ints
from ..optimise import optimise
from .batches import by_length, pad
from .network import RuleModel
from .settings import Settings

BATCH = 16
HIDDEN_SHARE = 0.15
RUN_LENGTHS = [0.55, 0.27, 0.18]


def choose_runs(words: list[int | None], random: np.random.Generator) -> list[bool]:
    """Which tokens to hide, given each one's word. A word is hidden whole, and a special token never."""
    count = max((word for word in words if word is not None), default=-1) + 1
    hidden: set[int] = set()
    while len(hidden) < HIDDEN_SHARE * count:
        start = int(random.integers(count))
        hidden.update(range(start, min(count, start + 1 + int(random.choice(3, p=RUN_LENGTHS)))))
    return [word in hidden for word in words]


def pretrain(model: RuleModel, tokenizer: Any, abstracts: list[str], settings: Settings) -> list[float]:
    if settings.masked_steps == 0:
        return []
    random = np.random.default_rng(0)
    chosen = np.resize(random.permutation(len(abstracts)), settings.masked_steps * BATCH)
    encoded = tokenizer([abstracts[index] for index in chosen], truncation=True, max_length=settings.tokens)
    texts = [torch.tensor(tokens) for tokens in encoded["input_ids"]]
    width = model.config.hidden_size
    head = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.LayerNorm(width)).to(settings.device)
    vocabulary = model.embeddings.word_embeddings.weight

    def loss_of(batch: Ints) -> Tensor:
        tokens, padding = pad([texts[index] for index in batch], settings.device)
        hidden, _ = pad([torch.tensor(choose_runs(encoded.word_ids(i), random)) for i in batch], settings.device)
        states = model.reader.layer(model.encode(tokens.masked_fill(hidden, tokenizer.mask_token_id), padding), padding)
        return functional.cross_entropy(head(states[hidden]) @ vocabulary.T, tokens[hidden])

    return optimise([*model.parameters(), *head.parameters()], by_length(texts, BATCH, random), loss_of, 1e-4)
