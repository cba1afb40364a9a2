"""A project saved by each format version opens whole. The files in `formats/` are never made again."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import alapp
from alapp.store.schema import VERSION
from tests.samples import read_csv

FORMATS = Path(__file__).parent / "formats"
SAVED = sorted(FORMATS.glob("*.alapp"))


def layout(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT name, sql FROM sqlite_schema ORDER BY name").fetchall()


def test_every_version_has_its_files():
    assert {path.stem for path in SAVED} == {
        f"{n}-{kind}" for n in range(1, VERSION + 1) for kind in ("images", "table")
    }


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: path.stem)
def test_a_saved_project_exports_what_it_did_and_has_todays_tables(saved, table_project, tmp_path):
    with alapp.Project.open(shutil.copy(saved, tmp_path)) as project:
        project.export(tmp_path / "out.csv", exact=True)
    expected = read_csv(saved.with_suffix(".csv"))
    assert [{name: row[name] for name in expected[0]} for row in read_csv(tmp_path / "out.csv")] == expected
    assert layout(project.path) == layout(table_project[0].path)


def test_version_1_keeps_its_settings_history_and_certificate(tmp_path):
    with alapp.Project.open(shutil.copy(FORMATS / "1-table.alapp", tmp_path)) as project:
        status = project.status()
        assert (status.strategy, status.budget, status.seconds) == ("cats", alapp.Budget(500, "labels"), 2)
        assert project.workspace.pricing.mistake_costs()[0].tolist() == [0, 9, 4]
        assert project.classes.names == ("a", "b", "é c")
        assert (project.items.note(3), project.items.flag(3)) == ("看不清", "ask the lab")
        assert set(project.items.votes(0)) == {"day shift", "night shift"}
        assert project.goals.goal == alapp.ErrorBound(0.1)
        assert project.certificate().bound <= 0.1
        assert project.redo()
        assert project.status().labeled == status.labeled + 1
    with alapp.Project.open(shutil.copy(FORMATS / "1-images.alapp", tmp_path)) as project:
        assert project.stream.settings.share == 0.5
        assert len(project.data.pool.files) == 9
