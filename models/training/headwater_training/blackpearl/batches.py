"""Pads tokenised texts into batches of like length."""

from collections.abc import Sequence, Sized

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..dataset import Ints

# Few distinct shapes keep the CPU's compiled kernels cached.
STEP = 8
IGNORED = -1e4


def by_length(items: Sequence[Sized], size: int, random: np.random.Generator | None = None) -> list[Ints]:
    """Indexes in batches. With `random`, both the batches and their order vary."""
    lengths = np.array([len(item) for item in items], dtype=float)
    order = np.argsort(lengths + (random.uniform(0, STEP, len(items)) if random else 0), kind="stable")
    batches: list[Ints] = [order[start : start + size] for start in range(0, len(order), size)]
    return [batches[index] for index in random.permutation(len(batches))] if random else batches


def pad(items: Sequence[Tensor], device: str) -> tuple[Tensor, Tensor]:
    """Returns the batch, and what attention adds to ignore its padding."""
    lengths = torch.tensor([len(item) for item in items])
    width = -(-int(lengths.max()) // STEP) * STEP
    batch = pad_sequence([*items, items[0].new_zeros((width, *items[0].shape[1:]))], batch_first=True)[:-1]
    return batch.to(device), ((torch.arange(width) >= lengths[:, None]) * IGNORED).to(device)
