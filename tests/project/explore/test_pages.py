import numpy as np

import alapp
from alapp.acquire.coverage import look_alikes
from alapp.jobs.progress import Progress
from alapp.project.explore.draft import Grouping
from tests.samples import answer, blob_table, write_csv


def page(pages, lines=4, columns=6):
    return pages.offer(pages.choosing(lines, columns)(Progress()))


def test_items_that_the_features_cannot_tell_apart_fill_a_loose_page(table_project, monkeypatch):
    project, _ = table_project
    project.wait()
    monkeypatch.setattr(
        "alapp.project.explore.pages.look_alikes",
        lambda vectors, known, sizes: look_alikes(np.ones_like(vectors), np.ones_like(known), sizes),
    )
    [group] = page(project.pages).groups
    assert group.kind is Grouping.LOOSE and len(group.items) > 12


def test_a_chosen_strategy_or_a_price_per_label_gets_the_loops_own_questions(table_project):
    project, truth = table_project
    answer(project, truth, 12)
    pages = project.pages

    def follows_the_loop():
        project.wait()
        return set(page(pages).items) == {query.item for query in project.next(24)}

    assert not follows_the_loop()
    project.set_strategy("entropy")
    assert follows_the_loop()
    project.set_strategy("auto")
    project.set_costs(label=2)
    assert follows_the_loop()


def test_items_left_out_wait_until_nothing_else_is_left(tmp_path):
    blob_table(tmp_path / "t.csv", 30)
    with alapp.Project.create(tmp_path / "t.alapp", tmp_path / "t.csv") as project:
        project.wait()
        pages = project.pages
        pages.pass_over(range(20))
        assert sorted(page(pages).items) == list(range(20, 30))
        pages.pass_over(range(20, 30))
        assert len(page(pages).items) == 24


def test_exact_copies_are_shown_once(tmp_path):
    source = write_csv(tmp_path / "t.csv", [("x", "y"), (1, 2), (1, 2), (3, 4), (1, 2)])
    with alapp.Project.create(tmp_path / "t.alapp", source) as project:
        assert project.pages.distinct(np.array([3, 2, 0, 1])).tolist() == [3, 2]


def test_a_dispute_comes_without_a_suggestion(table_project, tmp_path):
    project, truth = table_project
    key = answer(project, truth, 12)[0]
    with alapp.Project.create(tmp_path / "other.alapp", tmp_path / "points.csv") as other:
        other.person = "colleague"
        other.label(key, next(name for name in "abc" if name != truth[key]))
    project.merge(tmp_path / "other.alapp")
    project.wait()
    [group] = page(project.pages).groups
    assert (group.kind, group.items) == (Grouping.LOOSE, (int(key) - 1,))
