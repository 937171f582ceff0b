"""The recipe's stages in order. Each keeps its result in the work folder, so a stopped run resumes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoTokenizer

from ..dataset import FOLDS, Dataset, Floats
from ..members import THREADS
from ..results import kept
from .corpus import Corpus
from .graft import Views, fit_human, read_views, score_views
from .network import HumanModel, RuleModel
from .pretrain import pretrain
from .rules import learn_rules
from .settings import Settings


@dataclass(frozen=True)
class Trunk:
    """All that is learnt without human labels, and so serves every fold."""

    rules: RuleModel
    tokenizer: Any
    settings: Settings


def train_trunk(corpus: Corpus, settings: Settings, work: Path) -> Trunk:
    torch.set_num_threads(THREADS)
    print("Training the encoder on masked text and rule labels", flush=True)
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(settings.base)
    rules = RuleModel(settings.base, settings.layers).to(settings.device)
    # Short schedules meet most words once or never, and updating their vectors would take a third of the time.
    rules.embeddings.requires_grad_(False)
    inputs = [corpus.abstracts, settings.base, settings.layers, settings.tokens, settings.masked_steps]
    masked = kept(work, "masked", inputs, _stage(rules, lambda: pretrain(rules, tokenizer, corpus.abstracts, settings)))
    rules.load_state_dict(masked)
    inputs += [corpus.views, settings.rule_steps]
    ruled = kept(work, "rules", inputs, _stage(rules, lambda: learn_rules(rules, tokenizer, corpus, settings)))
    rules.load_state_dict(ruled)
    return Trunk(rules.eval(), tokenizer, settings)


def read_labelled(trunk: Trunk, corpus: Corpus, data: Dataset) -> Views:
    rows = corpus.rows(data.keys)
    texts = [corpus.views[row] for row in rows]
    views: Views = read_views(trunk.rules, trunk.tokenizer, texts, corpus.emphasis[rows], trunk.settings)
    return views


def cross_validate(trunk: Trunk, views: Views, data: Dataset, r_drop: float = 1.0) -> tuple[list[HumanModel], Floats]:
    """Returns each fold's model, and each view's out-of-fold log-odds."""
    models, scores = [], np.zeros(len(views.row))
    for fold in range(FOLDS):
        models.append(fit_human(trunk.rules, views, (data.source, data.fold != fold), trunk.settings, r_drop))
        scores += score_views(models[-1], views, data.fold == fold, trunk.settings.device)
    return models, scores


def _stage(model: RuleModel, train: Callable[[], list[float]]) -> Callable[[], Any]:
    def run() -> Any:
        torch.manual_seed(0)
        if losses := train():
            tenths = np.array_split(losses, min(10, len(losses)))
            print("Loss by tenth:", *(f"{part.mean():.3f}" for part in tenths), flush=True)
        return model.state_dict()

    return run
