import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import alapp
from alapp.core.errors import NotSaved, ProjectDamaged
from alapp.store import migrations
from alapp.store.backups import Backups
from alapp.store.store import Store

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture
def old(tmp_path):
    return (FORMATS / "1-table.alapp").copy_into(tmp_path)


def run(path, sql, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


def version(path):
    return run(path, "PRAGMA user_version")[0][0]


def test_opening_backs_up_and_then_migrates(old):
    Store.open(old).close()
    backup = Backups(old).newest()
    assert (version(backup), version(old)) == (1, migrations.VERSION)
    answers = "SELECT key, class, person, at, seconds, cost, method FROM answers"
    assert run(backup, answers) == run(old, answers)


def test_reading_leaves_an_older_file_as_it_is(old, tmp_path):
    before = old.read_bytes()
    with alapp.Project.open(old, read_only=True) as project:
        assert project.export(tmp_path / "out.csv").rows == project.status().items == 300
    assert old.read_bytes() == before and Backups(old).newest() is None


def test_an_older_file_that_cannot_be_written_opens_for_reading(old, monkeypatch):
    before = old.read_bytes()
    # File permissions do not stop a test that runs as root.
    monkeypatch.setattr(Store, "_set_pragmas", lambda store: store.db.execute("PRAGMA query_only = ON"))
    with alapp.Project.open(old) as project:
        assert project.labels()
        with pytest.raises(NotSaved, match="reading only"):
            project.skip("9")
    assert old.read_bytes() == before


def test_a_step_that_fails_undoes_all_steps(old, monkeypatch):
    def failing(db):
        db["half_done"].insert({"id": 1})
        db.execute("DROP TABLE absent")

    before = old.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, failing])
        with pytest.raises(NotSaved):
            Store.open(old)
    assert old.read_bytes() == before
    Store.open(old).close()


def test_nothing_is_migrated_without_a_backup(old):
    before, folder = old.read_bytes(), Backups(old).folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.touch()
    with pytest.raises(NotSaved, match="backups"):
        Store.open(old)
    assert old.read_bytes() == before


@pytest.mark.parametrize("read_only", [False, True])
def test_an_older_file_with_broken_settings_is_called_damaged(old, read_only):
    run(old, "UPDATE settings SET value = '{}' WHERE name = 'pool'")
    with pytest.raises(ProjectDamaged):
        Store.open(old, read_only=read_only)
    assert version(old) == 1


@pytest.mark.parametrize("saved_as", [1, 2])
def test_a_pool_of_format_1_is_still_read_as_it_was(old, saved_as):
    pool = json.loads(run(old, "SELECT value FROM settings WHERE name = 'pool'")[0][0])
    pool["imports"][0]["source"] = "points.TXT"
    pool["imports"][0]["options"]["label_column"] = "y"
    for column in pool["columns"]:
        column["shown"] = False
    pool["notes"] = [{"where": "x", "reason": text} for text in ("Kept.", "The model takes it as empty.")]
    run(old, "UPDATE settings SET value = ? WHERE name = 'pool'", json.dumps(pool))
    run(old, f"PRAGMA user_version = {saved_as}")
    with alapp.Project.open(old, read_only=True) as project:
        pool = project.data.pool
    assert (pool.options.stored_values, pool.options.text_files) == (True, "tables")
    assert [column.ever_shown for column in pool.columns] == [True, False]
    assert [note.reason for note in pool.notes] == ["Kept."]
    assert not pool.image_settings.uses_metadata
