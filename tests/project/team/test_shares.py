import io
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pyarrow.parquet as pq
import pytest

import alapp
from alapp.cli.main import run
from alapp.core.errors import Cancelled
from alapp.jobs.progress import Progress
from tests.samples import write_csv


def keys_in(path):
    with alapp.Project.open(path, read_only=True) as share:
        return set(share.data.pool.keys.to_pylist())


def all_text_in(path):
    """The file's bytes, with its compressed blocks unpacked."""
    with closing(sqlite3.connect(path)) as database:
        blocks = [block for (block,) in database.execute("SELECT parquet FROM pool_blocks")]
    return path.read_bytes().decode("latin-1") + "".join(
        str(pq.read_table(io.BytesIO(b)).to_pydict()) for b in blocks
    )


def test_a_share_holds_only_its_rows_the_shown_columns_and_no_answers(tmp_path):
    rows = [(n, f"word{n:03}", f"secret{n}", "known" * (n < 4)) for n in range(1, 61)]
    write_csv(tmp_path / "t.csv", [("size", "word", "patient", "diagnosis"), *rows])
    with alapp.Project.create(
        tmp_path / "t.alapp", tmp_path / "t.csv", classes=["x"], label_column="diagnosis", ignore=["patient"]
    ) as project:
        project.data.set_columns([replace(c, shown=c.name != "patient") for c in project.data.pool.columns])
        project.person = "Quirina"
        project.label("10", "x")
        project.answers.set_note(20, "private remark")
        project.classes.edit(replace(project.classes[0], examples=(9,), description="the usual"))
        paths = project.team.split(["Ann", "Bo"], tmp_path / "out", overlap=6)
        first, second = map(keys_in, paths)
        assert len(first & second) == 6
        assert (first | second) - {"10"} == {str(n) for n in range(4, 61)} - {"10"}
        assert abs(len(first) - len(second)) <= 1
        assert {query.key for query in project.next(len((first & second) - {"10"}))} == (first & second) - {
            "10"
        }
    for path, keys, name in zip(paths, (first, second), ("Ann", "Bo"), strict=True):
        text = all_text_in(path)
        assert {str(n) for n in range(1, 61) if f"word{n:03}" in text} == keys
        assert not [word for word in ("secret", "patient", "diagnosis", "Quirina", "private") if word in text]
        with alapp.Project.open(path) as share:
            assert (share.labels(), share.person) == ({}, name)
            assert (share.classes[0].description, share.classes[0].examples) == ("the usual", ())
            assert {query.key for query in share.next(6)} == first & second
            share.rescan()
            assert set(share.data.pool.keys.to_pylist()) == keys


@pytest.mark.parametrize("fixture", ["table_project", "image_project"])
def test_split_label_and_merge_from_the_command(fixture, request, tmp_path, capsys):
    project, truth = request.getfixturevalue(fixture)
    paths = project.team.split(["Ann", "Bo"], tmp_path, overlap=10)
    project.close()
    disputed = min(keys_in(paths[0]) & keys_in(paths[1]))
    for path in paths:
        with alapp.Project.open(path) as share:
            share.wait()
            for query in share.next(200):
                share.label(query.key, truth[query.key])
            if share.person == "Bo":
                share.label(disputed, next(name for name in share.classes.names if name != truth[disputed]))
        assert run(["merge", str(project.path), str(path)]) == 0
    printed = capsys.readouterr().out
    assert "Ann and Bo agree on 9 of an overlap of 10" in printed
    assert printed.split()[-1] == disputed
    with alapp.Project.open(project.path) as merged:
        assert merged.labels() == {key: name for key, name in truth.items() if key != disputed}


def test_a_share_of_pictures_names_no_others_and_can_travel_with_copies(image_project, tmp_path):
    project, truth = image_project
    [path] = project.team.split(["Ann"], tmp_path / "out", overlap=3, most_each=5, copy_pictures=True)
    keys, text = keys_in(path), all_text_in(path)
    assert len(keys) == 8
    assert {key for key in truth if key in text} == keys
    pictures = path.with_suffix("")
    assert {file.relative_to(pictures).as_posix() for file in pictures.rglob("*.png")} == keys
    elsewhere = shutil.move(tmp_path / "out", tmp_path / "laptop")
    with alapp.Project.open(elsewhere / path.name) as share:
        share.rescan(elsewhere / pictures.name)
        share.wait()
        for key in keys:
            share.label(key, truth[key])
    project.merge(elsewhere / path.name)
    assert project.labels() == {key: truth[key] for key in keys}


def test_a_second_opinion_on_finished_work_and_a_second_round(table_project, tmp_path):
    project, truth = table_project
    project.answers.give({int(key) - 1: name for key, name in truth.items()})
    for folder in ("first", "second"):
        [path] = project.team.split(["Ann"], tmp_path / folder, overlap=12)
        with alapp.Project.open(path) as share:
            for query in share.next(50):
                share.label(query.key, truth[query.key])
        [agreement] = project.merge(path).agreements
        assert ("Ann" in agreement.people, agreement.kappa) == (True, 1)
        assert agreement.overlap >= 12


def test_a_split_that_fails_leaves_nothing(image_project, tmp_path):
    project, _ = image_project
    out = tmp_path / "out"
    for people in ([], ["Ann", " ann "], ["a/b", "ab"]):
        with pytest.raises(alapp.AlappError, match="once"):
            project.team.split(people, out)
    progress = Progress(lambda _: any(out.glob("*.alapp")) and progress.cancel())
    with pytest.raises(Cancelled):
        project.team.split(["Ann", "Bo"], out, progress=progress, copy_pictures=True)
    assert not list(out.iterdir())
    (out / "squares - Bo.alapp").write_text("precious")
    with pytest.raises(alapp.AlappError, match="already exists"):
        project.team.split(["Ann", "Bo"], out)
    assert [file.read_text() for file in out.iterdir()] == ["precious"]
