"""Cross-validates Toyota's system on PST-Bench, and plots its SHAP values."""

import json

import numpy as np

from ..dataset import FOLDS
from ..export import data_arguments, positive, prepare
from ..metrics import summary
from ..results import write_scores
from .algorithm import fit
from .features import EMBEDDING, embedding_rate, table_two
from .plot import plot_shap


def main() -> None:
    parser = data_arguments("npm run train:toyota --", __doc__)
    parser.add_argument("--embedding", default=EMBEDDING, help="an E5 model, by name or folder")
    parser.add_argument("--device", default="cpu", help="where PyTorch embeds, such as cuda")
    parser.add_argument("--seeds", type=positive, default=3, help="seeds of Borderline-SMOTE")
    parser.add_argument("--trials", type=positive, default=20, help="Optuna trials for each model and seed")
    arguments = parser.parse_args()
    data, exports = prepare(arguments)

    columns = table_two(exports["full"], data, arguments.embedding, arguments.device, arguments.work)
    rate = embedding_rate(exports["full"], arguments.embedding, arguments.device)
    (arguments.work / "speed-toyota.json").write_text(json.dumps({"e5": rate}))
    inputs, scores = np.column_stack(list(columns.values())), np.zeros(len(data.source))
    for fold in range(FOLDS):
        print(f"Tuning fold {fold + 1} of {FOLDS}", flush=True)
        train = data.fold != fold
        fitted = fit(inputs[train], data.source[train], data.paper[train], arguments.seeds, arguments.trials)
        scores[~train] = fitted.predict(inputs[~train])
    write_scores(arguments.work, "toyota", data, scores)
    plot_shap(fitted, inputs[~train], list(columns), arguments.work / "toyota-shap.png")
    print(f"{summary(data, scores)}. The plot is {arguments.work / 'toyota-shap.png'}.")


main()
