import pytest

import alapp
from tests.samples import answer, colour_images, read_csv, write_csv


@pytest.fixture
def project(tmp_path):
    first = write_csv(tmp_path / "first.csv", [("id", "mass", "kind"), ("a", 1, "cat"), ("b", 2, "")])
    write_csv(tmp_path / "wrong.csv", [("id", "kind", "secret"), ("c", "dog", "x"), ("d", "", "y")])
    write_csv(tmp_path / "right.csv", [("id", "mass", "kind"), ("c", 3, "")])
    with alapp.Project.create(tmp_path / "p.alapp", first, id_column="id", label_column="kind") as project:
        yield project


def state(project):
    project.export(path := project.path.with_name("out.csv"))
    status = project.status()
    return read_csv(path), project.labels(), project.classes.names, status.items, status.missing


def test_the_preview_changes_nothing(project, tmp_path):
    before, addition = state(project), project.data.preview_addition(tmp_path / "wrong.csv")
    assert (addition.items, addition.labels) == (2, 1)
    assert (addition.matched, addition.lacking, addition.further) == (("id", "kind"), ("mass",), ("secret",))
    assert state(project) == before


def test_adding_is_undone_and_redone_also_after_a_restart(project, tmp_path):
    before = state(project)
    project.add(tmp_path / "wrong.csv")
    project.label("d", "cat")
    after = state(project)
    assert project.undo() and project.undo() and state(project) == before
    assert project.rescan().added == ()
    project.close()
    with alapp.Project.open(project.path) as again:
        assert state(again) == before
        assert again.redo() and again.redo() and state(again) == after


def test_the_right_file_then_gets_the_keys_and_the_batch_of_the_wrong_one(project, tmp_path):
    project.add(tmp_path / "wrong.csv")
    project.undo()
    assert project.add(tmp_path / "right.csv").added == ("c",)
    project.close()
    with alapp.Project.open(project.path) as again:
        assert again.data.pool.batch_names == ("first.csv", "right.csv")
        assert [(row["id"], row["mass"], row["label"]) for row in state(again)[0]][2:] == [("c", "3", "")]
        assert again.status().missing == 0 and not again.redo()
        for key in ("d", ""):
            with pytest.raises(alapp.AlappError, match="no item"):
                again.label(key, "cat")


def test_a_change_to_the_data_ends_the_chance_to_redo(project, tmp_path):
    project.add(tmp_path / "wrong.csv")
    project.undo()
    write_csv(tmp_path / "first.csv", [("id", "mass", "kind"), ("a", 1, "cat"), ("b", 2, ""), ("e", 5, "")])
    assert project.rescan().added == ("e",) and not project.redo()
    assert state(project)[3:] == (3, 0)


def test_pictures_whose_adding_was_undone_are_never_asked(image_project, tmp_path):
    project, truth = image_project
    colour_images(tmp_path / "more", 9, seed=1)
    project.add(tmp_path / "more")
    project.wait()
    project.undo()
    assert sorted(answer(project, truth, 100)) == sorted(truth)
