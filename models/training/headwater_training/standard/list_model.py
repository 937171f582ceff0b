"""A small network that scores each entry beside a summary of the paper's strongest ones, trained on whole lists."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..dataset import Dataset, Floats, Ints, Mask
from ..optimise import optimise

NETWORKS = 5
WIDTH = 32
EPOCHS = 6
PAPERS_PER_BATCH = 16
DROPOUT = 0.3
LIMIT = 4
DECIMALS = 4


class Network(nn.Module):
    def __init__(self, columns: int, together: bool) -> None:
        super().__init__()
        self.together = together
        self.direct, self.hidden = nn.Linear(columns, 1), nn.Linear(columns, WIDTH)
        self.compared, self.output = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.direct.weight)

    def forward(self, inputs: Tensor, paper: Tensor) -> Tensor:
        """`paper` numbers each row's paper from 0."""
        inputs = functional.dropout(inputs, DROPOUT, self.training)
        direct, hidden = self.direct(inputs), self.hidden(inputs).relu()
        rivals = _totals(direct.exp() * hidden, paper) / _totals(direct.exp(), paper) * self.together
        return (direct + self.output(self.compared(torch.cat([hidden, rivals], 1)).relu()))[:, 0]


@dataclass(frozen=True)
class ListModel:
    centres: Floats
    scales: Floats
    networks: list[Network]

    def standardised(self, features: Floats) -> Tensor:
        return torch.tensor(np.nan_to_num((_squashed(features) - self.centres) / self.scales).clip(-LIMIT, LIMIT))

    @torch.no_grad()
    def predict(self, features: Floats, paper: Ints) -> Floats:
        """The logarithm of each entry's share of its paper."""
        inputs, papers = self.standardised(features), torch.tensor(paper)
        return np.asarray(_log_shares(sum(each(inputs, papers) for each in self.networks) / len(self.networks), papers))

    def dump(self) -> dict[str, Any]:
        """A layer is a row for each output: its weights, then its bias."""
        networks = [
            {name: torch.cat([part.weight, part.bias[:, None]], 1).tolist() for name, part in each.named_children()}
            for each in self.networks
        ]
        return {"centres": self.centres.tolist(), "scales": self.scales.tolist(), "networks": networks}


def fit_list_model(data: Dataset, train: Mask, together: bool = True) -> ListModel:
    """Without `together`, each entry is scored by itself."""
    squashed = np.ma.masked_invalid(_squashed(np.concatenate([each[train] for each in data.features.values()])))
    model = ListModel(squashed.mean(0).filled(0), squashed.std(0).filled(1) + 1e-3, [])
    graphs = torch.stack([model.standardised(features).float() for features in data.features.values()])
    papers = [rows for rows in data.by_paper() if train[rows[0]] and data.source[rows].any()]
    model.networks.extend(_fit(graphs, data.source, papers, together, seed) for seed in range(NETWORKS))
    return model


def _fit(graphs: Tensor, source: Mask, papers: list[Ints], together: bool, seed: int) -> Network:
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    network = Network(graphs.shape[2], together)

    def loss_of(batch: Ints) -> Tensor:
        rows = np.concatenate([papers[index] for index in batch])
        paper = torch.tensor(np.repeat(np.arange(len(batch)), [len(papers[index]) for index in batch]))
        graph = torch.tensor(random.integers(len(graphs), size=len(batch)))[paper]
        labels = torch.tensor(source[rows], dtype=torch.float32)
        with torch.autocast("cpu", enabled=False):
            shares = _log_shares(network(graphs[graph, rows], paper), paper)
        return -(labels / _totals(labels, paper) * shares).sum() / len(batch)

    size = max(1, len(papers) // PAPERS_PER_BATCH)
    batches = [batch for _ in range(EPOCHS) for batch in np.array_split(random.permutation(len(papers)), size)]
    optimise(network.parameters(), batches, loss_of, 3e-3)
    for weights in network.double().parameters():
        weights.data = weights.data.round(decimals=DECIMALS)
    network.eval()
    return network


def _squashed(features: Floats) -> Floats:
    return np.asarray(np.sign(features) * np.log1p(np.abs(features.astype(float))))


def _totals(values: Tensor, paper: Tensor) -> Tensor:
    return values.new_zeros((int(paper.max()) + 1, *values.shape[1:])).index_add(0, paper, values)[paper]


def _log_shares(scores: Tensor, paper: Tensor) -> Tensor:
    return scores - _totals(scores.exp(), paper).log()
