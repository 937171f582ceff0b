"""Writes a model bundle, in the format that src/score/model/bundle.ts reads."""

import hashlib
import json
from pathlib import Path
from typing import Any

from .calibration import Calibration
from .dataset import Dataset
from .ensemble import Ensemble

FORMAT = 1


def tree_bundle(data: Dataset, ensemble: Ensemble) -> dict[str, Any]:
    return {
        "profile": "fast",
        "features": data.header,
        "wording": ensemble.wording.dump(),
        "members": [
            {"name": member.name, "weight": 1 / len(ensemble.members), "bias": member.bias, "trees": member.trees}
            for member in ensemble.members
        ],
    }


def write_bundle(folder: Path, models: dict[str, Any], calibration: Calibration) -> str:
    """Returns the bundle's id, which follows from its content."""
    content = models | {
        "calibration": {"slope": calibration.slope, "rivalry": calibration.rivalry, "intercept": calibration.intercept},
        "sourceThreshold": calibration.threshold,
    }
    name = f"{models['profile']}-{hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]}"
    folder.mkdir(parents=True, exist_ok=True)
    text = json.dumps({"format": FORMAT, "id": name, **content}, separators=(",", ":"), allow_nan=False)
    (folder / "bundle.json").write_text(text + "\n", encoding="utf-8")
    return name
