import pytest

from alapp.pool.reading import read_source
from alapp.pool.sync.updating import append, rescan
from tests.pool.as_read import said

RIS = """Provider: A Publisher
Content: text/plain

TY  - JOUR
TI  - Owls
AU  - Ames, Jo
AU  - Lind, Bo
AB  - They hunt at night,
  and rest by day.

KW  - birds
night
UR  - https://example.org/a;b
N1  - First note
N1  - Second note,
wrapped
ZZ  - A tag of their own
T2  - Field Notes
ER  -

2.
TY  - CHAP
T1  - Larks
N2  - They sing.
Y1  - 2019//
ER  -
"""
MEDLINE = """
PMID- 11
TI  - Sleep in
      swifts
AB  - They doze.
      AIM - none.
FAU - Okoro, Cy
AU  - Okoro C
AD  - A long
      address
AD  - Another
MH  - Birds

PMID- 12
BTI - A book of terns
"""
TAGGED = """FN Web of Science
VR 1.0
PT J
AU Ames, J
   Lind, B
TI Where rooks
   roost
AB In elms.
UT WOS:1
ER

EF
"""


@pytest.mark.parametrize(("name", "encoding"), [("a.ris", "utf-8-sig"), ("a.txt", "utf-16")])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_ris_keeps_every_field(saved, name, encoding, ending):
    pool = read_source(saved(RIS.replace("\n", ending), encoding, name))
    owls, larks = ({name: cell for name, cell in row.items() if cell} for row in pool.cells.to_pylist())
    assert owls == {
        "original_tags": "journal=T2",
        "title": "Owls",
        "abstract": "They hunt at night, and rest by day.",
        "keywords": "birds\nnight",
        "authors": "Ames, Jo\nLind, Bo",
        "journal": "Field Notes",
        "type_of_reference": "JOUR",
        "urls": "https://example.org/a;b",
        "notes": "First note\nSecond note, wrapped",
        "ZZ": "A tag of their own",
    }
    assert larks == {
        "original_tags": "title=T1 abstract=N2 year=Y1",
        "title": "Larks",
        "abstract": "They sing.",
        "year": "2019//",
        "type_of_reference": "CHAP",
    }
    learned = [(column.name, column.role) for column in pool.columns if column.learned]
    assert learned == [("title", "text"), ("abstract", "text"), ("keywords", "text")]


def test_a_record_without_its_end_is_kept_apart(saved):
    pool = read_source(saved("TY  - JOUR\nTI  - One\nTY  - JOUR\nTI  - Two\n", name="a.ris"))
    assert pool.cells["title"].to_pylist() == ["One", "Two"]
    assert "line 3" in said(pool)


@pytest.mark.parametrize("name", ["a.nbib", "pubmed-set.txt"])
def test_medline(saved, name):
    cells = read_source(saved(MEDLINE, name=name)).cells.to_pydict()
    assert cells["title"] == ["Sleep in swifts", "A book of terns"]
    assert cells["abstract"] == ["They doze. AIM - none.", None]
    assert (cells["pmid"], cells["author_address"][0]) == (["11", "12"], "A long address\nAnother")


def test_web_of_science_plain_text(saved):
    assert read_source(saved(TAGGED, "utf-8-sig", "savedrecs.txt")).cells.to_pylist() == [
        {
            "title": "Where rooks roost",
            "abstract": "In elms.",
            "authors": "Ames, J\nLind, B",
            "PT": "J",
            "UT": "WOS:1",
        }
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_web_of_science_table(saved, encoding):
    text = 'PT\tTI\tVL\tUT\r\nJ\t"Tame" crows\t4\tWOS:1\t\r\nJ\tWild crows\t\tWOS:2\t\r\n'
    pool = read_source(saved(text, encoding, "savedrecs.txt"))
    assert pool.cells["TI"].to_pylist() == ['"Tame" crows', "Wild crows"]
    assert [column.name for column in pool.columns if column.learned] == ["TI"]


def test_searches_in_several_databases_are_one_pool(saved, tmp_path):
    first = read_source(saved(RIS, name="1.ris"))
    added = append(first, saved(MEDLINE, name="2.txt")).pool
    saved(TAGGED, name="3.txt")
    titles = ["Owls", "Larks", "Sleep in swifts", "A book of terns", "Where rooks roost"]
    assert added.cells["title"].to_pylist() == titles[:4]
    assert read_source(tmp_path).cells["title"].to_pylist() == titles


def test_a_watched_file_gives_only_whole_records(saved):
    pool = read_source(saved(RIS, name="a.ris"))
    saved(RIS + "TY  - JOUR\nTI  - Wrens\nER  -\nTY  - JOUR\nTI  - Half\n", name="a.ris")
    update = rescan(pool, settled_only=True)
    assert (update.changes.added, update.pool.cells["title"][2].as_py()) == (("3",), "Wrens")
