"""What sizes the cross-encoder and its training."""

import argparse
from dataclasses import dataclass, field, fields


@dataclass(frozen=True)
class Settings:
    base: str = field(default="sentence-transformers/all-MiniLM-L6-v2", metadata={"help": "a BERT, by name or folder"})
    device: str = field(default="cpu", metadata={"help": "where PyTorch trains, such as cuda"})
    layers: int = field(default=4, metadata={"help": "how many of the base model's layers are kept"})
    tokens: int = field(default=96, metadata={"help": "how much of a view is read"})
    masked_steps: int = field(default=300, metadata={"help": "batches of masked pretraining"})
    rule_steps: int = field(default=3000, metadata={"help": "batches of training on rule labels"})
    epochs: int = field(default=6, metadata={"help": "passes over the human labels"})


def add_settings(parser: argparse.ArgumentParser) -> None:
    for each in fields(Settings):
        explained = f"{each.metadata['help']} (default: {each.default})"
        parser.add_argument(f"--{each.name.replace('_', '-')}", type=each.type, default=each.default, help=explained)


def read_settings(arguments: argparse.Namespace) -> Settings:
    return Settings(**{each.name: getattr(arguments, each.name) for each in fields(Settings)})
