"""Writes the cross-encoder as a folder that transformers.js loads, with 8-bit weights."""

import json
import tempfile
import warnings
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from ..dataset import Floats
from .network import CrossEncoder, HumanModel
from .recipe import Trunk

WEIGHTS = "onnx/model_quantized.onnx"


def write_encoder(folder: Path, trunk: Trunk, human: HumanModel) -> None:
    (folder / WEIGHTS).parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            CrossEncoder(trunk.rules, human).eval(),
            (torch.ones((1, 5), dtype=torch.long, device=trunk.settings.device),),
            f"{scratch}/model.onnx",
            input_names=["input_ids"],
            output_names=["logits", "embedding"],
            dynamic_axes={"input_ids": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven bits, since processors without VNNI overflow on eight and would give other scores.
        options = {"weight_type": QuantType.QInt8, "per_channel": True, "reduce_range": True}
        quantize_dynamic(f"{scratch}/model.onnx", folder / WEIGHTS, **options)
    trunk.tokenizer.backend_tokenizer.no_truncation()
    (folder / "tokenizer.json").write_text(trunk.tokenizer.backend_tokenizer.to_str(), encoding="utf-8")
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("cls", "sep", "pad", "unk", "mask")}
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "BertTokenizer", **special}) + "\n")
    (folder / "config.json").write_text(json.dumps({"model_type": "bert"}) + "\n")


def score_quantised(folder: Path, trunk: Trunk, views: list[str]) -> Floats:
    """As the engine does it: a view at a time, since the quantisation's scale would otherwise depend on the batch."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / WEIGHTS, options)
    return np.array([session.run(["logits"], {"input_ids": [ids]})[0].item() for ids in _tokens(trunk, views)])


@torch.no_grad()
def score_exactly(trunk: Trunk, human: HumanModel, views: list[str]) -> Floats:
    model, device = CrossEncoder(trunk.rules, human).eval(), trunk.settings.device
    return np.array([model(torch.tensor([ids], device=device))[0].item() for ids in _tokens(trunk, views)])


def _tokens(trunk: Trunk, views: list[str]) -> list[list[int]]:
    return list(trunk.tokenizer(views, truncation=True, max_length=trunk.settings.tokens)["input_ids"])
