"""What a certificate trusts: people's answers, and nothing else that its sample does not speak for."""

import os
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import alapp
from alapp import ErrorBound, MissBound
from alapp.core.goals.definitions import Phase
from alapp.core.sources import ReadOptions
from tests.project.work import Work
from tests.samples import COLOURS, blob_table, colour_images, read_csv, write_csv

GOAL = ErrorBound(0.1)


def share_wrong(work):
    return np.mean([row["label"] != work.truth[key] for key, row in work.exported().items() if row["label"]])


@pytest.fixture
def visits(tmp_path):
    """Only the address tells the class, and it looks like an id."""
    rng = np.random.default_rng(0)
    kinds = rng.choice(["a", "b"], 150)
    rows = [
        (f"https://shop.example/{kind}/p{900 + 7 * n}", rng.choice(["app", "web"]))
        for n, kind in enumerate(kinds)
    ]
    source = write_csv(tmp_path / "visits.csv", [("address", "via"), *rows])
    return {
        "source": source,
        "truth": {str(n): str(kind) for n, kind in enumerate(kinds, 1)},
        "classes": ["a", "b"],
    }


def test_rows_that_differ_in_a_shown_id_are_no_copies(start, visits):
    work = start(GOAL, **visits)
    assert work.project.data.pool.column("address").role == "id"
    work.finish()
    assert share_wrong(work) <= work.project.certificate().bound


@pytest.mark.parametrize("change", [{"role": "id", "learned": False}, {"role": "ignored"}, {"shown": False}])
def test_no_change_to_a_column_that_was_shown_makes_copies(start, visits, change):
    project = start(**visits).project
    project.label("1", "a")
    first, second = project.data.pool.columns
    project.data.set_columns([replace(first, **change), second])
    assert project.status().duplicates == 0


def test_showing_more_than_the_audit_showed_withdraws_it_until_that_is_hidden_again(tmp_path):
    truth = blob_table(tmp_path / "rows.csv", 300)
    options = ReadOptions(shown={"y": False})
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "rows.csv", options=options) as project:
        project.set_goal(GOAL)
        Work(project, truth, None).finish()
        x, y = project.data.pool.columns
        project.data.set_columns([x, replace(y, shown=True)])
        assert (
            project.certificate() is None and "did not show every column" in project.goals.outlook().sentence
        )
        project.data.set_columns([x, y])
        assert project.certificate() is not None


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.parquet", "out.jsonl"])
def test_a_models_labels_are_not_imported_from_an_export(start, tmp_path, name):
    work = start()
    work.until(lambda: len(work.project.labels()) >= 20)
    work.project.export(tmp_path / name, with_predictions=True)
    with alapp.Project.create(tmp_path / "again.alapp", tmp_path / name, label_column="label") as again:
        assert again.labels() == work.project.labels()
        assert [column.name for column in again.data.pool.columns if column.shown] == ["x", "y"]


def test_nor_from_class_folders(image_project, tmp_path):
    project, truth = image_project
    for key in list(truth)[:9]:
        project.label(key, truth[key])
    project.export(tmp_path / "sorted", with_predictions=True)
    with alapp.Project.create(
        tmp_path / "again.alapp", tmp_path / "sorted", labels_from_folders=True
    ) as again:
        assert (again.status().items, again.status().labeled) == (60, 9)


@pytest.mark.parametrize("wrong_class", [False, True])
def test_imported_labels_are_audited_blind_and_counted_apart(start, tmp_path, wrong_class):
    truth = blob_table(tmp_path / "rows.csv", 300)
    names = {int(key) - 1: "a" if wrong_class and name == "b" else name for key, name in truth.items()}
    work = start(GOAL, source=tmp_path / "rows.csv", truth=truth, labels=names)
    project = work.project
    if not wrong_class:
        sample = work.reach_audit()
        assert project.certificate() is None and not {query.key for query in sample} & project.labels().keys()
    work.finish()
    certificate, answers = project.certificate(), project.answers.count
    assert share_wrong(work) <= certificate.bound
    assert (certificate.answered_rows, certificate.imported_rows) == (answers, 300 - answers)
    assert wrong_class or answers < 100
    project.exports.report(tmp_path / "report.html")
    assert "Imported, and not checked by a person" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_cancelled_audit_gives_the_imported_labels_back(start, tmp_path):
    truth = blob_table(tmp_path / "rows.csv", 300)
    names = {int(key) - 1: name for key, name in truth.items()}
    work = start(GOAL, source=tmp_path / "rows.csv", truth=truth, labels=names)
    work.reach_audit()
    work.reopen().set_goal(None)
    assert work.project.labels() == truth


