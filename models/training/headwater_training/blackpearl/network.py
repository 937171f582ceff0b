"""The cross-encoder: a trunk of BERT layers, and two readers of it that share one shape."""

import copy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

DROPOUT = 0.1


class Layer(nn.Module):
    """A BERT layer, with the weights of one from the base model. It has no dropout, which is slow on a CPU."""

    def __init__(self, layer: Any) -> None:
        super().__init__()
        own = layer.attention.self
        self.heads = own.num_attention_heads
        self.query, self.key, self.value = own.query, own.key, own.value
        self.mix, self.first_norm = layer.attention.output.dense, layer.attention.output.LayerNorm
        self.widen, self.narrow, self.last_norm = layer.intermediate.dense, layer.output.dense, layer.output.LayerNorm

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        query, key, value = (
            part(states).unflatten(2, (self.heads, -1)).transpose(1, 2) for part in (self.query, self.key, self.value)
        )
        weights = (query @ key.transpose(2, 3) * self.scale() + padding[:, None, None, :].to(query.dtype)).softmax(-1)
        return self.digest(states, (weights.to(value.dtype) @ value).transpose(1, 2).flatten(2))

    def scale(self) -> float:
        return float((self.query.out_features // self.heads) ** -0.5)

    def digest(self, states: Tensor, attended: Tensor) -> Tensor:
        states = self.first_norm(states + self.mix(attended))
        return self.last_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Reader(nn.Module):
    """A last layer, computed for the first token alone. Moving the key and value weights to that token's side gives the
    same result for a hundredth of the work, which is what lets every fold train on a CPU."""

    def __init__(self, layer: Layer) -> None:
        super().__init__()
        self.layer = layer
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        layer, first = self.layer, self.dropout(states[:, 0])
        keys, values = (part.weight.unflatten(0, (layer.heads, -1)) for part in (layer.key, layer.value))
        probes = (layer.query(first).unflatten(1, (layer.heads, -1)).transpose(0, 1) @ keys).transpose(0, 1)
        weights = (probes @ states.transpose(1, 2) * layer.scale() + padding[:, None, :]).softmax(-1)
        seen = (self.dropout(weights) @ states).transpose(0, 1) @ values.transpose(1, 2)
        return self.dropout(layer.digest(first, self.dropout(seen.transpose(0, 1).flatten(1) + layer.value.bias)))


class RuleModel(nn.Module):
    """Gives the log-odds of the rule label and of the entry's emphasis. It learns from no human label."""

    def __init__(self, base: str, layers: int) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(base)
        self.config, self.embeddings = bert.config, bert.embeddings
        *trunk, last = (Layer(layer) for layer in bert.encoder.layer[:layers])
        self.trunk = nn.ModuleList(trunk)
        self.reader = Reader(last)
        self.outputs = nn.Linear(self.config.hidden_size, 2)

    def encode(self, tokens: Tensor, padding: Tensor) -> Tensor:
        parts = self.embeddings
        places = parts.position_embeddings.weight[: tokens.shape[1]] + parts.token_type_embeddings.weight[0]
        states = parts.LayerNorm(parts.word_embeddings(tokens) + places)
        for layer in self.trunk:
            states = layer(states, padding)
        return states

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        return self.outputs(self.reader(states, padding))


class HumanModel(nn.Module):
    """Gives the log-odds of being a source, from the trunk's states and, as the graft, the rule model's outputs."""

    def __init__(self, rules: RuleModel) -> None:
        super().__init__()
        self.reader = copy.deepcopy(rules.reader)
        self.output = nn.Linear(rules.config.hidden_size, 1)
        self.graft = nn.Linear(2, 1, bias=False)
        nn.init.zeros_(self.output.weight)
        nn.init.constant_(self.output.bias, -1.0)
        self.graft.weight.data = torch.tensor([[0.1, 0.8]])

    def forward(self, states: Tensor, padding: Tensor, grafted: Tensor) -> Tensor:
        return (self.output(self.reader(states, padding)) + self.graft(grafted))[:, 0]


class CrossEncoder(nn.Module):
    """Both models over one view, as exported. It also gives the trunk's mean state, as an embedding of the text."""

    def __init__(self, rules: RuleModel, human: HumanModel) -> None:
        super().__init__()
        self.rules, self.human = rules, human

    def forward(self, input_ids: Tensor) -> tuple[Tensor, Tensor]:
        padding = torch.zeros_like(input_ids, dtype=torch.float32)
        states = self.rules.encode(input_ids, padding)
        return self.human(states, padding, self.rules(states, padding))[:, None], states.mean(1)
