"""Has the engine export PST-Bench's features, with graphs of three sizes behind them."""

import argparse
import hashlib
import json
import subprocess
from pathlib import Path

from .dataset import Dataset, load, read_folds

ROOT = Path(__file__).resolve().parents[3]
LABELS = "paper_source_trace_train_ans.json"

GRAPHS = {
    "full": "The whole corpus, streamed",
    "small": "The labelled papers alone, streamed",
    "empty": "An empty graph for each paper",
}
FLAGS = {"full": ["--recipe", "toyota", "blackpearl"], "small": [], "empty": ["--cold"]}


def data_arguments(prog: str, description: str | None) -> argparse.ArgumentParser:
    """The arguments that every training command takes."""
    parser = argparse.ArgumentParser(prog=prog, description=description)
    parser.add_argument("data", type=_benchmark, help=f"the folder with paper-xml/ and {LABELS}")
    parser.add_argument("--work", type=Path, default=ROOT / "work/training", help="where features and folds go")
    parser.add_argument("--keep-features", action="store_true", help="reuse exports even if the engine has changed")
    return parser


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be above 0")
    return int(text)


def prepare(arguments: argparse.Namespace) -> tuple[Dataset, dict[str, Path]]:
    """The dataset that `data_arguments` name, and the export behind each graph."""
    exports = export_features(arguments.data, arguments.work, arguments.keep_features)
    return load(exports, read_folds(arguments.data / "answers.jsonl")), exports


def export_features(data: Path, work: Path, keep: bool = False) -> dict[str, Path]:
    """Returns a file for each graph. One that this build of the engine has already exported is kept."""
    labelled = {paper["_id"] for paper in json.loads((data / LABELS).read_text(encoding="utf-8-sig"))}
    keys = stream_order(data)
    stamp = _fingerprint(data, keys)
    work.mkdir(parents=True, exist_ok=True)
    exports = {graph: work / f"features-{graph}.jsonl" for graph in GRAPHS}
    for graph, path in exports.items():
        stamped = path.with_suffix(".stamp")
        if path.exists() and stamped.exists() and (keep or stamped.read_text() == stamp):
            continue
        print(f"Exporting features: {GRAPHS[graph].lower()}", flush=True)
        stamped.unlink(missing_ok=True)
        files = [f"{key}.xml" for key in keys if graph == "full" or key in labelled]
        command = ["node", str(ROOT / "dist/cli/main.js"), "features", *FLAGS[graph], "--labels", str(data / LABELS)]
        with path.open("wb") as output:
            if subprocess.run([*command, "--", *files], cwd=data / "paper-xml", stdout=output).returncode != 0:
                raise SystemExit("The engine could not export every paper; its messages are above.")
        stamped.write_text(stamp)
    return exports


def stream_order(data: Path) -> list[str]:
    """The keys in order.txt, or without it in name order, which is roughly the order of indexing."""
    listed = data / "order.txt"
    if listed.exists():
        return listed.read_text(encoding="utf-8-sig").split()
    return sorted(path.stem for path in (data / "paper-xml").glob("*.xml"))


def _benchmark(text: str) -> Path:
    data = Path(text).resolve()
    if not (data / LABELS).is_file() or not (data / "paper-xml").is_dir():
        raise argparse.ArgumentTypeError(f"{data} must hold paper-xml/ and {LABELS}")
    return data


def _fingerprint(data: Path, keys: list[str]) -> str:
    digest = hashlib.sha256((data / LABELS).read_bytes() + " ".join(keys).encode())
    for stage in ("read", "link", "score/text", "score/features", "score/encoder", "recipes", "eval"):
        for path in sorted((ROOT / "dist" / stage).rglob("*.js")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
