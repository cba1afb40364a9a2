import pytest

import alapp
from alapp.core.errors import ProjectDamaged
from alapp.project.data.traces import restore_backup
from tests.samples import answer


@pytest.mark.parametrize(
    "damage",
    [lambda sound: b"", lambda sound: sound[: len(sound) // 2], lambda sound: b"x" * 200 + sound[200:]],
    ids=["emptied", "cut off", "overwritten"],
)
def test_a_damaged_file_is_restored_from_its_backup(table_project, damage):
    project, truth = table_project
    asked = answer(project, truth, 5)
    project.close()
    ruined = damage(project.path.read_bytes())
    project.path.write_bytes(ruined)
    with pytest.raises(ProjectDamaged) as caught:
        alapp.Project.open(project.path)
    assert restore_backup(project.path, caught.value.backup).read_bytes() == ruined
    with alapp.Project.open(project.path) as restored:
        assert set(restored.labels()) == set(asked)


def test_the_backup_of_an_earlier_project_at_the_same_path_is_not_offered(table_project, tmp_path):
    project, _ = table_project
    project.label("1", "a")
    project.close()
    project.path.unlink()
    alapp.Project.create(project.path, tmp_path / "points.csv").close()
    project.path.write_bytes(b"")
    with pytest.raises(ProjectDamaged) as caught:
        alapp.Project.open(project.path)
    assert caught.value.backup is None


def test_backups_roll(table_project, private_home):
    project, _ = table_project
    project.close()
    for number in range(1, 7):
        with alapp.Project.open(project.path) as reopened:
            reopened.label(str(number), "a")
    kept = sorted(private_home.glob("data/backups/*/*.alapp"))
    assert len(kept) in (3, 4)  # Four if midnight fell among them.
    with alapp.Project.open(kept[-1], read_only=True) as newest:
        assert len(newest.labels()) == 6


def test_removing_local_traces_leaves_only_the_project(image_project, private_home):
    project, truth = image_project
    answer(project, truth, 3)
    project.close()
    with alapp.Project.open(project.path.rename(project.path.with_name("moved.alapp"))) as moved:
        moved.label(next(iter(truth)), "red")
        moved.wait()
        assert moved.traces.features()
        assert moved.traces.backups()
        moved.traces.remove()
    assert [path for path in private_home.rglob("*") if path.is_file() and path.stat().st_size > 16] == []
    with alapp.Project.open(moved.path, read_only=True) as kept:
        assert len(kept.labels()) >= 3
