"""What must not travel with a share, or stay in a file."""

import pytest

import alapp
from alapp.core.sources import Changes
from tests.samples import colour_images, write_csv


def holding(folder, text):
    return [path.name for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]


@pytest.mark.parametrize("source", ["folder", "table", "absolute paths"])
def test_a_share_names_no_folder_above_the_data(tmp_path, source):
    private = tmp_path / "private-folder"
    keys = list(colour_images(private / "squares", 12))
    start = f"{private}/squares" if source == "absolute paths" else "squares"
    table = write_csv(
        private / "squares" / "log.csv", [("file", "n"), *((f"{start}/{key}", 1) for key in keys)]
    )
    with alapp.Project.create(
        private / "p.alapp", private / "squares" if source == "folder" else table
    ) as lead:
        [share] = lead.team.split(["Ann"], tmp_path / "out")
        if source != "folder":
            table.unlink()
        with alapp.Project.open(share) as theirs:
            pool = theirs.data.pool
            stored = [theirs._shared.store.setting("pool"), pool.cells.to_pylist(), pool.keys.to_pylist()]
            assert source == "table" or "private-folder" not in str(stored)
            assert tmp_path.name not in str(stored)
            assert theirs.rescan(private if source == "table" else private / "squares") == Changes()
            theirs.wait()
            theirs.label(theirs.next()[0].key, "red")
        assert lead.merge(share).answers == 1


def test_a_share_beside_the_pictures_finds_them(image_project, tmp_path):
    [share] = image_project[0].team.split(["Ann"], tmp_path / "shares")
    assert not holding(tmp_path / "shares", tmp_path.name)
    with alapp.Project.open(share) as theirs:
        assert theirs.items.picture(0, 8).size == (8, 8)


@pytest.mark.parametrize("length", [1, 9_000])
@pytest.mark.parametrize("way", ["erased", "reworded", "undone"])
def test_a_note_that_no_longer_stands_is_in_no_file(table_project, tmp_path, private_home, way, length):
    project, truth = table_project
    project.close()
    with alapp.Project.open(project.path) as project:
        for key in truth:
            project.label(key, truth[key])
        project.answers.set_note(0, "Mrs Secret " * length)
    with alapp.Project.open(project.path) as project:
        project.undo() if way == "undone" else project.answers.set_note(
            0, "" if way == "erased" else "A client"
        )
        project.exports.log(tmp_path / "log.csv")
        assert not holding(tmp_path, "Mrs Secret")
    assert not holding(private_home, "Mrs Secret")


def test_erasing_a_note_can_be_undone_while_the_project_is_open(table_project):
    project, _ = table_project
    project.answers.set_note(0, "first")
    project.answers.set_note(0, "")
    project.undo()
    project.close()
    with alapp.Project.open(project.path) as again:
        assert again.items.note(0) == "first"
