import random

import pytest

import alapp
from alapp.core.sources import ReadOptions
from alapp.core.words import finder
from alapp.jobs.progress import Progress
from alapp.pool.reading import read_source
from alapp.project.explore.search import Search
from alapp.project.explore.search_syntax import BadSearch, parse, unknown_column, wanted_words
from tests.samples import write_csv

ROWS = [
    ("remark", "unit price", "seen", "city", "secret"),
    ("ACE inhibitors in heart\nfailure of the old", "1.200,5", "31.01.2024 14:05", "Zürich", "1"),
    ("A placebo for rats, with p < 0.05 as f(x) says", "90", "01.02.2024", "new york", "2"),
    ("The failure of a heart in mice is common :)", "", "15.12.2023", "", "3"),
    ("焊缝有裂纹ACE检查 and a randomised trial of it", "500", "", "Évian", "4"),
    ('A 5" pipe OR nothing at all was found there', "7,25", "02.03.2025", "New York", "5"),
]


@pytest.fixture
def found(tmp_path):
    roles = {"unit price": "number", "seen": "date", "city": "category"}
    source = write_csv(tmp_path / "t.csv", ROWS)
    pool = read_source(source, ReadOptions(roles=roles, ignore=("secret",)))
    with alapp.Project.from_pool(tmp_path / "t.alapp", pool, scratch=True) as project:
        project.answers.set_note(2, "ask the vet")

        def keys(text="", **sorting):
            items = project.explorer.search(Search(text, **sorting), None)(Progress())
            return "".join(map(project.items.key, items))

        yield keys


def test_operators_phrases_and_comparisons(found):
    wanted = {
        "heart failure": "13",
        '"heart failure"': "1",
        "“heart fail*": "1",
        "ace": "124",
        '"ace"': "14",
        '"裂纹"': "4",
        '"the vet"': "3",
        "random*": "4",
        "rats OR mice": "23",
        "rats or mice": "",
        "NOT heart": "245",
        "heart AND NOT mice": "1",
        "heart mice OR rats": "23",
        "heart (mice OR rats)": "3",
        "NOT(rats OR mice)": "145",
        "（裂纹 OR rats）": "24",
        "unit price > 500": "1",
        '"Unit Price">=500': "14",
        "unit price < 7,5 OR rats": "25",
        "(unit price <= 90)": "25",
        "unit price = 1200,50": "1",
        "unit price != 90": "1345",
        'unit price = ""': "3",
        "seen = 2024-01-31": "1",
        "seen > 31.01.2024": "25",
        'seen > "2024-01-31 12:00"': "125",
        "seen = 2024": "12",
        "seen <= 2024-01": "13",
        'city = "new york"': "25",
        "city = york": "",
    }
    assert {text: found(text) for text in wanted} == wanted


def test_ordinary_text_keeps_its_meaning(found):
    wanted = {":)": "3", "f(x)": "2", '5"': "5", "p < 0.05": "2", "OR": "125", '"': "5", "secret > 0": ""}
    assert {text: found(text) for text in wanted} == wanted
    assert unknown_column("rats p < 0.05", ["price"]) == unknown_column("p<0.05", []) == "p"
    assert unknown_column("price < 5", ["price"]) == ""


def test_a_broken_search_says_what_to_change(found):
    for text, message in {
        "rats OR": "word is missing",
        "(rats OR mice": "no partner",
        "seen >": "Type a value",
        "seen > soon": "not a date",
        "unit price > much": "not a number",
        "city > 5": "no numbers",
        "NOT " * 2000 + "a": "too many",
    }.items():
        with pytest.raises(BadSearch, match=message):
            found(text)


def test_nothing_that_is_typed_breaks_it(found):
    signs = [*'()"*<=\\[ ', " ", "OR", "NOT", "city", "seen", "unit price", "a", "裂", "2024", "é", "-", "¨"]
    rng, answered = random.Random(0), 0
    for _ in range(400):
        text = "".join(rng.choices(signs, k=rng.randint(1, 7)))
        try:
            answered += set(found(text)) <= set("12345")
        except BadSearch:
            continue
        if words := wanted_words(parse(text, ROWS[0])):
            assert not words.fullmatch("")
    assert answered > 300


def test_sorting_goes_by_kind_with_blanks_last(found):
    wanted = {"unit price": ("52413", "14253"), "seen": ("31254", "52134"), "city": ("42513", "12543")}
    for column, orders in wanted.items():
        assert (found(column=column), found(column=column, descending=True)) == orders
    assert found(column="secret", descending=True) == "12345"


def test_only_wanted_words_are_marked():
    words = wanted_words(parse('("ace" OR fail) NOT rats', []))
    assert words.findall("ACE placebo failure rats") == ["ACE", "fail"]


def test_keywords_are_whole_words_in_any_script():
    words = finder(["rat", "random*", "in vitro", "裂纹", "C++", "café", "*"])
    text = "Rat rate brat Randomised pseudorandom in\nvitro 有裂纹的 用rat做 C++ cafe\u0301 *"
    assert words.findall(text) == ["Rat", "Randomised", "in\nvitro", "裂纹", "rat", "C++", "cafe\u0301"]
