"""Has the engine export PST-Bench's features, with graphs of three sizes behind them."""

import hashlib
import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
LABELS = "paper_source_trace_train_ans.json"

GRAPHS = {
    "full": "The whole corpus, streamed",
    "small": "The labelled papers alone, streamed",
    "empty": "An empty graph for each paper",
}


def export_features(data: Path, work: Path) -> dict[str, Path]:
    """Returns a file for each graph. One that this build of the engine has already exported is kept."""
    labelled = {paper["_id"] for paper in json.loads((data / LABELS).read_text(encoding="utf-8"))}
    keys = stream_order(data)
    stamp = _fingerprint(data, keys)
    exports = {}
    for graph in GRAPHS:
        exports[graph] = work / f"features-{graph}-{stamp}.jsonl"
        if exports[graph].exists():
            continue
        print(f"Exporting features: {GRAPHS[graph].lower()}", flush=True)
        files = [f"{key}.xml" for key in keys if graph == "full" or key in labelled]
        flags = ["--labels", str(data / LABELS), *(["--cold"] if graph == "empty" else [])]
        partial = work / "features.partial"
        with partial.open("wb") as output:
            command = ["node", str(ROOT / "dist/cli/main.js"), "features", *flags, "--", *files]
            if subprocess.run(command, cwd=data / "paper-xml", stdout=output).returncode != 0:
                raise SystemExit("The engine could not export every paper; its messages are above.")
        partial.rename(exports[graph])
    return exports


def stream_order(data: Path) -> list[str]:
    """The keys in order.txt, or without it in name order, which is roughly the order of indexing."""
    listed = data / "order.txt"
    if listed.exists():
        return listed.read_text(encoding="utf-8-sig").split()
    return sorted(path.stem for path in (data / "paper-xml").glob("*.xml"))


def _fingerprint(data: Path, keys: list[str]) -> str:
    digest = hashlib.sha256((data / LABELS).read_bytes() + " ".join(keys).encode())
    for stage in ("read", "link", "score/text", "score/features", "eval"):
        for path in sorted((ROOT / "dist" / stage).rglob("*.js")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
