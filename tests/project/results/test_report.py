import re
from html.parser import HTMLParser

import pytest

from alapp import AlappError, ErrorBound

HOSTILE = "<script>alert(1)</script> & {x} 裂纹"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = "|".join(self.texts)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.texts.append(data)


def report(work, tmp_path):
    work.project.exports.report(tmp_path / "report.html")
    return Page(tmp_path / "report.html")


def test_with_several_classes_it_counts_the_items_that_have_none(start, tmp_path):
    work = start()
    assert "any number of classes" not in report(work, tmp_path).text
    work.project.set_multiple(True)
    for key, names in enumerate([[], [], ["a", "b"]], 1):
        work.project.label(str(key), names)
    text = report(work, tmp_path).text
    assert re.search(r"None of these[|\s]+2[|\s]+0[|\s]+2\|", text) and "any number of classes" in text


def test_a_finished_project_is_described_in_full_and_user_text_stays_text(start, tmp_path):
    work = start(ErrorBound(0.05), seed=17)
    project = work.project
    project.set_costs(0.5, {("a", "b"): 9})
    sample = work.certify()
    answers = len(project.labels())
    project.classes.rename("a", HOSTILE)
    page = report(work, tmp_path)
    assert f"|All|{answers}|{400 - answers}|400|" in page.text
    assert f"|Blind, in an audit|{len(sample)}|" in page.text
    assert f"|Spent on labels|{answers / 2:.2f}|" in page.text
    assert f"“{HOSTILE}” items “b” costs|9|" in page.text
    for words in ("With 95% confidence", "|Seed|17|", "|Encoder|", "answers as right", "hypergeometric"):
        assert words in page.text
    assert page.tags.count("svg") == 2
    assert "script" not in page.tags
    assert not page.attributes & {"src", "href"}
    assert str(tmp_path) not in page.text


def test_confirmed_suggestions_are_told_apart(start, tmp_path):
    work = start()
    work.project.label("1", work.truth["1"])
    work.project.answers.give(dict.fromkeys(range(5, 9), "a"), method="grid", suggested=True, seconds=90)
    text = report(work, tmp_path).text
    assert "confirming suggestions|4|Singly, with no suggestion|1|" in text
    assert "1.5 minutes" in text


def test_an_empty_project_or_a_running_audit_makes_no_claim(start, tmp_path):
    work = start(ErrorBound(0.05))
    assert "makes no claim" in report(work, tmp_path).text
    sample = work.reach_audit()
    work.answer(sample[:9], wrongly=9)
    text = report(work, tmp_path).text
    assert "makes no claim" in text
    assert f"|{len(sample)}|Running|" in text
    [note] = work.project.export(tmp_path / "labels.csv", with_predictions=True).notes
    assert note.startswith(f"{len(sample) - 9} items are part of the running audit")


def test_the_page_names_its_language_and_spaces_its_sentences_to_suit(start, tmp_path, monkeypatch):
    work = start(rows=12)
    assert ". 12 items were left unlabeled." in report(work, tmp_path).text
    assert '<html lang="en">' in (tmp_path / "report.html").read_text(encoding="utf-8")
    monkeypatch.setattr(
        "alapp.core.text._translate", lambda text: "zh-CN" if text == "en" else re.sub(r"\.$", "。", text)
    )
    assert "。12 items were left unlabeled。" in report(work, tmp_path).text
    assert '<html lang="zh-CN">' in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_it_is_never_written_onto_the_data(start):
    work = start(rows=12)
    before = work.source.read_bytes()
    with pytest.raises(AlappError):
        work.project.exports.report(work.source)
    assert work.source.read_bytes() == before
