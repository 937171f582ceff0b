"""Trains, cross-validates and writes the `standard` bundle from PST-Bench."""

from pathlib import Path

from ..blackpearl.settings import add_settings
from ..export import ROOT, data_arguments
from .assemble import assemble
from .card import write_card
from .stages import train_stages


def main() -> None:
    parser = data_arguments("npm run train:standard --", __doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "models/standard", help="where the bundle and its card go")
    parser.add_argument("--study", action="store_true", help="also measure each part, for the card's table")
    add_settings(parser)
    arguments = parser.parse_args()
    stages = train_stages(arguments)
    assembled = assemble(stages, arguments.out)
    if arguments.study:
        from .study import study

        study(stages)
    write_card(arguments.out, stages, assembled)
    print((arguments.out / "CARD.md").read_text(encoding="utf-8"))


main()
