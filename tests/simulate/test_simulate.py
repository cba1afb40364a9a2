import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from alapp.cli.main import run
from alapp.core.errors import AlappError, Cancelled
from alapp.core.labels import Labels
from alapp.core.sources import ReadOptions
from alapp.jobs.progress import Progress
from alapp.simulate.runner import compare, spoiled
from alapp.simulate.setup import Setup
from alapp.simulate.truth import read_labeled
from tests.samples import blob_table, colour_images, read_csv, sided_table, write_csv


def labeled_table(path, relabel=lambda classes: classes, spread=1.0):
    classes = relabel(list(blob_table(path, spread=spread).values()))
    rows = [(row["x"], row["y"], name) for row, name in zip(read_csv(path), classes, strict=True)]
    return write_csv(path, [("x", "y", "kind"), *rows])


def simulate(table, setup, progress=None):
    return compare(read_labeled(table, "kind", ReadOptions(), Progress()), setup, progress or Progress())


def test_the_command_reports_each_strategy_beside_random(tmp_path, capsys):
    table = labeled_table(tmp_path / "t.csv", spread=1.6)
    command = [
        "--truth",
        "kind",
        "--strategy",
        "entropy",
        "--budget",
        "25",
        "--seeds",
        "2",
        "--target",
        "0.8",
        "--json",
    ]
    assert run(["simulate", str(table), *command]) == 0
    result = json.loads(capsys.readouterr().out)
    assert list(result["strategies"]) == ["entropy", "random"]
    assert result["labels"] == [10, 20, 25]
    for figures in result["strategies"].values():
        accuracy = figures["accuracy"]
        assert accuracy["mean"] == pytest.approx(np.mean(accuracy["by_seed"], axis=0), abs=1e-5)
        first = next(place for place, value in enumerate(accuracy["mean"]) if value >= 0.8)
        assert figures["labels_to_target"] == result["labels"][first]
    assert len({tuple(each) for each in result["strategies"]["random"]["accuracy"]["by_seed"]}) == 2
    assert list(tmp_path.iterdir()) == [table]


def test_the_truth_is_kept_from_the_learner(tmp_path):
    table = labeled_table(tmp_path / "t.csv", np.random.default_rng(1).permutation)
    assert all(curve.accuracy.max() < 0.65 for curve in simulate(table, Setup(("auto",), 20, 1)).curves)


def test_the_same_setup_gives_the_same_figures(tmp_path):
    table, setup = labeled_table(tmp_path / "t.csv", spread=2), Setup(("bald",), 30, 1)
    assert simulate(table, setup).as_json() == simulate(table, setup).as_json()


def test_wrong_answers_end_up_in_the_data(tmp_path):
    setup = Setup((), 500, 1, batch=120, wrong_share=0.25)
    assert simulate(labeled_table(tmp_path / "t.csv"), setup).curves[0].accuracy.tolist() == [[0.75]]
    truth = np.arange(1000) % 4
    assert set(spoiled(Labels.single(truth), 4, 1, 0).classes[truth == 0]) == {1, 2, 3}


def test_a_strategy_that_stops_early_stays_level(tmp_path):
    table = labeled_table(tmp_path / "t.csv", spread=0.3)
    comparison = simulate(table, Setup(("cats:v",), 100, 1, batch=50))
    blocks = comparison.curves[0]
    assert comparison.labels_to_reach(blocks) == blocks.labels_used[0] < 50
    assert blocks.accuracy.tolist() == [[1, 1]]


def test_rows_without_a_truth_are_left_out(tmp_path, capsys):
    table = labeled_table(tmp_path / "t.csv", lambda classes: [""] * 20 + classes[20:], spread=0.3)
    assert run(["simulate", str(table), "--truth", "kind", "--budget", "20", "--seeds", "1"]) == 0
    printed = capsys.readouterr()
    assert "20 of 120" in printed.err
    assert "100.0%" in printed.out.splitlines()[1]


def test_subfolders_can_be_the_truth(tmp_path):
    for key, name in colour_images(tmp_path / "mixed", 30).items():
        (tmp_path / "sorted" / name).mkdir(parents=True, exist_ok=True)
        (tmp_path / "mixed" / key).rename(tmp_path / "sorted" / name / key[-7:])
    labeled = read_labeled(tmp_path / "sorted", "folders", ReadOptions(), Progress())
    with pytest.warns(UserWarning):
        comparison = compare(labeled, Setup(("auto",), 12, 1, batch=12), Progress())
    assert comparison.classes == ("blue", "green", "red")
    assert comparison.curves[0].accuracy[0, -1] > 0.9


def test_progress_rises_and_cancelling_leaves_nothing_behind(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    done = []

    def watch(stage):
        if stage.total == 80:
            done.append(stage.done)
            if stage.done >= 50:
                progress.cancel()

    progress = Progress(watch)
    with pytest.raises(Cancelled):
        simulate(labeled_table(tmp_path / "t.csv"), Setup(("auto",), 20, 2), progress)
    assert done == sorted(done)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--truth nothing", "nothing"),
        ("--truth kind --strategy best", "best"),
        ("--truth kind --strategy cats:bell", "bell"),
        ("--truth kind --budget 0", "budget"),
        ("--truth kind --wrong 5", "wrong"),
        ("--truth kind --target 95", "accuracy"),
        ("--truth kind --plot curves.pdf", ".svg"),
        ("--truth kind --plot absent/curves.png", "folder"),
    ],
)
def test_a_mendable_error_is_one_line(tmp_path, capsys, arguments, cause):
    assert run(["simulate", str(labeled_table(tmp_path / "t.csv")), *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_plot_does_not_become_one_of_the_pictures(tmp_path, capsys):
    colour_images(tmp_path, 6)
    assert run(["simulate", str(tmp_path), "--truth", "folders", "--plot", str(tmp_path / "curves.png")]) == 2
    assert "part of the data" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["curves.png", "curves.svg"])
def test_the_plot_needs_no_display(tmp_path, name):
    screenless = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and "QT_QPA" not in key
    }
    table, plot = labeled_table(tmp_path / "t.csv"), tmp_path / name
    options = ["--truth", "kind", "--budget", "20", "--seeds", "1", "--plot", plot]
    subprocess.run([sys.executable, "-m", "alapp", "simulate", table, *options], env=screenless, check=True)
    if name.endswith(".svg"):
        assert {"Auto", "Random", "Answers given"} <= {
            text.strip() for text in ElementTree.parse(plot).getroot().itertext()
        }
    else:
        with Image.open(plot) as picture:
            assert (np.asarray(picture.convert("RGB")) == (0x00, 0x72, 0xB2)).all(axis=2).sum() > 100


def test_sets_of_classes_are_replayed(tmp_path):
    truth = sided_table(tmp_path / "points.csv")
    rows = read_csv(tmp_path / "points.csv")
    cells = (
        [*row.values(), "|".join(names) or "[]"] for row, names in zip(rows, truth.values(), strict=True)
    )
    source = write_csv(tmp_path / "t.csv", [["x", "y", "z", "codes"], *cells])
    labeled = read_labeled(source, "codes", ReadOptions(), Progress(), multiple=True)
    auto, random = compare(labeled, Setup(("auto",), 50, 1), Progress()).curves
    assert auto.accuracy[0, -1] > max(random.accuracy[0, -1], 0.85)
    with pytest.raises(AlappError, match="one class"):
        compare(labeled, Setup(("cats",), 50, 1), Progress())
