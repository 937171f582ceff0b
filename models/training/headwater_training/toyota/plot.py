"""The paper's Figure 2: each feature's mean absolute SHAP value."""

from pathlib import Path

import numpy as np
import shap
from matplotlib.figure import Figure

from ..dataset import Floats
from .algorithm import Fitted

SHOWN = 20
SAMPLE = 2000


def plot_shap(fitted: Fitted, inputs: Floats, names: list[str], path: Path) -> None:
    rows = fitted.filled(np.random.default_rng(0).permutation(inputs)[:SAMPLE])
    values = np.mean([shap.TreeExplainer(model).shap_values(rows) for model in fitted.models], axis=0)
    importance = np.abs(values).mean(axis=0)
    top = np.argsort(importance)[-SHOWN:]
    figure = Figure(figsize=(7, 5.5), layout="constrained")
    axes = figure.subplots()
    axes.barh([names[column] for column in top], importance[top], color="#1f6f8b")
    axes.set_xlabel("Mean absolute SHAP value, in log-odds")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=100)