@pytest.mark.parametrize("goal", [ErrorBound(0.2), alapp.ShareBound(0.1)])
def test_a_blind_skip_keeps_the_imported_label(start, tmp_path, goal):
    truth = blob_table(tmp_path / "rows.csv", 300)
    names = {int(key) - 1: name for key, name in truth.items()}
    work = start(goal, source=tmp_path / "rows.csv", truth=truth, labels=names)
    work.until(lambda: len(work.project.model.hidden))
    key = work.project.next()[0].key
    work.project.skip(key)
    assert work.exported()[key]["label"] == ""
    work.reopen()
    while queries := [query for query in work.project.next(20) if query.key != key]:
        work.answer(queries)
        work.project.wait()
    if isinstance(goal, ErrorBound):
        certificate = work.project.certificate()
        assert certificate.assumed_wrong_rows == 1
        assert (certificate.labeled_rows, certificate.unlabeled_rows) == (300, 0)
        assert work.exported()[key]["label_certified"] == "no"
    else:
        work.project.set_goal(None)
    row = work.exported()[key]
    assert (row["label"], row["label_source"]) == (truth[key], "imported")
    work.project.answers.clear([int(key) - 1])
    assert work.exported()[key]["label_source"] != "imported"


def test_skipping_an_imported_label_that_is_in_view_takes_it_away(start):
    work = start(labels={0: "a"})
    work.project.skip("1")
    assert work.exported()["1"]["label_source"] == "skipped"


@pytest.mark.parametrize("way", ["import", "colleague"])
def test_labels_from_outside_do_not_answer_an_audit(start, tmp_path, way):
    work = start(GOAL)
    project, before = work.project, shutil.copy(work.project.path, tmp_path / "theirs.alapp")
    sample = work.reach_audit()
    names = {query.item: work.truth[query.key] for query in sample}
    if way == "import":
        project.data.import_labels(names)
    else:
        with alapp.Project.open(before) as theirs:
            theirs.answers.give(names, suggested=True)
        project.merge(before)
    assert project.certificate() is None and project.next(1_000) == sample
    assert project.items.label(sample[0].item) is None
    work.answer(sample)
    assert project.certificate().errors_found == 0


def test_labels_imported_after_the_audit_count_as_wrong_unless_they_are_the_frozen_ones(start):
    work = start(GOAL)
    work.finish()
    project, before = work.project, work.project.certificate()
    frozen = {
        int(key) - 1: row["label"] for key, row in work.exported().items() if row["label_source"] == "model"
    }
    project.data.import_labels(frozen)
    assert project.certificate().bound == before.bound
    project.undo()
    project.data.import_labels({item: work.wrong(str(item + 1)) for item in list(frozen)[:15]})
    assert project.certificate() is None and "imported labels" in project.goals.outlook().withdrawn
    assert 0 < len(project.next(100)) <= 15
    work.finish()
    assert (project.certificate().attempt, share_wrong(work)) == (1, 0)


def test_an_export_marks_what_the_certificate_covers(start, tmp_path):
    work = start(GOAL)
    assert "label_certified" not in work.exported()["1"]
    work.finish()
    blob_table(tmp_path / "more.csv", 5, seed=1)
    work.project.add(tmp_path / "more.csv")
    assert [row["label_certified"] for row in work.exported().values()] == ["yes"] * 400 + [""] * 5
    predicted = work.exported(with_predictions=True).values()
    assert [row["label_certified"] for row in predicted] == ["yes"] * 400 + ["no"] * 5


@pytest.mark.parametrize("when", ["open", "closed", "read only", "cache lost"])
def test_a_replaced_picture_loses_its_certified_label(tmp_path, private_home, when):
    truth = colour_images(tmp_path / "squares", 120)
    work = Work(
        alapp.Project.create(tmp_path / "p.alapp", tmp_path / "squares", classes=COLOURS), truth, None
    )
    work.project.set_goal(ErrorBound(0.2))
    work.finish()
    key = next(iter(work.project.predictions()))
    Image.new("RGB", (24, 24)).save(tmp_path / "squares" / key)
    if when != "open":
        work.project.close()
        if when == "cache lost":
            shutil.rmtree(private_home / "cache")
        work.project = alapp.Project.open(work.project.path, read_only=when == "read only")
    with work.project as project:
        if when == "read only":
            assert project.certificate() is None
            with pytest.raises(alapp.AlappError, match="has changed"):
                project.export(tmp_path / "out.csv")
            return
        project.wait()
        assert project.certificate().outside_rows == 1
        project.export(tmp_path / "out.csv")
    assert [row["path"] for row in read_csv(tmp_path / "out.csv") if not row["label"]] == [key]


def test_an_export_sees_a_picture_that_kept_its_size_and_time(tmp_path):
    (tmp_path / "shades").mkdir()
    for shade in range(4):
        Image.new("L", (8, 8), shade).save(tmp_path / "shades" / f"{shade}.bmp")
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "shades") as project:
        project.label("0.bmp", "dark")
        before = (path := tmp_path / "shades" / "0.bmp").stat()
        Image.new("L", (8, 8), 255).save(path)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        project.export(tmp_path / "out.csv")
    assert {row["label"] for row in read_csv(tmp_path / "out.csv")} == {""}


