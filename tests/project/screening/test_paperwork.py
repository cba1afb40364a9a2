import csv
import html

import alapp
from alapp.core.version import __version__
from tests.project.screening.records import read_ris, record, review_records, write_ris


def report(project):
    return html.unescape(project.exports.report(project.path.with_suffix(".html")).path.read_text("utf-8"))


def test_the_counts_add_up(review, tmp_path):
    records, truth = review_records(20)
    project = review(*records, records[1])
    project.add(write_ris(tmp_path / "scopus.ris", records[0].upper(), record("Larks sing at dawn")))
    project.duplicates.merge(pair for pair in project.duplicates.find() if "1" in pair.keys)
    reasons = project.add_label_set("exclusion reason")
    for key in "12349":
        project.label(key, truth[key])
    project.skip("5")
    for key in "23":
        reasons.label(key, "<b>Bridges")
    flow = project.screening.flow()
    assert flow.sources == (("review0.ris", 21), ("scopus.ris", 2))
    assert (flow.duplicates, flow.not_read, flow.screened) == (2, 15, 6)
    assert (flow.included, flow.excluded, flow.undecided, flow.reasons) == (2, 3, 1, {"<b>Bridges": 2})
    assert "PRISMA" not in report(project)
    project.set_goal(alapp.FindAll(["include"]))
    text = report(project)
    for words in (
        "PRISMA",
        "scopus.ris",
        __version__,
        "One reviewer",
        "not been met",
        "No bound on the number",
    ):
        assert words in text
    assert "<b>" not in project.path.with_suffix(".html").read_text("utf-8")


def test_several_classes_that_exclude_serve_as_reasons(review):
    project = review(*review_records(4)[0], classes=["include", "animals", "no trial"])
    for key, name in zip("123", ("include", "animals", "animals"), strict=True):
        project.label(key, name)
    assert project.screening.flow().reasons == {"animals": 2}


def test_a_reason_is_never_guessed_and_goes_with_the_exclusion(review, tmp_path):
    project = review(*review_records(20)[0])
    reasons = project.add_label_set("exclusion reason")
    for key, reason in zip("1234", ("Animals", "Bridges", "Animals", None), strict=True):
        project.label(key, "exclude")
        if reason:
            reasons.label(key, reason)
    project.label("1", "include")
    with project.export(tmp_path / "out.csv", with_predictions=True).path.open(encoding="utf-8-sig") as file:
        assert [row["exclusion reason"] for row in csv.DictReader(file)] == [
            "",
            "Bridges",
            "Animals",
            *[""] * 17,
        ]
    entries = read_ris(project.export(tmp_path / "out.ris").path)
    assert entries[0]["keywords"] == ["alapp: include"]
    assert entries[1]["keywords"] == ["alapp: exclude", "alapp: exclusion reason: Bridges"]


def test_a_certified_stop_is_reported_with_its_limits_even_without_its_goal(certified, tmp_path):
    project, _ = certified
    project.set_goal(None)
    flow, text = project.screening.flow(), report(project)
    assert flow.not_read and flow.not_read + flow.left_to_read + flow.screened == 610
    assert f"random sample of {project.certificate().sample_size} " in text
    assert "at most 20% of the relevant" in text and "neither their errors" in text
    assert bool(flow.left_to_read) == ("did not set" in text)
    notes = [entry["notes"][0] for entry in read_ris(project.export(tmp_path / "out.ris").path)]
    assert notes.count("ASReview_not_seen") == flow.not_read + flow.left_to_read


def test_two_people_screen_the_same_records_blind(review, tmp_path):
    records, truth = review_records(60)
    project = review(*records)
    project.set_goal(alapp.FindAll(["include"]))
    mine = [str(key) for key in range(20, 0, -1)]
    for key in mine:
        project.label(key, truth[key])
    project.answers.set_note(0, "surely in")
    path = project.team.second_opinion("Bo", tmp_path)
    assert b"surely in" not in path.read_bytes()
    with alapp.Project.open(path) as share:
        share.wait()
        queries = share.next(99)
        assert sorted(query.key for query in queries) == sorted(mine)
        assert (share.labels(), share.sought, share.settings.strategy) == ({}, ("include",), "most-likely")
        assert {event.kind for step in share.log.all for event in step.events} == {"class"}
        for query in queries:
            share.label(query.key, "include" if query.key == "2" else truth[query.key])
    assert project.merge(path).conflicts == ("2",)
    assert "1 still awaits a decision" in report(project)
    project.label("2", "exclude")
    text = report(project)
    assert "2 reviewers" in text and "same 20 records, and agreed on 19 (95.0%; Cohen's κ: 0.83)" in text
    assert "settled 1 disagreement" in text and "other records" not in text


def test_a_stop_on_an_estimate_is_reported_as_one(review):
    records, truth = review_records(800, every=25)
    project = review(*records)
    project.label(first := project.next()[0].key, truth[first])
    project.set_goal(alapp.FindAll(["include"], recall=0.9))
    project.label("1", "include")
    project.wait()
    while queries := project.next(20):
        for query in queries:
            project.label(query.key, truth[query.key])
        project.wait()
    text = report(project)
    assert "an estimated 90% of the relevant" in text and "No bound on the number" in text
    assert "most likely to be relevant first" in text and "For 1 record, the order" in text


def test_an_audit_answer_does_not_overrule_a_colleague(review, tmp_path):
    records, truth = review_records(300)
    project = review(*records)
    path = project.team.second_opinion("Bo", tmp_path / "bo", everything=True)
    project.set_goal(alapp.MissBound(["include"], 0.3))
    project.wait()
    while not len(project.model.hidden):
        [query] = project.next()
        project.label(query.key, truth[query.key])
        project.wait()
    drawn = project.next()[0].key
    with alapp.Project.open(path) as theirs:
        theirs.label(drawn, "include")
    project.merge(path)
    project.label(drawn, "exclude")
    assert drawn not in project.labels() and project.next()[0].key == drawn
    assert [(each.overlap, each.agreed) for each in project.team.agreements()] == [(1, 0)]
    tags = read_ris(project.export(tmp_path / "out.ris").path)[int(drawn) - 1]["keywords"]
    assert tags == ["alapp: undecided"]


def test_the_latest_goal_says_what_is_included_even_once_dropped(certified):
    project, _ = certified
    before = project.screening.flow().included
    project.set_goal(alapp.FindAll(["include", "exclude"]))
    project.set_goal(None)
    assert project.screening.flow().included > before and "No bound on the number" in report(project)


def test_the_report_says_that_records_came_after_the_audit(certified, tmp_path):
    project, _ = certified
    project.add(write_ris(tmp_path / "late.ris", record("A late record")))
    project.label(project.items.key(610), "exclude")
    assert "After this, 1 record was added" in report(project)


def test_reasons_and_decisions_come_back_in(review, tmp_path):
    project = review(record("One"), record("Two", "N1  - ASReview_relevant"))
    project.label("1", "exclude")
    project.add_label_set("exclusion reason").label("1", "Bridges")
    out = project.export(tmp_path / "out.ris").path
    assert review(source=out, label_column="label").screening.flow().reasons == {"Bridges": 1}
    assert review(source=out, classes=(), label_column="asreview_label").labels() == {"2": "relevant"}
