"""Trains, cross-validates and writes the `fast` bundle from PST-Bench."""

from pathlib import Path

from .export import ROOT, data_arguments, prepare
from .train import train


def main() -> None:
    parser = data_arguments("npm run train --", __doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "models/fast", help="where the bundle and its card go")
    arguments = parser.parse_args()
    data, _ = prepare(arguments)
    train(data, arguments.out, arguments.work)
    print((arguments.out / "CARD.md").read_text(encoding="utf-8"))


main()
