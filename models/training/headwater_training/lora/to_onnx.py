"""Writes a causal language model as a folder that transformers.js loads."""

import argparse
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache


class _Step(torch.nn.Module):
    """One step of generation over plain tensors: the next token's logits, and the longer key-value cache."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: Any, attention_mask: Any, position_ids: Any, *past: Any) -> tuple[Any, ...]:
        cache = DynamicCache()
        for layer in range(len(past) // 2):
            cache.update(past[2 * layer], past[2 * layer + 1], layer)
        # The library's own mask does not trace. This one is fully causal, so it knows no sliding window.
        ahead = (attention_mask.cumsum(1) - 1)[:, None, None, :] > position_ids[:, None, :, None]
        output = self.model(
            input_ids=input_ids,
            attention_mask=ahead.float() * torch.finfo(torch.float32).min,
            position_ids=position_ids,
            past_key_values=cache,
            use_cache=True,
            logits_to_keep=1,
        )
        return (output.logits, *(part for layer in cache.layers for part in (layer.keys, layer.values)))


def write_onnx(model: Any, tokenizer: Any, out: Path) -> None:
    model = model.to("cpu", torch.float32).eval()
    model.set_attn_implementation("eager")
    tokens = torch.ones((1, 3), dtype=torch.long)
    with torch.no_grad():
        layers = model(input_ids=tokens[:, :2], use_cache=True).past_key_values.layers
    past = [part for layer in layers for part in (layer.keys, layer.values)]
    parts = [f"{layer}.{part}" for layer in range(len(layers)) for part in ("key", "value")]
    (out / "onnx").mkdir(parents=True, exist_ok=True)
    torch.onnx.export(
        _Step(model).eval(),
        (tokens, torch.ones((1, 5), dtype=torch.long), torch.arange(2, 5)[None], *past),
        str(out / "onnx/model.onnx"),
        input_names=["input_ids", "attention_mask", "position_ids", *(f"past_key_values.{part}" for part in parts)],
        output_names=["logits", *(f"present.{part}" for part in parts)],
        dynamic_axes={
            "input_ids": {1: "sequence_length"},
            "position_ids": {1: "sequence_length"},
            "attention_mask": {1: "total_sequence_length"},
            **{f"past_key_values.{part}": {2: "past_sequence_length"} for part in parts},
            **{f"present.{part}": {2: "total_sequence_length"} for part in parts},
        },
        opset_version=17,
        dynamo=False,
    )
    model.config.save_pretrained(out)
    model.generation_config.save_pretrained(out)
    # transformers.js reads the chat template from tokenizer_config.json only.
    tokenizer.save_pretrained(out, save_jinja_files=False)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m headwater_training.lora.to_onnx", description=__doc__)
    parser.add_argument("model", help="a model's name on the Hugging Face Hub, or its folder")
    parser.add_argument("out", type=Path, help="the folder to give to --llm-model")
    arguments = parser.parse_args()
    model = AutoModelForCausalLM.from_pretrained(arguments.model)
    write_onnx(model, AutoTokenizer.from_pretrained(arguments.model), arguments.out)


if __name__ == "__main__":
    main()
