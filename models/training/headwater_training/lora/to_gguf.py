"""Writes a Llama-shaped model with a byte-level BPE tokenizer, such as SmolLM2, as a GGUF file for llama.cpp."""

import argparse
import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file


def write_gguf(model: str, out: Path) -> None:
    def find(name: str) -> Path:
        return Path(model, name) if Path(model).is_dir() else Path(hf_hub_download(model, name))

    config, tokenizer, special = (
        json.loads(find(f"{name}.json").read_text(encoding="utf-8"))
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    if config["model_type"] != "llama" or config.get("rope_scaling", None) or "merges" not in tokenizer["model"]:
        raise SystemExit("This model is of another shape. Use llama.cpp's own convert_hf_to_gguf.py.")
    writer = gguf.GGUFWriter(out, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, tokenizer, special)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in load_file(find("model.safetensors")).items():
        tensor = stored.astype(np.float32)
        if count := heads.get(name.split(".")[-2]):
            # Rotary pairs are half a head apart there, and adjacent here.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if tensor.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(str(names.get_name(name, [".weight"])), gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])


def _add_tokenizer(writer: gguf.GGUFWriter, tokenizer: Any, special: Any) -> None:
    ids, control = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in control else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(
        [each if isinstance(each, str) else " ".join(each) for each in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(ids[special["bos_token"]])
    writer.add_eos_token_id(ids[special["eos_token"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(special["chat_template"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m headwater_training.lora.to_gguf", description=__doc__)
    parser.add_argument("model", help="a model's name on the Hugging Face Hub, or its folder")
    parser.add_argument("out", type=Path, help="the file to give to llama-server --model")
    arguments = parser.parse_args()
    arguments.out.parent.mkdir(parents=True, exist_ok=True)
    write_gguf(arguments.model, arguments.out.with_suffix(".part"))
    arguments.out.with_suffix(".part").replace(arguments.out)


if __name__ == "__main__":
    main()
