"""The training loop that every neural stage shares."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import torch
from torch import Tensor

Batch = TypeVar("Batch")


def has_bfloat16(device: str) -> bool:
    """Where the hardware has it, it is about three times as fast."""
    return bool(torch.device(device).type != "cpu" or torch.cpu._is_avx512_bf16_supported())


def half_precision(device: str) -> Any:
    return torch.autocast(torch.device(device).type, torch.bfloat16, enabled=has_bfloat16(device))


def optimise(
    parameters: Iterable[Tensor], batches: Sequence[Batch], loss_of: Callable[[Batch], Tensor], rate: float
) -> list[float]:
    """AdamW, warming up over the first tenth of the batches and then decaying to zero. Returns each batch's loss."""
    trained = [each for each in parameters if each.requires_grad]
    optimiser = torch.optim.AdamW(trained, lr=rate, fused=True)
    losses = []
    for step, batch in enumerate(batches):
        done = (step + 0.5) / len(batches)
        optimiser.param_groups[0]["lr"] = rate * min(done / 0.1, (1 - done) / 0.9)
        with half_precision(str(trained[0].device)):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
    return losses
