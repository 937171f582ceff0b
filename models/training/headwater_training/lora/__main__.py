"""Fine-tunes an instruction model on the engine's pointwise prompts, with the out-of-fold rank grafted in."""

import json
import subprocess
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score
from transformers import AutoModelForCausalLM, AutoTokenizer

from ..export import LABELS, ROOT, data_arguments, positive
from .to_onnx import write_onnx
from .tune import Example, Judge


def main() -> None:
    parser = data_arguments("npm run train:lora --", __doc__)
    parser.add_argument("--base", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="by name or folder")
    parser.add_argument("--device", default="cpu", help="where PyTorch trains, such as cuda")
    parser.add_argument("--out", type=Path, default=ROOT / "work/lora", help="where the tuned model goes")
    parser.add_argument("--context", type=positive, default=640, help="as --llm-context")
    parser.add_argument("--steps", type=positive, default=100, help="each has one source and one other entry")
    parser.add_argument("--fold", type=int, default=0, help="the fold that is held out")
    parser.add_argument("--checked", type=positive, default=60, help="held-out prompts scored before and after")
    arguments = parser.parse_args()
    rankings = arguments.work / "out-of-fold-standard-full.jsonl"
    if not rankings.exists():
        parser.error("run npm run train:standard first, for its out-of-fold ranks")

    lines = rankings.read_text(encoding="utf-8").splitlines(keepends=True)
    folds = {paper["paper"]["key"]: paper["fold"] for paper in map(json.loads, lines)}
    command = ["node", str(ROOT / "dist/cli/main.js"), "prompts", arguments.data / "paper-xml", "--rankings", rankings]
    flags = ["--labels", arguments.data / LABELS, "--llm-context", str(arguments.context)]
    prompts = subprocess.run([*command, *flags], check=True, stdout=subprocess.PIPE).stdout.splitlines()
    train: list[Example] = []
    held_out: list[Example] = []
    for row in map(json.loads, prompts):
        (held_out if folds[row["key"]] == arguments.fold else train).append(Example(row["prompt"], row["source"]))

    model = AutoModelForCausalLM.from_pretrained(arguments.base, dtype="float32").to(arguments.device)
    judge = Judge(model, AutoTokenizer.from_pretrained(arguments.base))
    _report("Before", judge, held_out, arguments.checked)
    judge.tune(train, arguments.steps)
    _report("After", judge, held_out, arguments.checked)
    judge.model.save_pretrained(arguments.out)
    write_onnx(judge.model, judge.tokenizer, arguments.out)
    unseen = (line for line, fold in zip(lines, folds.values(), strict=True) if fold == arguments.fold)
    (arguments.out / "held-out.jsonl").write_text("".join(unseen), encoding="utf-8")
    print(f"Use it with --profile llm --llm-mode pointwise --llm-model {arguments.out}")


def _report(when: str, judge: Judge, examples: list[Example], count: int) -> None:
    shuffled = [examples[index] for index in np.random.default_rng(0).permutation(len(examples))]
    sample = [each for label in (True, False) for each in [e for e in shuffled if e.source == label][: count // 2]]
    if sample:
        labels, odds = np.array([each.source for each in sample]), judge.log_odds(sample)
        loss = np.logaddexp(0, np.where(labels, -odds, odds)).mean()
        print(f"{when}, on {len(sample)} held-out prompts: AUC {roc_auc_score(labels, odds):.3f}, log loss {loss:.3f}")


main()