def skip_some(work, hard, times):
    """Returns how often each was asked."""
    project, asked = work.project, dict.fromkeys(hard, 0)
    while queries := project.next(20):
        for query in queries:
            if query.key in hard:
                asked[query.key] += 1
            if 0 < asked.get(query.key, 0) <= times:
                project.skip(query.key)
            else:
                project.label(query.key, work.truth[query.key])
        project.wait()
    return asked


def test_a_miss_bound_asks_skipped_items_once_more(start):
    work = start(MissBound(["a"], 0.1), rows=150)
    hard = [key for key, name in work.truth.items() if name == "a"][::2]
    assert set(skip_some(work, hard, times=1).values()) == {2}
    assert work.project.certificate().found_rows == 50


@pytest.mark.parametrize(("skipped", "certified"), [(2, True), (20, False)])
def test_items_that_stay_skipped_count_as_misses(start, skipped, certified):
    work = start(MissBound(["a"], 0.1), rows=150)
    hard = [key for key, name in work.truth.items() if name == "a"][:skipped]
    assert set(skip_some(work, hard, times=9).values()) == {2}
    if certified:
        assert work.project.certificate().bound >= skipped / 50
    else:
        assert (work.project.certificate(), work.project.goals.audits) == (None, [])
        assert "20 skipped or unreadable items count as misses" in work.project.goals.outlook().sentence


def test_a_miss_bound_allows_for_added_rows(start, tmp_path):
    work = start(MissBound(["a"], 0.1), rows=150)
    work.finish()
    more = blob_table(tmp_path / "more.csv", 30, seed=1)
    work.truth |= {str(150 + int(key)): name for key, name in more.items()}
    work.project.add(tmp_path / "more.csv")
    assert work.project.certificate() is None and work.phase != Phase.DONE
    work.finish()
    assert work.project.certificate().found_rows == 60


def test_imported_finds_count_only_once_a_person_confirms_them(start, tmp_path):
    truth = blob_table(tmp_path / "rows.csv", 300)
    names = {int(key) - 1: name for key, name in list(truth.items())[:200]}
    work = start(MissBound(["a"], 0.2), source=tmp_path / "rows.csv", truth=truth, labels=names)
    work.finish()
    rows = work.exported().values()
    by_people = sum(row["label"] == "a" and row["label_source"] == "human" for row in rows)
    assert work.project.certificate().found_rows == by_people
    assert work.project.answers.count < 200


def test_an_audit_of_labels_from_folders_does_not_show_the_folder(image_project, tmp_path):
    project, truth = image_project
    project.answers.give({project.data.item_of(key): name for key, name in truth.items()})
    project.export(tmp_path / "sorted")
    with alapp.Project.create(
        tmp_path / "again.alapp", tmp_path / "sorted", labels_from_folders=True
    ) as again:
        again.set_goal(ErrorBound(0.2))
        again.wait()
        [query] = again.next()
        assert again.items.shown_key(query.item) == "…/" + query.key.partition("/")[2]
        again.label(query.key, query.key.partition("/")[0])
        assert again.items.shown_key(query.item) == query.key


def test_a_colleagues_other_answer_to_an_exact_copy_is_a_conflict(tmp_path):
    source = write_csv(tmp_path / "twins.csv", [("x",), (1.5,), (1.5,), (1.5,), (7.5,)])
    with alapp.Project.create(tmp_path / "p.alapp", source, classes=["a", "b"]) as ours:
        copy = ours.path.copy(tmp_path / "theirs.alapp")
        ours.label("1", "a")
        with alapp.Project.open(copy) as theirs:
            theirs.person = "Bo"
            theirs.label("2", "b")
            assert ours.merge(copy).conflicts == ("1",)
            theirs.label("2", "a")
            assert (ours.merge(copy).conflicts, ours.labels()) == ((), {"1": "a"})


def test_a_miss_bound_vouches_for_the_machines_labels_only_as_no_misses(start):
    work = start(MissBound(["a"], 0.1))
    work.finish()
    marks = {(row["label_source"], row["label_certified"]) for row in work.exported().values()}
    assert marks == {("human", "yes"), ("model", "misses only")}


def test_a_miss_bound_does_not_count_finds_that_were_deleted(tmp_path):
    truth = colour_images(tmp_path / "squares", 120)
    with alapp.Project.create(tmp_path / "p.alapp", tmp_path / "squares", classes=COLOURS) as project:
        project.set_goal(MissBound(["red"], 0.2))
        Work(project, truth, None).finish()
        assert project.certificate() is not None
        for key in [key for key in truth if truth[key] == "red"][2:]:
            (tmp_path / "squares" / key).unlink()
        assert project.certificate() is None


def test_an_earlier_exports_columns_are_neither_shown_nor_learned_from(start, tmp_path):
    start().project.export(tmp_path / "out.csv")
    with alapp.Project.create(tmp_path / "again.alapp", tmp_path / "out.csv") as again:
        assert [column.name for column in again.data.pool.columns if column.shown or column.learned] == [
            "x",
            "y",
        ]
