"""Rewrites LightGBM's and CatBoost's JSON dumps in the one tree form that the engine reads."""

import json
import tempfile
from pathlib import Path
from typing import Any

Tree = dict[str, list[Any]]

# LightGBM's threshold for "every known value goes left" is infinite, which JSON cannot hold.
LARGEST = 1e300


def from_lightgbm(booster: Any) -> tuple[float, list[Tree]]:
    """Returns the bias and the trees."""
    return 0.0, [_lightgbm_tree(tree["tree_structure"]) for tree in booster.dump_model()["tree_info"]]


def from_catboost(model: Any) -> tuple[float, list[Tree]]:
    """Returns the bias and the trees."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "model.json"
        model.save_model(str(path), format="json")
        dump = json.loads(path.read_text(encoding="utf-8"))
    scale, (bias,) = dump["scale_and_bias"]
    return bias, [_oblivious_tree(tree, scale) for tree in dump["oblivious_trees"]]


def _lightgbm_tree(root: dict[str, Any]) -> Tree:
    splits: list[Any] = []
    leaves: list[Any] = []

    def add(node: dict[str, Any]) -> int:
        if "leaf_value" in node:
            leaves.append([node["leaf_value"], node.get("leaf_count", 1)])
            return ~(len(leaves) - 1)
        # A column that had no missing values in training reads one as zero.
        missing_left = node["default_left"] if node["missing_type"] == "NaN" else node["threshold"] >= 0
        index = len(splits)
        splits.append([node["split_feature"], min(node["threshold"], LARGEST), missing_left])
        splits[index] += [add(node["left_child"]), add(node["right_child"])]
        return index

    add(root)
    return {"splits": splits, "leaves": leaves}


def _oblivious_tree(tree: dict[str, Any], scale: float) -> Tree:
    """A leaf's index has a bit for each level, the first split's lowest, so the last split is the root."""
    levels = (tree["splits"] or [])[::-1]
    inner = 2 ** len(levels) - 1
    splits = []
    for index in range(inner):
        split = levels[(index + 1).bit_length() - 1]
        children = [child if child < inner else ~(child - inner) for child in (2 * index + 1, 2 * index + 2)]
        splits.append([split["float_feature_index"], split["border"], True, *children])
    leaves = [[scale * value, rows] for value, rows in zip(tree["leaf_values"], tree["leaf_weights"], strict=True)]
    return {"splits": splits, "leaves": leaves}
