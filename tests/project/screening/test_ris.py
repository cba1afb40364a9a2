from dataclasses import replace

import pytest

import alapp
from alapp.cli.main import run
from alapp.pool.reading import read_source
from tests.project.screening.records import read_ris, record, review_records, write_ris

ODD = """TY  - CHAP
T1  - Über Eulen: 猫头鹰 <i>in</i> =β
A1  - Ames, Jo
A1  - Lind, Bo
N2  - They hunt at night,
and rest by day.
Y1  - 2019//
T2  - A book
KW  - birds
KW  - night
UR  - https://example.org/a
N1  - First note
N1  - Second note
ZZ  - Their own
ZZ  - And again
LB  - shelf 3
ER  -

"""
MEDLINE = """PMID- 11
TI  - Sleep in
      swifts
LID - S01 [pii]
LID - 10.1000/swift [doi]
AB  - They doze.
FAU - Okoro, Cy
AU  - Okoro C
DP  - 2020 Mar
PG  - 1-9
JT  - Bird Study
MH  - Birds
OT  - sleep
GR  - A grant
IS  - 1234-5678 (Print)
IP  - 4

PMID- 12
BTI - A book of terns
AU  - Lind B
"""


def exported(project, name="out.ris", **options):
    return read_ris(project.export(project.path.parent / name, **options).path)


def test_every_field_goes_back_out_under_its_own_tag(review):
    project = review(ODD, record("Plain", "JO  - Ibis", "JF  - Ibis", "AU  - Roe, Al", "DO  - 10.1000/1"))
    before = read_ris(project.data.pool.source)
    project.data.pool.source.unlink()
    after = exported(project)
    for entry in after:
        assert (entry["keywords"].pop(), entry["notes"].pop(0)) == (
            "alapp: not screened",
            "ASReview_not_seen",
        )
    assert [{name: value for name, value in entry.items() if value} for entry in after] == before


def test_medline_becomes_ris_and_loses_nothing(review, tmp_path):
    (tmp_path / "p.nbib").write_text(MEDLINE)
    article, book = exported(review(source=tmp_path / "p.nbib"))
    assert {"AU: Okoro C", "GR: A grant", "LID: S01 [pii]"} < set(article.pop("notes")[1].split(" | "))
    assert article == {
        "type_of_reference": "JOUR",
        "title": "Sleep in swifts",
        "abstract": "They doze.",
        "authors": ["Okoro, Cy"],
        "keywords": ["sleep", "Birds", "alapp: not screened"],
        "doi": "10.1000/swift",
        "year": "2020",
        "date": "2020 Mar",
        "journal_name": "Bird Study",
        "accession_number": "11",
        "start_page": "1-9",
        "issn": "1234-5678 (Print)",
        "number": "4",
    }
    assert (book["type_of_reference"], book["authors"]) == ("BOOK", ["Lind B"])


def test_only_people_decide_and_a_round_trip_changes_nothing(review, tmp_path):
    records, truth = review_records(40)
    project = review(*records)
    answered = {key: truth[key] for key in ("1", "2", "3", "9")}
    for key, name in answered.items():
        project.label(key, name)
    project.skip("4")
    first = exported(project, with_predictions=True)
    assert [entry["notes"][0] for entry in first[:2]] == ["ASReview_relevant", "ASReview_irrelevant"]
    assert [entry["keywords"] for entry in first[:2]] == [["alapp: include"], ["alapp: exclude"]]
    assert first[3]["keywords"] == ["alapp: undecided"]
    for entry in first[4:8]:
        assert (entry["notes"][0], entry["keywords"]) == ("ASReview_not_seen", ["alapp: not screened"])
    assert "(model, confidence 0." in first[5]["notes"][1]
    assert first[16]["keywords"] == ["alapp: not screened", "alapp: to be read"]

    again = review(source=tmp_path / "out.ris", label_column="label")
    assert again.labels() == answered
    assert not any("alapp" in cell for item in range(40) for _, cell in again.data.pool.row(item))
    again.label("1", "exclude")
    second = exported(again, "again.ris")
    assert second[0]["notes"] == ["ASReview_irrelevant", "alapp: label: exclude (human)"]
    assert second[1]["notes"] == ["ASReview_irrelevant", "alapp: label: exclude (imported)"]
    assert second[5] == first[5] | {"notes": ["ASReview_not_seen"]}


def test_a_decision_from_asreview_stays_until_someone_decides_here(review):
    project = review(*(record(title, "N1  - <p>ASReview_relevant</p>") for title in ("One", "Two")))
    project.label("1", "exclude")
    one, two = exported(project)
    assert one["notes"] == ["ASReview_irrelevant", "alapp: label: exclude (human)"]
    assert two["notes"] == ["<p>ASReview_relevant</p>"]


def test_asreview_gets_no_decision_until_it_is_known_what_is_sought(review, tmp_path):
    project = review(record("One"), record("Two"), classes=["owl;s\nER  - ", "other"])
    project.label("1", project.classes.names[0])
    assert "ASReview" in project.export(tmp_path / "out.ris").notes[0]
    assert "ASReview" not in (tmp_path / "out.ris").read_text()
    project.set_goal(alapp.FindAll(project.classes.names[:1]))
    one, _ = exported(project)
    assert (one["notes"][0], one["keywords"]) == ("ASReview_relevant", ["alapp: owl,s ER -"])


def test_a_table_is_refused_and_so_is_writing_over_the_source(review, tmp_path):
    (tmp_path / "t.csv").write_text("title,pmid\nOne,1\nTwo,2\n")
    with pytest.raises(alapp.AlappError, match="came from RIS"):
        review(source=tmp_path / "t.csv").export(tmp_path / "out.ris")
    source = write_ris(tmp_path / "in.ris", record("One"))
    with pytest.raises(alapp.AlappError):
        review(source=source).export(source)


def test_the_commands_merge_duplicates_and_export(review, tmp_path, capsys):
    project = review(record("Owls hunt voles"), record("OWLS HUNT VOLES.", "DO  - 10.1000/1"), record("Two"))
    project.close()
    assert run(["duplicates", str(project.path), "--merge"]) == 0
    assert "* 1 and 2: Same title" in capsys.readouterr().out
    assert run(["export", str(project.path), str(tmp_path / "out.ris")]) == 0
    assert [entry.get("doi") for entry in read_ris(tmp_path / "out.ris")] == ["10.1000/1", None]


def test_a_rescan_brings_the_original_tags_to_a_project_that_lacks_them(tmp_path):
    pool = read_source(write_ris(tmp_path / "old.ris", ODD, record("Plain")))
    columns = tuple(column for column in pool.columns if column.name != "original_tags")
    pool = replace(pool, columns=columns, cells=pool.cells.drop_columns("original_tags"))
    with alapp.Project.from_pool(tmp_path / "old.alapp", pool) as project:
        project.label("1", "include")
        assert exported(project)[0]["title"].startswith("Über")
        assert (project.rescan().changed, project.labels()) == ((), {"1": "include"})
        assert exported(project)[0]["primary_title"].startswith("Über")
