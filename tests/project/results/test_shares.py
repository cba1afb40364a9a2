import json
import shutil
from collections import Counter
from dataclasses import astuple, replace

import numpy as np
import pytest

import alapp
from alapp.cli.main import run
from alapp.core.goals.definitions import Phase
from alapp.core.goals.wording import share_range
from alapp.jobs.progress import Progress
from tests.project.work import Work
from tests.samples import SIDES, answer, blob_table, read_csv, sided_table, write_csv

GOAL = alapp.ShareBound(0.04)


def holds(shares, labels):
    labels = list(labels)
    true = {name: sum(name in each for each in labels) / len(labels) for name in shares}
    return all(share.low - 1e-9 <= true[name] <= share.high + 1e-9 for name, share in shares.items())


def widest(shares):
    return max(share.high - share.low for share in shares.values())


def reach_sample(work):
    work.until(lambda: work.phase == Phase.SAMPLE)
    assert work.phase == Phase.SAMPLE


@pytest.fixture
def survey(tmp_path):
    """1,500 rows with a region, a date and an imported guess that is never learned from."""
    truth = blob_table(tmp_path / "points.csv", 1500, 1.2)
    regions = ["North", "north ", "North", "=South", "=South", "", "East 10", "East 9"]
    rows = [
        (row["x"], row["y"], regions[at % 8], f"2026-{1 + at % 3:02}-{1 + at % 28:02}")
        for at, row in enumerate(read_csv(tmp_path / "points.csv"))
    ]
    source = write_csv(tmp_path / "survey.csv", [("x", "y", "region", "date"), *rows])
    work = Work(alapp.Project.create(tmp_path / "s.alapp", source, classes=list("abc")), truth, source)
    work.project.set_goal(GOAL)
    yield work
    work.project.close()


def test_the_goal_ends_with_narrow_intervals_that_outlast_closing(survey):
    assert survey.finish() < 400
    shares = survey.project.shares()
    assert widest(shares) <= 0.08 and holds(shares, survey.truth.values())
    assert sum(share.estimate for share in shares.values()) == pytest.approx(1)
    assert widest(survey.project.shares(confidence=0.99)) > widest(shares)
    assert survey.phase == Phase.DONE and not len(survey.project.model.hidden)
    assert survey.reopen().shares() == shares
    assert (survey.project.goals.goal, survey.project.next()) == (GOAL, [])


def test_shares_by_a_column_a_month_and_a_batch(survey, tmp_path):
    survey.finish()
    project = survey.project
    by_region = project.shares(by="region")
    assert list(by_region) == ["=South", "East 9", "East 10", "North", ""]
    assert holds(by_region["North"], (survey.truth[str(at + 1)] for at in range(1500) if at % 8 < 3))
    assert list(project.shares(by="date", monthly=True)) == ["2026-01", "2026-02", "2026-03"]
    assert project.shares(by="batch") == {"survey.csv": project.shares()}
    for options in ({"by": "place"}, {"by": "region", "monthly": True}, {"confidence": 95}):
        with pytest.raises(alapp.AlappError):
            project.shares(**options)

    results = project.results
    results.save(results.job(results.breakdown("region"), 0.95)(Progress()), tmp_path / "shares.csv")
    rows = read_csv(tmp_path / "shares.csv")
    assert rows[0]["region"] == "'=South"
    north = next(row for row in rows if (row["region"], row["class"]) == ("North", "b"))
    assert float(north["share"]) == pytest.approx(by_region["North"]["b"].estimate, abs=1e-6)
    assert int(north["count_low"]) < int(north["count"]) < int(north["count_high"]) < int(north["items"])


