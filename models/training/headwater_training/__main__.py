"""Trains, cross-validates and writes a model bundle from PST-Bench."""

import argparse
from pathlib import Path

from .dataset import load, read_folds
from .export import LABELS, ROOT, export_features
from .train import train


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run train --", description=__doc__)
    parser.add_argument("data", type=Path, help=f"the folder with paper-xml/ and {LABELS}")
    parser.add_argument("--out", type=Path, default=ROOT / "models/fast", help="where the bundle and its card go")
    parser.add_argument("--work", type=Path, default=ROOT / "work/training", help="where features and folds go")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    if not (data / LABELS).is_file() or not (data / "paper-xml").is_dir():
        parser.error(f"{data} must hold paper-xml/ and {LABELS}")

    arguments.work.mkdir(parents=True, exist_ok=True)
    dataset = load(export_features(data, arguments.work), read_folds(data / "answers.jsonl"))
    train(dataset, arguments.out, arguments.work)
    print((arguments.out / "CARD.md").read_text(encoding="utf-8"))


main()
