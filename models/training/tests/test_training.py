import json
from dataclasses import replace

import numpy as np
import pytest

from headwater_training.ensemble import fit_ensemble
from headwater_training.members import MEMBERS
from headwater_training.metrics import average_precisions, calibration_error
from headwater_training.train import train
from headwater_training.wording import WordingTrainer


def walk(tree, row):
    node = 0 if tree["splits"] else -1
    while node >= 0:
        column, threshold, missing_left, left, right = tree["splits"][node]
        node = left if (missing_left if np.isnan(row[column]) else float(row[column]) <= threshold) else right
    return tree["leaves"][~node][0]


@pytest.mark.parametrize("fit", MEMBERS)
def test_a_dump_predicts_what_its_library_does(data, fit):
    member = fit(data.features["full"], data.source, data.paper)
    rows = data.features["full"][:40].copy()
    rows[::7, 0] = np.nan
    dumped = [member.bias + sum(walk(tree, row) for tree in member.trees) for row in rows]
    assert dumped == pytest.approx(member.predict(rows), abs=1e-9)


def test_held_out_labels_change_nothing(data):
    held_out = data.fold == 0
    flipped = replace(data, source=data.source ^ held_out)
    honest, tampered = (fit_ensemble(each, WordingTrainer(each), ~held_out) for each in (data, flipped))
    assert np.array_equal(honest.margins["full"], tampered.margins["full"])


def test_training_learns_and_writes_a_bundle_with_its_card(data, tmp_path):
    train(data, tmp_path / "out", tmp_path)
    bundle = json.loads((tmp_path / "out/bundle.json").read_text())
    assert (bundle["format"], bundle["features"]) == (1, data.header)
    assert bundle["id"] in (tmp_path / "out/CARD.md").read_text()
    lines = (tmp_path / "out-of-fold-fast-full.jsonl").read_text().splitlines()
    scores = np.array([edge["score"] for line in lines for edge in json.loads(line)["edges"]])
    assert average_precisions(data, scores, data.analytic).mean() > 0.7
    assert calibration_error(data.source, scores) < 0.04
