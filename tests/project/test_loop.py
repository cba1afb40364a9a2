import subprocess
import sys

import pytest

import alapp
from alapp.core.errors import SimpleFeaturesWarning
from tests.samples import answer, blob_table, read_csv, write_csv


def test_importing_alapp_loads_neither_qt_nor_the_learner():
    code = "import alapp, sys; alapp.Project; print([m for m in ('PySide6', 'sklearn') if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("pool", ["table_project", "image_project"])
def test_a_few_answers_label_the_whole_pool(pool, request):
    project, truth = request.getfixturevalue(pool)
    asked = answer(project, truth, 20)
    assert project.labels() == {key: truth[key] for key in asked}
    predicted = {key: guess.label for key, guess in project.predictions().items()}
    assert predicted == {key: name for key, name in truth.items() if key not in asked}


def test_there_are_questions_before_any_waiting(table_project):
    project, truth = table_project
    keys = [query.key for query in project.next(500)]
    assert sorted(keys) == sorted(truth)


def test_asking_consumes_nothing(table_project):
    project, truth = table_project
    answer(project, truth, 10)
    first = project.next(5)
    assert project.next(5) == first
    assert project.next(1) == first[:1]
    assert sum(first[0].probabilities.values()) == pytest.approx(1, abs=1e-4)
    assert first[0].reason


def test_the_seed_decides_the_questions(tmp_path):
    truth = blob_table(tmp_path / "points.csv", rows=900, spread=1.5)

    def run(name, **settings):
        with alapp.Project.create(tmp_path / name, tmp_path / "points.csv", **settings) as project:
            return answer(project, truth, 30)

    assert run("first", seed=1) == run("second", seed=1)
    # On a pool this small, the default strategy asks the same whatever the seed.
    one, again, other = (
        run(f"random {at}", strategy="random", seed=seed) for at, seed in enumerate((1, 1, 2))
    )
    assert one == again != other


def test_nothing_is_predicted_until_two_classes_have_examples(table_project):
    project, _ = table_project
    assert not project.predictions()
    project.label("1", "a")
    assert not project.predictions()
    assert project.next()[0].probabilities == {}
    project.label("2", "b")
    assert len(project.predictions()) == 118


def test_a_new_name_adds_a_class_and_undo_takes_both_back(table_project):
    project, truth = table_project
    answer(project, truth, 10)
    project.label(project.next()[0].key, " odd ")
    project.wait()
    assert list(project.next()[0].probabilities) == ["a", "b", "c", "odd"]
    assert project.undo()
    assert project.classes.names == ("a", "b", "c")
    assert len(project.labels()) == 10


def test_an_undone_item_comes_back_at_once(table_project):
    project, truth = table_project
    answer(project, truth, 10)
    [key] = answer(project, truth, 1)
    project.undo()
    assert project.next()[0].key == key
    assert project.status().cost == 10


def test_the_start_cannot_be_undone(tmp_path):
    source = write_csv(tmp_path / "t.csv", [("x", "kind"), (1, "1"), (2, "2"), (3, "")])
    with alapp.Project.create(tmp_path / "p.alapp", source, classes=["0"], label_column="kind") as project:
        assert not project.undo()
        assert not project.redo()
        assert project.labels() == {"1": "1", "2": "2"}
        assert project.classes.names == ("0", "1", "2")
        assert project.status().cost == 0


def test_a_skipped_item_stays_away_and_is_no_class(table_project, tmp_path):
    project, truth = table_project
    answer(project, truth, 10)
    key = project.next()[0].key
    project.skip(key)
    project.wait()
    assert key not in {query.key for query in project.next(200)}
    assert key not in project.labels()
    project.export(tmp_path / "out.csv", with_predictions=True)
    row = read_csv(tmp_path / "out.csv")[int(key) - 1]
    assert (row["label"], row["label_source"]) == ("", "skipped")


def test_exact_copies_are_asked_once_and_share_the_answer(tmp_path):
    rows = [("x", "y"), (1, 1), (5, 5), (1, 1), (1, 1.01), (5, 6)]
    with alapp.Project.create(tmp_path / "p.alapp", write_csv(tmp_path / "t.csv", rows)) as project:
        project.wait()
        assert sorted(query.key for query in project.next(9)) == ["1", "2", "4", "5"]
        project.label("3", "low")
        project.label("2", "high")
        assert sorted(query.key for query in project.next(9)) == ["4", "5"]
        assert project.predictions()["1"] == alapp.Prediction("low", 1.0)
        assert project.status().duplicates == 1
        project.export(tmp_path / "out.csv")
    assert [(row["label"], row["label_source"]) for row in read_csv(tmp_path / "out.csv")] == [
        ("low", "duplicate"),
        ("high", "human"),
        ("low", "human"),
        ("", ""),
        ("", ""),
    ]


def test_an_unreadable_picture_is_listed_and_the_rest_go_on(image_project, tmp_path):
    project, truth = image_project
    (tmp_path / "squares" / "cut.jpg").write_bytes(b"\xff\xd8\xff\xe0 cut off")
    project.rescan()
    project.wait()
    assert [problem.where for problem in project.data.pool.problems] == ["cut.jpg"]
    assert {query.key for query in project.next(100)} == set(truth)


def test_waiting_says_when_built_in_features_stand_in(image_project):
    with pytest.warns(SimpleFeaturesWarning, match="colour and texture"):
        image_project[0].wait()


def test_an_answer_records_how_it_was_asked(table_project, tmp_path):
    project, truth = table_project
    answer(project, truth, 10)
    project.person = "second shift"
    [query] = project.next()
    project.label(query.key, "a", seconds=2.5)
    project.undo()
    project.exports.log(tmp_path / "log.csv")
    last = read_csv(tmp_path / "log.csv")[-1]
    assert (last["key"], last["label"], last["person"]) == (query.key, "a", "second shift")
    assert (last["method"], last["strategy"], last["undone"].lower()) == ("single", "auto", "true")
    assert (float(last["seconds"]), float(last["cost"])) == (2.5, 1)
    assert float(last["score"]) == pytest.approx(query.score)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda project: project.label("no such", "a"), "no such"),
        (lambda project: project.label("1", " "), "needs a name"),
        (lambda project: project.label("1", "a", seconds=-1), "-1"),
        (lambda project: project.skip("0"), "'0'"),
        (lambda project: project.next(-1), "whole number"),
        (lambda project: project.set_strategy("margin"), "smallest-margin"),
        (lambda project: project.export(project.path), "points.alapp"),
        (lambda project: project.export(project.data.pool.source), "points.csv"),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(table_project, call, cause):
    project, _ = table_project
    before = project.path.read_bytes(), project.data.pool.source.read_bytes()
    with pytest.raises(alapp.AlappError, match=cause):
        call(project)
    assert (project.path.read_bytes(), project.data.pool.source.read_bytes()) == before


def test_a_closed_project_says_so(table_project):
    project, _ = table_project
    project.close()
    with pytest.raises(alapp.AlappError, match="closed"):
        project.label("1", "a")


def test_random_questions_do_not_depend_on_how_many_are_asked_for(tmp_path):
    blob_table(tmp_path / "points.csv", rows=5_000)
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "points.csv", strategy="random") as project:
        project.wait()
        everything = [query.item for query in project.next(5_000)]
        project.answers.skip(everything[:4_090])
        assert len(set(everything)) == 5_000
        assert [query.item for query in project.next(10)] == everything[4_090:4_100]
