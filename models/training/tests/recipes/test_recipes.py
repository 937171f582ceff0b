import json
import subprocess
from dataclasses import replace

import numpy as np
import pytest
import torch
from sklearn.metrics import roc_auc_score
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

from headwater_training.blackpearl.corpus import Corpus
from headwater_training.blackpearl.recipe import cross_validate, read_labelled, train_trunk
from headwater_training.blackpearl.settings import Settings
from headwater_training.blackpearl.to_onnx import score_exactly, score_quantised, write_encoder
from headwater_training.export import ROOT
from headwater_training.lora.to_onnx import write_onnx
from headwater_training.lora.tune import Example, Judge
from headwater_training.standard.blend import fit_weights
from headwater_training.standard.list_model import fit_list_model
from headwater_training.toyota.algorithm import fit


def test_toyota_learns(data):
    inputs, train = data.features["full"], data.fold != 0
    fitted = fit(inputs[train], data.source[train], data.paper[train], seeds=1, trials=2)
    assert roc_auc_score(data.source[~train], fitted.predict(inputs[~train])) > 0.75


def test_the_list_model_ignores_held_out_labels(data):
    held_out = data.fold == 0
    models = (fit_list_model(each, ~held_out) for each in (data, replace(data, source=data.source ^ held_out)))
    honest, tampered = (each.predict(data.features["full"], data.paper) for each in models)
    assert np.array_equal(honest, tampered)
    assert roc_auc_score(data.source[held_out], honest[held_out]) > 0.7


def test_a_stage_that_misleads_gets_no_weight(data):
    signal = data.features["full"][:, 0].astype(float)
    noise = np.random.default_rng(2).normal(size=len(signal)) - data.source
    good, bad = fit_weights(data, np.column_stack([signal, noise]), np.ones_like(data.source))
    assert (good > 0.5, bad) == (True, 0)


def test_blackpearl_learns_and_its_onnx_agrees(data, tmp_path):
    views = [[f"Tides [SEP] {'We are inspired by' if each else 'For a survey, see'} ★ ."] for each in data.source]
    rows = {key: range(10 * index, 10 * index + 10) for index, key in enumerate(data.keys)}
    abstracts = [f"Sorting {count} tidal records. We sort the records of harbour gauges." for count in range(80)]
    corpus = Corpus(abstracts, views, data.source, data.source.astype(np.float32), rows)
    trunk = train_trunk(corpus, Settings(layers=2, masked_steps=2, rule_steps=20, epochs=1), tmp_path)
    models, scores = cross_validate(trunk, read_labelled(trunk, corpus, data), data)
    assert roc_auc_score(data.source, scores) > 0.95
    write_encoder(tmp_path, trunk, models[0])
    texts = [each[0] for each in views[:10]]
    assert score_quantised(tmp_path, trunk, texts) == pytest.approx(score_exactly(trunk, models[0], texts), abs=0.3)


@pytest.fixture(scope="module")
def judge():
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    shape = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    return Judge(LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **shape)), tokenizer)


def test_lora_learns_to_say_yes_to_sources(judge):
    examples = [Example("inspired " * 9, True), Example("survey " * 9, False)]
    judge.tune(examples, 150)
    source, other = judge.log_odds(examples)
    assert source > other + 0.05


@pytest.mark.parametrize("mode", ["pointwise", "listwise"])
def test_the_engine_runs_an_exported_model(judge, tmp_path, mode):
    write_onnx(judge.model, judge.tokenizer, tmp_path)
    flags = ["--profile=llm", f"--llm-model={tmp_path}", f"--llm-mode={mode}", "--llm-cache=none", "--format=jsonl"]
    command = ["node", ROOT / "dist/cli/main.js", "trace", ROOT / "examples/2020-masked-gauges.tei.xml", *flags]
    warnings = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["warnings"]
    gibberish = ["Ranked without the LLM: its answer names no reference with a confidence."]
    assert warnings == ([] if mode == "pointwise" else gibberish)