def test_the_command_prints_and_writes_them(survey, tmp_path, capsys):
    survey.finish()
    assert run(["shares", str(survey.project.path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)["shares"]
    assert printed[0]["share_low"] == pytest.approx(survey.project.shares()["a"].low, abs=1e-6)
    assert (
        run(["shares", str(survey.project.path), str(tmp_path / "out.csv"), "--by", "date", "--monthly"]) == 0
    )
    assert len(read_csv(tmp_path / "out.csv")) == 9
    assert run(["shares", str(survey.project.path), str(survey.source)]) == 2


def test_chosen_answers_give_only_what_is_certain(start):
    work = start()
    answer(work.project, work.truth, 40)
    given = Counter(work.project.labels().values())
    for name, share in work.project.shares().items():
        assert (share.low, share.high) == pytest.approx((given[name] / 400, (given[name] + 360) / 400))
    table = work.project.results.job(None, 0.95)(Progress())
    assert table.as_arrow()["share"].null_count == 3 and "no random sample" in table.basis


def test_the_sample_is_answered_blind_and_undo_keeps_its_order(survey):
    reach_sample(survey)
    project = survey.project
    asked = project.next(30)
    assert not any(query.probabilities for query in asked)
    assert not {query.key for query in asked} & set(project.predictions())
    survey.answer(asked)
    project.undo()
    assert survey.reopen().next(30) == asked
    survey.project.set_goal(None)
    assert not len(survey.project.model.hidden)


def test_small_parts_give_no_hidden_prediction_away(tmp_path):
    truth = blob_table(tmp_path / "points.csv", 900)
    rows = [(at, *row.values()) for at, row in enumerate(read_csv(tmp_path / "points.csv"), 1)]
    source = write_csv(tmp_path / "ids.csv", [("id", "x", "y"), *rows])
    with alapp.Project.create(tmp_path / "i.alapp", source, classes=list("abc"), id_column="id") as project:
        project.set_goal(GOAL)
        reach_sample(work := Work(project, truth, source))
        work.answer(project.next(20))
        by_id = project.shares(by="id")
        assert len({by_id[query.key]["a"] for query in project.next(20)}) == 1


def test_answering_only_one_class_by_choice_does_not_move_the_estimate(survey):
    survey.finish()
    before = survey.project.shares()["a"]
    keys = [key for key, name in survey.truth.items() if name == "a"][:300]
    survey.project.answers.give({survey.project.data.item_of(key): "a" for key in keys})
    assert survey.project.shares()["a"].estimate == pytest.approx(before.estimate, abs=0.005)


def test_a_new_batch_widens_the_intervals_until_it_has_its_own_sample(survey, tmp_path):
    first = survey.finish()
    before = survey.project.shares()
    points = np.random.default_rng(1).normal((3, 0), 0.5, (500, 2)).round(5).tolist()
    rows = [(*point, "West", "2026-04-01") for point in points]
    survey.project.add(write_csv(tmp_path / "april.csv", [("x", "y", "region", "date"), *rows]))
    survey.truth |= {survey.project.items.key(item): "a" for item in range(1500, 2000)}
    assert widest(survey.project.shares()) > 0.25
    assert survey.project.shares(by="batch")["survey.csv"]["a"].low == pytest.approx(before["a"].low)
    assert survey.finish() - first < 150
    shares = survey.reopen().shares()
    assert widest(shares) <= 0.08 and holds(shares, survey.truth.values())


def test_a_goal_for_one_batch_asks_only_that_batch_and_has_its_own_report(survey, tmp_path):
    truth = list(blob_table(tmp_path / "more.csv", 600, 1.2, seed=1).values())
    rows = [(*row.values(), "West", "2026-04-01") for row in read_csv(tmp_path / "more.csv")]
    reach_sample(survey)
    project, before = survey.project, len(survey.project.labels())
    project.add(write_csv(tmp_path / "april.csv", [("x", "y", "region", "date"), *rows]))
    survey.truth |= {project.items.key(1500 + at): name for at, name in enumerate(truth)}
    project.set_goal(GOAL, batch=1)
    survey.finish()
    assert np.count_nonzero(project.snapshot.answered < 1500) == before
    shares = survey.reopen().shares(by="batch")["april.csv"]
    assert widest(shares) <= 0.08 and holds(shares, truth) and survey.project.next() == []
    survey.project.exports.report(tmp_path / "april.html", batch=1)
    page = (tmp_path / "april.html").read_text(encoding="utf-8")
    assert share_range(shares["a"]) in page and "these 600 items" in page


def test_a_certificate_gives_the_counts_of_its_labels_give_or_take_its_bound(start):
    work = start(alapp.ErrorBound(0.05), rows=900)
    work.certify()
    wrong, exported = (
        work.project.certificate().wrong_rows,
        Counter(r["label"] for r in work.exported().values()),
    )
    for name, share in work.project.shares().items():
        assert astuple(share) == pytest.approx([(exported[name] + each) / 900 for each in (0, -wrong, wrong)])
    assert widest(work.project.shares(confidence=0.99)) > 0.5

    certified = work.project.shares()
    work.project.set_goal(alapp.ShareBound(0.01))
    reach_sample(work)
    work.answer(work.project.next(5))
    assert all(row["label"] for row in work.exported().values())
    work.project.set_goal(None)
    assert widest(work.project.shares()) <= widest(certified)


def test_merged_and_new_classes_are_followed(survey):
    survey.finish()
    classes, before = survey.project.classes, survey.project.shares()
    classes.edit(replace(classes.named("c"), name="d"))
    classes.merge("b", "a")
    classes.add("e")
    shares = survey.project.shares()
    assert astuple(shares["d"]) == pytest.approx(astuple(before["c"]))
    assert shares["a"].estimate == pytest.approx(before["a"].estimate + before["b"].estimate)
    assert shares["e"].estimate == 0 < shares["e"].high


def test_skipping_the_first_drawn_items_does_not_end_the_sample(survey):
    project = survey.project
    reach_sample(survey)
    skipped = set()
    for _ in range(3):
        (query,) = project.next()
        assert query.key not in skipped and len(project.model.hidden)
        skipped.add(query.key)
        project.skip(query.key)
    survey.finish()
    assert survey.phase == Phase.DONE


def test_an_id_is_offered_after_the_other_ways_to_divide(tmp_path):
    rows = [(70_000 + at, "ab"[at % 2]) for at in range(40)]
    source = write_csv(tmp_path / "rows.csv", [("id", "region"), *rows])
    with alapp.Project.create(tmp_path / "p.alapp", source) as project:
        assert [each.title for each in project.results.breakdowns] == ["region", "id"]


def test_many_skips_are_asked_once_more_and_then_named_as_the_cause(survey):
    project, asked = survey.project, Counter()
    project.wait()
    while queries := project.next(20):
        assert not any(query.probabilities for query in queries if asked[query.key])
        asked.update(query.key for query in queries)
        project.answers.skip([query.item for query in queries if query.item % 8 == 0])
        survey.answer([query for query in queries if query.item % 8])
        project.wait()
    assert len(asked) < 500 and set(asked.values()) == {1, 2}
    assert "Skipped" in project.goals.outlook().sentence
    assert widest(project.shares()) > 0.08 and holds(project.shares(), survey.truth.values())


def test_imported_labels_are_checked_blind_and_not_trusted(tmp_path):
    truth = blob_table(tmp_path / "points.csv", 900)
    rows = [
        (row["x"], row["y"], "a" if float(row["y"]) > 2.6 else truth[str(at)])
        for at, row in enumerate(read_csv(tmp_path / "points.csv"), 1)
    ]
    source = write_csv(tmp_path / "coded.csv", [("x", "y", "code"), *rows])
    with alapp.Project.create(tmp_path / "c.alapp", source, label_column="code") as project:
        project.set_goal(GOAL)
        project.wait()
        assert all(project.items.label(query.item) is None for query in project.next(50))
        Work(project, truth, source).finish()
        assert holds(project.shares(), truth.values())
        assert not holds(project.shares(), [row[2] for row in rows])
        assert len(project.labels()) == 900


def test_several_classes(tmp_path):
    truth = sided_table(tmp_path / "sides.csv", 1200)
    with alapp.Project.create(
        tmp_path / "s.alapp", tmp_path / "sides.csv", classes=SIDES, multiple=True
    ) as project:
        project.set_goal(GOAL)
        assert Work(project, truth, None).finish() < 300
        assert widest(project.shares()) <= 0.08 and holds(project.shares(), truth.values())


def test_a_class_that_never_turns_up_still_gets_an_interval(start):
    work = start(GOAL, rows=900)
    work.truth = dict.fromkeys(work.truth, "a")
    assert work.finish() < 150
    assert 0 < work.project.shares()["b"].high <= 0.08


def test_a_replaced_file_gets_its_sample_back(survey, tmp_path):
    survey.until(lambda: survey.project.answers.count >= 20)
    older = shutil.copy(survey.project.path, tmp_path / "older")
    survey.finish()
    shares = survey.project.shares()
    shutil.move(older, survey.project.path)
    assert survey.reopen().shares() == shares


@pytest.mark.parametrize("margin", [0, 2, 0.5, "2%"])
def test_a_margin_that_makes_no_sense_is_refused(margin):
    with pytest.raises(alapp.AlappError, match="give 0"):
        alapp.ShareBound(margin)
