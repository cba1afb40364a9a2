"""Most likely first, through real projects."""

from dataclasses import replace

import numpy as np
import pytest

from alapp import AlappError, FindAll, MissBound, Project
from alapp.core.sources import ReadOptions
from alapp.features.text import pool_words
from alapp.pool.reading import read_source
from tests.project.work import Work
from tests.samples import colour_images, write_csv

pytestmark = pytest.mark.filterwarnings("ignore::alapp.core.errors.SimpleFeaturesWarning")


@pytest.fixture
def papers(start, tmp_path):
    """200 texts of random words. Every twentieth ends in a phrase, or has a high number beside it."""

    def open_papers(phrase="randomised aspirin trial", **options):
        rng, space = np.random.default_rng(0), " " * phrase.isascii()
        words = ["".join(rng.choice(list("abdefghklprstu"), 6)) for _ in range(300)]
        words = words if space else [chr(0x4E00 + number) for number in range(300)]
        rows = [
            (space.join([*rng.choice(words, 60), *[phrase] * 3 * (n % 20 == 0)]), rng.normal())
            for n in range(200)
        ]
        if not phrase:
            rows = [(text, dose + 20 * (n % 20 == 0)) for n, (text, dose) in enumerate(rows)]
        source = write_csv(tmp_path / "papers.csv", [("abstract", "dose"), *rows])
        truth = {str(n + 1): "out" if n % 20 else "in" for n in range(200)}
        return start(source=source, truth=truth, classes=["out", "in"], **options)

    return open_papers


def next_classes(work, count):
    work.project.wait()
    return [work.truth[query.key] for query in work.project.next(count)]


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("phrase", ["randomised aspirin trial", "阿司匹林随机试验"])
def test_known_examples_are_enough_to_start(papers, monkeypatch, phrase, large):
    if large:
        monkeypatch.setattr(pool_words, "MOST_COMPARED_IN_FULL", 10)
    work = papers(phrase)
    work.project.set_strategy("most-likely", classes=["in"])
    work.project.label("1", "in")
    work.project.label("21", "in")
    assert next_classes(work, 8) == ["in"] * 8
    assert "likeliest" in work.project.next(1)[0].reason


@pytest.mark.parametrize("large", [False, True])
def test_a_description_is_enough_to_start(papers, monkeypatch, large):
    if large:
        monkeypatch.setattr(pool_words, "MOST_COMPARED_IN_FULL", 10)
    work = papers()
    classes = work.project.classes
    classes.edit(replace(classes.named("in"), description="Trials of aspirin"))
    work.project.set_goal(FindAll(["in"]))
    assert next_classes(work, 10) == ["in"] * 10


def test_a_column_beside_the_text_can_tell_the_class(papers):
    work = papers("")
    work.project.set_strategy("most-likely", classes=["in"])
    for key in ("1", "21", "41", "2", "3"):
        work.project.label(key, work.truth[key])
    work.until(lambda: len(work.project.labels()) >= 30, batch=5)
    assert list(work.project.labels().values()).count("in") == 10


def test_words_are_read_only_once_a_class_is_sought(papers, monkeypatch):
    fits, fit = [], pool_words.fit_vocabulary
    monkeypatch.setattr(pool_words, "fit_vocabulary", lambda texts: fits.append(1) or fit(texts))
    work = papers()
    work.project.label("1", "in")
    work.until(lambda: len(work.project.labels()) > 20)
    assert not fits
    work.project.set_strategy("most-likely", classes=["in"])
    work.until(lambda: len(work.project.labels()) > 60)
    assert fits == [1]


def test_pictures_like_a_known_one_come_first(start, tmp_path):
    truth = colour_images(tmp_path / "squares")
    work = start(source=tmp_path / "squares", truth=truth, classes=sorted(set(truth.values())))
    work.project.set_strategy("most-likely", classes="red")
    work.project.label(next(key for key in truth if truth[key] == "red"), "red")
    assert next_classes(work, 10) == ["red"] * 10


@pytest.mark.parametrize("goal", [FindAll(["crack"]), MissBound(["crack"], 0.1)])
def test_a_goal_of_finding_asks_most_likely_first_under_auto(parts, goal):
    work = parts(goal)
    work.project.label("1", "crack")
    assert next_classes(work, 20) == ["crack"] * 20


def test_with_several_classes_an_item_any_sought_one_counts(start):
    work = start(multiple=True)
    work.project.set_strategy("most-likely", classes=["a", "b"])
    for key in list(work.truth)[:12]:
        work.project.label(key, [work.truth[key]])
    assert "c" not in next_classes(work, 60)


def test_with_no_classes_a_survey_picks_the_rarest_and_keeps_to_it(parts):
    work = parts(None)
    work.project.set_strategy("most-likely")
    assert work.project.sought == ()
    work.until(lambda: len(work.project.labels()) >= 50, batch=10)
    assert list(work.project.labels().values()).count("crack") == 30
    assert work.project.sought == ("crack",)


def test_the_classes_follow_renames_merges_and_a_later_goal(start):
    work = start()
    project = work.project
    project.set_strategy("most-likely", classes=["a"])
    project.classes.rename("a", "first")
    project.classes.merge("first", "b")
    assert work.reopen().strategy_options == {"classes": ["b"]}
    work.project.set_goal(FindAll(["c"]))
    assert work.project.sought == ("c",)


@pytest.mark.parametrize("options", [{"classes": ["absent"]}, {"classes": 3}, {"targets": [1]}])
def test_wrong_options_change_nothing(start, options):
    project = start().project
    with pytest.raises(AlappError):
        project.set_strategy("most-likely", **options)
    assert project.settings.strategy == "auto"


@pytest.mark.parametrize("texts", [["one two"], ["aa bb", "cc dd", "", "?!"], ["same text"] * 30])
def test_a_pool_with_next_to_no_words_is_read_to_the_end(tmp_path, texts):
    source = write_csv(tmp_path / "few.csv", [("text", "id"), *((text, "x") for text in texts)])
    pool = read_source(source, ReadOptions(roles={"text": "text", "id": "ignored"}))
    with Project.from_pool(tmp_path / "few.alapp", pool, classes=["out", "in"], scratch=True) as project:
        project.set_goal(FindAll(["in"]))
        project.label("1", "in")
        Work(project, dict.fromkeys(map(str, range(1, 31)), "out"), source).finish(batch=1)
        assert project.goals.still_to_find() == 0
