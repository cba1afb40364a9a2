import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import alapp
from alapp.core.errors import NotSaved, ProjectInUse
from tests.samples import blob_table

LABEL_FOREVER = """
import alapp, itertools
project = alapp.Project.open("p.alapp")
for number in itertools.count(len(project.labels()) + 1):
    project.label(str(number), "ab"[number % 2])
    print(number, flush=True)
"""


def test_a_kill_during_rapid_labeling_loses_no_acknowledged_answer(tmp_path):
    blob_table(tmp_path / "points.csv", rows=5_000)
    alapp.Project.create(tmp_path / "p.alapp", tmp_path / "points.csv").close()
    for lines in (7, 40, 23):
        with subprocess.Popen(
            [sys.executable, "-c", LABEL_FOREVER], cwd=tmp_path, stdout=subprocess.PIPE
        ) as child:
            acknowledged = [child.stdout.readline() for _ in range(lines)]
            child.kill()
            last = int([*acknowledged, *child.stdout][-1])
        with alapp.Project.open(tmp_path / "p.alapp") as project:
            labels = project.labels()
        assert all(labels[str(number)] == "ab"[number % 2] for number in range(1, last + 1))
        assert len(labels) in (last, last + 1)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "is full"), ("query_only = ON", "read-only")]
)
def test_a_failed_write_says_so_and_changes_nothing(table_project, pragma, cause):
    project, _ = table_project
    project.label("1", "a")
    project.person = "a name that fills the file's last page " * 5
    project._shared.store.db.execute(f"PRAGMA {pragma}")
    with pytest.raises(NotSaved, match=f"not saved.*{cause}"):
        project.answers.give(dict.fromkeys(range(1, 120), "new"))
    assert (project.labels(), project.classes.names) == ({"1": "a"}, ("a", "b", "c"))
    project._shared.store.db.executescript("PRAGMA max_page_count = 100000; PRAGMA query_only = OFF")
    project.label("2", "b")
    project.close()
    with alapp.Project.open(project.path) as reopened:
        assert reopened.labels() == {"1": "a", "2": "b"}


def test_a_second_writer_is_refused_and_a_reader_is_not(table_project, tmp_path):
    project, _ = table_project
    project.label("1", "a")
    with pytest.raises(ProjectInUse, match="in use"):
        alapp.Project.open(project.path)
    with alapp.Project.open(project.path, read_only=True) as reader:
        assert reader.labels() == {"1": "a"}
        with pytest.raises(NotSaved):
            reader.label("2", "a")
    project.close()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["points.alapp", "points.csv"]


def test_creating_never_overwrites_and_a_failure_leaves_nothing(tmp_path):
    blob_table(tmp_path / "points.csv")
    (tmp_path / "taken.alapp").write_text("mine")
    (tmp_path / "empty").mkdir()
    with pytest.raises(alapp.AlappError, match="already exists"):
        alapp.Project.create(tmp_path / "taken.alapp", tmp_path / "points.csv")
    with pytest.raises(alapp.AlappError, match="empty"):
        alapp.Project.create(tmp_path / "new.alapp", tmp_path / "empty")
    with pytest.raises(alapp.AlappError, match="cannot be created"):
        alapp.Project.create(tmp_path / "taken.alapp" / "new.alapp", tmp_path / "points.csv")
    assert (tmp_path / "taken.alapp").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["empty", "points.csv", "taken.alapp"]


@pytest.mark.parametrize(
    ("pragma", "cause"),
    [("user_version = 99", "newer version"), ("application_id = 7", "not an alapp project")],
)
def test_newer_and_foreign_files_are_refused_untouched(table_project, pragma, cause):
    project, _ = table_project
    project.close()
    with closing(sqlite3.connect(project.path)) as connection:
        connection.execute(f"PRAGMA {pragma}")
    before = project.path.read_bytes()
    with pytest.raises(alapp.AlappError, match=f"points.alapp.*{cause}"):
        alapp.Project.open(project.path)
    assert project.path.read_bytes() == before


def test_opening_a_missing_file_creates_none(tmp_path):
    with pytest.raises(alapp.AlappError, match="no project"):
        alapp.Project.open(tmp_path / "absent.alapp")
    assert not list(tmp_path.iterdir())


def test_any_sqlite_tool_can_read_the_answers(table_project):
    project, _ = table_project
    project.label("1", "a")
    project.label("2", "b")
    project.undo()
    project.classes.rename("a", "crack")
    with closing(sqlite3.connect(project.path)) as connection:
        assert connection.execute("SELECT key, class, cost FROM answers").fetchall() == [("1", "crack", 1.0)]
