"""Cross-validates BlackPearl's cross-encoder on PST-Bench, ranking every entry with it alone."""

from ..calibration import calibrate_folds
from ..export import data_arguments, prepare
from ..metrics import summary
from ..results import write_scores
from .corpus import read_corpus
from .recipe import cross_validate, read_labelled, train_trunk
from .settings import add_settings, read_settings


def main() -> None:
    parser = data_arguments("npm run train:blackpearl --", __doc__)
    add_settings(parser)
    arguments = parser.parse_args()
    data, exports = prepare(arguments)
    corpus = read_corpus(exports["full"])
    trunk = train_trunk(corpus, read_settings(arguments), arguments.work)
    views = read_labelled(trunk, corpus, data)
    margins = views.averaged(cross_validate(trunk, views, data)[1])
    scores = calibrate_folds(data, {"full": margins})[1]["full"]
    write_scores(arguments.work, "blackpearl", data, scores)
    print(f"{summary(data, scores)}.")


main()
