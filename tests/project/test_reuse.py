import shutil

import pytest

import alapp
from alapp.cli.main import run
from alapp.project.reuse import predict
from tests.samples import answer, blob_table, colour_images, read_csv, write_csv


def share_right(rows, truth):
    return sum(row["label"] == name for row, name in zip(rows, truth.values(), strict=True)) / len(truth)


def test_a_new_table_keeps_its_own_rows_and_columns(table_project, tmp_path):
    project, truth = table_project
    answer(project, truth, 20)
    new_truth = blob_table(tmp_path / "new.csv", rows=30, seed=5)
    rows = [("007", row["y"], row["x"], "old") for row in read_csv(tmp_path / "new.csv")]
    write_csv(tmp_path / "new.csv", [("code", "Y", "x", "label"), *rows])
    before = project.path.read_bytes()
    assert run(["predict", str(project.path), str(tmp_path / "new.csv"), str(tmp_path / "out.csv")]) == 0
    written = read_csv(tmp_path / "out.csv")
    assert list(written[0]) == [
        "code",
        "Y",
        "x",
        "label",
        "alapp_label",
        "alapp_label_source",
        "alapp_confidence",
        "alapp_label_unusual",
    ]
    assert [tuple(row.values())[:4] for row in written] == rows
    assert share_right([{"label": row["alapp_label"]} for row in written], new_truth) >= 0.9
    assert all(
        row["alapp_label_source"] == "model" and 0.3 < float(row["alapp_confidence"]) <= 1 for row in written
    )
    assert project.path.read_bytes() == before


def test_a_running_audit_stays_blind_when_the_model_is_used_on_its_items(under_audit, tmp_path):
    project, _ = under_audit
    hidden = project.model.hidden
    result = predict(project, tmp_path / "t.csv", tmp_path / "out.csv")
    assert [at for at, row in enumerate(read_csv(result.path)) if not row["label"]] == hidden.tolist()
    assert (
        result.notes[0]
        == f"{len(hidden)} items are part of the running audit or sample, so they have no label."
    )


def test_the_projects_own_table_may_hold_new_rows_by_now(table_project, tmp_path):
    project, truth = table_project
    answer(project, truth, 20)
    new_truth = blob_table(tmp_path / "points.csv", rows=30, seed=5)
    predict(project, tmp_path / "points.csv", tmp_path / "out.csv")
    assert share_right(read_csv(tmp_path / "out.csv"), new_truth) >= 0.9


@pytest.mark.parametrize("folder", ["new", "squares/later"])
def test_a_new_folder_with_the_same_file_names(image_project, tmp_path, folder):
    project, truth = image_project
    answer(project, truth, 20)
    new_truth = colour_images(tmp_path / folder, count=12, seed=7)
    (tmp_path / folder / "broken.png").write_bytes(b"no picture")
    answered, name = next(iter(project.labels().items()))
    shutil.copy(tmp_path / "squares" / answered, tmp_path / folder / "again.png")
    result = predict(project, tmp_path / folder, tmp_path / "out.csv")
    rows = {row["path"]: row for row in read_csv(result.path)}
    assert {key: row["label"] for key, row in rows.items()} == {
        **new_truth,
        "broken.png": "",
        "again.png": name,
    }
    assert rows["again.png"]["label_source"] == "duplicate"
    assert "1 item could not be read" in result.notes[0]
    assert len(project.data.pool) == len(truth)


def test_under_a_goal_the_costs_of_mistakes_decide(tmp_path):
    truth = blob_table(tmp_path / "t.csv", spread=3, classes="ab")
    blob_table(tmp_path / "new.csv", spread=3, classes="ab", seed=1)
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "t.csv", classes=["a", "b"]) as project:
        project.answers.give({item: truth[str(item + 1)] for item in range(60)})
        plain = read_csv(predict(project, tmp_path / "new.csv", tmp_path / "plain.csv").path)
        project.set_costs(error={("a", "b"): 50, ("b", "a"): 1})
        project.set_goal(alapp.LeastCost())
        wary = read_csv(predict(project, tmp_path / "new.csv", tmp_path / "wary.csv").path)
    assert sum(row["label"] == "a" for row in wary) > sum(row["label"] == "a" for row in plain)


def test_mendable_mistakes_are_one_line_and_write_nothing(table_project, tmp_path, capsys):
    project, truth = table_project
    blob_table(tmp_path / "new.csv", seed=3)
    write_csv(tmp_path / "narrow.csv", [("x", "z"), (1, 2), (3, 4)])
    colour_images(tmp_path / "pictures", count=3)
    files = {path: path.read_bytes() for path in tmp_path.glob("*.csv")}

    def refusal(source, out="out.csv"):
        assert run(["predict", str(project.path), str(tmp_path / source), str(tmp_path / out)]) == 2
        [line] = capsys.readouterr().err.splitlines()
        return line

    assert "no model yet" in refusal("new.csv")
    answer(project, truth, 10)
    assert "learned from: y." in refusal("narrow.csv")
    assert "another kind of data" in refusal("pictures")
    assert "absent.csv" in refusal("absent.csv")
    assert "new.csv" in refusal("new.csv", "new.csv")
    assert "points.csv" in refusal("new.csv", "points.csv")
    assert {path: path.read_bytes() for path in tmp_path.glob("*.csv")} == files


def test_texts_need_no_ids_and_may_come_in_another_format(tmp_path):
    words = {"fruit": ("apple", "pear", "plum"), "tool": ("hammer", "wrench", "drill")}
    rows = [
        (f"k{at}", f"we ordered {at} more of the {words[name][at % 3]} for the shop", name if at < 24 else "")
        for at, name in enumerate(list(words) * 20)
    ]
    write_csv(tmp_path / "t.csv", [("id", "order", "kind"), *rows])
    (tmp_path / "new.jsonl").write_text(
        '{"order": "we ordered a wrench for the shop"}\n{"order": "we ordered a plum for the shop"}\n'
    )
    with alapp.Project.create(
        tmp_path / "t.alapp", tmp_path / "t.csv", id_column="id", label_column="kind"
    ) as project:
        written = read_csv(predict(project, tmp_path / "new.jsonl", tmp_path / "out.csv").path)
    assert [row["label"] for row in written] == ["tool", "fruit"]


def test_a_table_that_names_its_pictures(tmp_path, monkeypatch):
    truths = {}
    for seed, name in enumerate(("old", "new")):
        truths[name] = {f"{name}/{key}": c for key, c in colour_images(tmp_path / name, 30, seed).items()}
        write_csv(tmp_path / f"{name}.csv", [("file",), *((key,) for key in truths[name])])
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "old.csv") as project:
        project.answers.give(dict(enumerate(list(truths["old"].values())[:20])))
        written = read_csv(predict(project, tmp_path / "new.csv", tmp_path / "out.csv").path)
        assert {row["file"]: row["label"] for row in written} == truths["new"]
    shutil.rmtree(tmp_path / "old")
    monkeypatch.setenv("ALAPP_HOME", str(tmp_path / "home with no cache"))
    with (
        alapp.Project.open(tmp_path / "t.alapp") as project,
        pytest.raises(alapp.AlappError, match="nothing to learn from"),
    ):
        predict(project, tmp_path / "new.csv", tmp_path / "again.csv")
