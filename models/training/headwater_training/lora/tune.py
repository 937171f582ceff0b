"""Trains LoRA adapters to answer "yes" or "no" as the first token, which is all that the engine reads."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor

from ..dataset import Floats
from ..optimise import half_precision, optimise

RANK = 8


@dataclass(frozen=True)
class Example:
    prompt: str
    source: bool


class Judge:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model, self.tokenizer = model, tokenizer
        self.yes, self.no = (self._spellings(word) for word in ("yes", "no"))

    def logits(self, prompt: str) -> Tensor:
        chat = [{"role": "user", "content": prompt}]
        inputs = self.tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
        return self.model(**inputs.to(self.model.device), logits_to_keep=1, use_cache=False).logits[0, -1].float()

    @torch.no_grad()
    def log_odds(self, examples: list[Example]) -> Floats:
        with half_precision(str(self.model.device)):
            rows = (self.logits(each.prompt) for each in examples)
            return np.array([(row[self.yes].logsumexp(0) - row[self.no].logsumexp(0)).item() for row in rows])

    def tune(self, examples: list[Example], steps: int) -> list[float]:
        """Each step has as many sources as others. The adapters are merged into the model afterwards."""
        torch.manual_seed(0)
        random = np.random.default_rng(0)
        self.model = get_peft_model(self.model, LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear"))
        by_label = [[each for each in examples if each.source == label] for label in (True, False)]
        batches = [[side[random.integers(len(side))] for side in by_label] for _ in range(steps)]

        def loss_of(batch: list[Example]) -> Tensor:
            # Over the whole vocabulary, so that the two words also reach an endpoint's top log-probabilities.
            chances = [self.logits(each.prompt).log_softmax(0)[self.yes if each.source else self.no] for each in batch]
            return -sum(each.logsumexp(0) for each in chances) / len(batch)

        losses = optimise(self.model.parameters(), batches, loss_of, 5e-4)
        self.model = self.model.merge_and_unload()
        return losses

    def _spellings(self, word: str) -> list[int]:
        forms = (word, word.title(), f" {word}", f" {word.title()}")
        return [ids[0] for form in forms if len(ids := self.tokenizer.encode(form, add_special_tokens=False)) == 1]
