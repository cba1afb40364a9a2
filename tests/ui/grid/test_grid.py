import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

import alapp
from alapp.core.errors import NotSaved
from alapp.core.goals.costs import Budget
from alapp.project.explore.draft import Grouping
from alapp.project.state.ledger import State
from alapp.ui.grid.view import GridView
from tests.samples import COLOURS, answer, blob_table, colour_images

Key, Modifier = Qt.Key, Qt.KeyboardModifier


class Bench:
    """The grid in the real window, worked through the window's own input."""

    def __init__(self, qtbot, window, project, truth, page=None):
        self.qtbot, self.window, self.project, self.truth = qtbot, window, project, truth
        self.page = page or window.show_project(project)
        self.live = self.page.live
        self.view = self.page.show_view(GridView)
        self.listing = self.view.listing
        self.settle()

    @property
    def draft(self):
        return self.listing.draft

    def settle(self):
        self.qtbot.wait(20)
        self.qtbot.waitUntil(lambda: not self.view.pager.is_waiting and bool(self.listing.seen))
        self.qtbot.waitUntil(lambda: len(self.listing.seen) >= min(len(self.listing.items), self.in_view))

    @property
    def in_view(self):
        return self.listing.lines_in_view * self.listing.shape.columns

    def open(self, items):
        self.live.grid_requested.emit(np.array(items))
        self.settle()

    def press(self, key, modifier=Modifier.NoModifier):
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def at(self, item, part="body"):
        parts = self.listing.delegate.parts(self.listing.cell(self.draft.items.index(item)))
        return self.listing.viewport().mapTo(self.window, getattr(parts, part).center())

    def point(self, item, part="body"):
        QTest.mouseMove(self.window.windowHandle(), self.at(item, part))

    def click(self, item, part="body", modifier=Modifier.NoModifier):
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, modifier, self.at(item, part))

    def true_class(self, item):
        return self.project.classes.named(self.truth[self.project.items.key(item)])

    def other_class(self, item):
        return next(each for each in self.project.classes if each.id != self.draft.class_of(item))

    def label(self, item):
        return self.project.items.label(item)

    def confirm(self):
        self.qtbot.waitUntil(self.view.confirm_button.isEnabled)
        self.press(Key.Key_Return)


@pytest.fixture
def start(qtbot, window, tmp_path):
    def make(kind="images", answered=0, count=200, prepare=lambda project: None):
        source = tmp_path / ("pictures" if kind == "images" else "rows.csv")
        truth = colour_images(source, count) if kind == "images" else blob_table(source, count)
        classes = COLOURS if kind == "images" else "abc"
        project = alapp.Project.create(tmp_path / "grid.alapp", source, classes=list(classes))
        answer(project, truth, answered)
        prepare(project)
        project.wait()
        return Bench(qtbot, window, project, truth)

    return make


@pytest.mark.parametrize("kind", ["images", "table"])
def test_an_empty_project_is_labeled_with_one_key_a_group_and_one_a_page(start, kind):
    bench = start(kind)
    groups = bench.draft.groups
    assert {group.kind for group in groups} == {Grouping.LOOK_ALIKES}
    for group in groups:
        bench.press(bench.true_class(group.items[0]).key)
    first_page = len(bench.draft.items)
    bench.confirm()
    bench.settle()
    assert {group.kind for group in bench.draft.groups} == {Grouping.SUGGESTED}
    second_page = len(bench.draft.items)
    bench.confirm()
    labels = bench.project.labels()
    assert len(labels) == first_page + second_page > 4 * len(groups)
    assert all(bench.truth[key] == name for key, name in labels.items())


def test_a_page_is_one_step_that_shares_its_time_and_comes_back_with_its_fixes(start, monkeypatch):
    bench = start(answered=12)
    items, odd, unsure = bench.draft.items, bench.draft.items[3], bench.draft.items[7]
    fix = bench.other_class(odd)
    bench.point(odd)
    bench.press(fix.key)
    bench.click(unsure, "tick")
    monkeypatch.setattr(bench.live.clock, "take", lambda: 30.0)
    bench.confirm()
    step = bench.project.answers.to_undo
    assert set(step.items) == set(items) - {unsure}
    assert bench.label(odd) == fix
    assert [event.seconds for event in step.events] == pytest.approx([30 / len(step.items)] * len(step.items))
    assert all(e.method == "grid" and e.suggested and e.predicted_class for e in step.events)
    bench.settle()
    assert not set(bench.draft.items) & set(items)

    bench.press(Key.Key_Z, Modifier.ControlModifier)
    assert len(bench.project.labels()) == 12
    assert bench.draft.items == items and bench.draft.class_of(odd) == fix.id
    bench.press(Key.Key_Y, Modifier.ControlModifier)
    assert bench.label(odd) == fix and odd not in bench.draft.items


def test_a_page_that_undo_brings_back_does_not_drop_the_fixes_on_the_next(start):
    bench = start(answered=12)
    first = bench.draft.items
    bench.confirm()
    bench.settle()
    odd = bench.draft.items[0]
    fix = bench.other_class(odd)
    bench.point(odd)
    bench.press(fix.key)
    bench.page.undo()
    assert bench.draft.items[: len(first)] == first and bench.draft.class_of(odd) == fix.id


def test_undo_takes_back_an_unconfirmed_fix_before_any_answer(start):
    bench = start("table", answered=12)
    bench.press(Key.Key_Down)
    bench.press(Key.Key_Down, Modifier.ShiftModifier)
    bench.press(bench.other_class(bench.draft.items[0]).key)
    assert all(bench.draft.class_of(item) != bench.true_class(item).id for item in bench.draft.items[:2])
    bench.press(Key.Key_Z, Modifier.ControlModifier)
    assert not bench.draft.is_touched and len(bench.project.labels()) == 12


def test_a_heading_renames_its_group_but_not_the_fixes_in_it(start):
    bench = start(answered=12)
    group = bench.draft.groups[0]
    second, third = (each for each in bench.project.classes if each.id != group.class_id)
    bench.point(group.items[2])
    bench.press(second.key)
    bench.point(group.items[0], "tag")
    bench.press(third.key)
    bench.confirm()
    assert [bench.label(item) for item in group.items[:4]] == [third, third, second, third]


def test_the_mouse_alone_selects_fixes_and_confirms(start, qtbot):
    bench = start(answered=12)
    items, screen = bench.draft.items, bench.window.windowHandle()
    fix = bench.other_class(items[0])
    QTest.mousePress(screen, Qt.MouseButton.LeftButton, pos=bench.at(items[0]))
    bench.point(items[2])
    QTest.mouseRelease(screen, Qt.MouseButton.LeftButton, pos=bench.at(items[2]))
    bench.click(items[1], modifier=Modifier.ControlModifier)
    qtbot.mouseClick(bench.view.answers.buttons.buttons[fix.name], Qt.MouseButton.LeftButton)
    qtbot.waitUntil(bench.view.confirm_button.isEnabled)
    qtbot.mouseClick(bench.view.confirm_button, Qt.MouseButton.LeftButton)
    assert [bench.label(item) for item in items[:3]] == [fix, bench.true_class(items[1]), fix]


def test_the_menu_skips_an_item_and_leaves_the_page_up(start):
    bench = start(answered=12)
    first, *rest = bench.draft.items
    bench.click(first)
    bench.listing.menu_requested.emit(bench.at(first))
    menu = bench.view.findChild(QMenu)
    next(action for action in menu.actions() if action.text().startswith("Skip")).trigger()
    menu.close()
    assert bench.project.items.state(first) == State.SKIPPED
    assert bench.draft.items == rest


def test_the_menu_gives_a_class(start):
    bench = start(answered=12)
    first = bench.draft.items[0]
    fix = bench.other_class(first)
    bench.click(first)
    bench.listing.menu_requested.emit(bench.at(first))
    menu = bench.view.findChild(QMenu)
    next(action for action in menu.actions() if action.text().startswith(fix.name)).trigger()
    menu.close()
    assert bench.draft.class_of(first) == fix.id


def test_items_that_were_never_in_view_are_not_confirmed(start):
    bench = start(answered=12)
    items = bench.draft.items
    # A touched page keeps its items when they grow, and showing it anew forgets what was seen.
    bench.click(items[0], "tick")
    bench.click(items[0], "tick")
    bench.listing.set_draft(bench.draft)
    bench.view.sizes.slider.setValue(4)
    bench.settle()
    in_view = items[: bench.in_view]
    bench.confirm()
    assert len(in_view) < len(items) / 2
    assert bench.project.answers.to_undo.items == in_view
    assert bench.draft.items == items[len(in_view) :]


def test_a_picture_that_cannot_be_read_gets_no_answer_and_does_not_hold_up_the_page(start, tmp_path):
    bench = start(answered=12)
    broken, *others = (item for item in range(199, 0, -1) if bench.label(item) is None)
    (tmp_path / "pictures" / bench.project.items.key(broken)).write_bytes(b"cut off")
    bench.live.thumbnails.forget()
    bench.live.grid_requested.emit(np.array([broken, *others[:3]]))
    bench.qtbot.waitUntil(
        lambda: bench.listing.seen == set(others[:3]) and bench.listing.delegate.is_unreadable(broken)
    )
    bench.confirm()
    assert bench.label(broken) is None and all(map(bench.label, others[:3]))
    assert bench.view.pager.page.chosen is None


def test_a_second_enter_does_not_confirm_the_next_page_unseen(start, monkeypatch):
    monkeypatch.setattr("alapp.ui.grid.view._DEBOUNCE_MS", 60_000)
    bench = start("table", answered=12)
    bench.press(Key.Key_Return)
    assert len(bench.project.labels()) == 12


def test_a_new_ranking_or_class_name_leaves_the_page_alone(start):
    bench = start("table", answered=12)
    draft = bench.draft
    bench.live.attempt(lambda: bench.project.classes.rename("a", "<b>&"))
    with bench.qtbot.waitSignal(bench.live.ranked):
        bench.project.wait()
    assert bench.draft is draft
    bench.confirm()
    assert "<b>&" in {bench.label(item).name for item in draft.items}


def test_fixes_survive_a_merge_of_classes(start):
    bench = start("table", answered=12)
    odd = bench.draft.groups[0].items[0]
    bench.point(odd)
    bench.press("3")
    bench.live.attempt(lambda: bench.project.classes.merge("b", "a"))
    bench.settle()
    bench.confirm()
    assert bench.label(odd).name == "c"


def test_chosen_items_open_and_standing_answers_are_not_given_twice(start):
    bench = start(answered=12)
    loop_page, odd = bench.draft.items, bench.draft.items[0]
    bench.point(odd)
    bench.press((fix := bench.other_class(odd)).key)
    answered = bench.project.snapshot.answered[:2].tolist()
    fresh = [item for item in range(200) if bench.label(item) is None and item not in loop_page][:5]
    bench.open([*answered, *fresh])
    changed = bench.other_class(answered[0])
    bench.point(answered[0])
    bench.press(changed.key)
    bench.confirm()
    assert set(bench.project.answers.to_undo.items) == {answered[0], *fresh}
    assert bench.label(answered[0]) == changed
    assert set(bench.draft.items) == set(loop_page) and bench.draft.class_of(odd) == fix.id


def test_a_long_selection_is_paged_without_gaps(start):
    bench = start("table", answered=12)
    bench.open(range(50))
    pages = [set(bench.draft.items)]
    while bench.view.pager.page.end < 50:
        bench.press(Key.Key_PageDown)
        pages.append(set(bench.draft.items))
    assert sorted(item for page in pages for item in page) == list(range(50))
    bench.press(Key.Key_PageUp)
    assert set(bench.draft.items) == pages[-2]
    bench.press(Key.Key_Escape)
    assert bench.view.pager.page.chosen is None


def test_the_budget_cuts_the_page_and_then_says_so(start, messages):
    bench = start("table", 12, prepare=lambda project: project.set_costs(budget=Budget(17, "labels")))
    assert len(bench.draft.items) == 5
    bench.confirm()
    bench.qtbot.waitUntil(lambda: "budget" in bench.listing.empty_text)
    bench.open(range(30, 40))
    messages.accept = False
    bench.confirm()
    assert "over the budget" in messages[-1] and len(bench.project.labels()) == 17


def test_an_audit_is_answered_without_suggestions(start):
    def begin_audit(project):
        project.set_goal(alapp.ErrorBound(0.1))
        project.wait()
        project.next()

    bench = start("table", 60, count=1500, prepare=begin_audit)
    hidden = set(bench.project.model.hidden.tolist())
    assert hidden >= set(bench.draft.items)
    bench.open([*list(hidden)[:3], *(item for item in range(10) if item not in hidden)])
    assert all((bench.draft.class_of(item) is None) == (item in hidden) for item in bench.draft.items)
    bench.press(Key.Key_Escape)
    while bench.project.certificate() is None:
        bench.settle()
        assert [group.kind for group in bench.draft.groups] == [Grouping.AUDITED]
        assert not bench.draft.confidences
        for item in bench.draft.items:
            bench.press(bench.true_class(item).key)
        bench.confirm()
        assert all(e.method == "audit" and not e.suggested for e in bench.project.answers.to_undo.events)
    bench.qtbot.waitUntil(lambda: "goal is reached" in bench.listing.empty_text)


def test_a_page_that_cannot_be_saved_stays_up(start, monkeypatch, messages):
    bench = start("table", answered=12)
    draft = bench.draft

    def refuse(*_):
        raise NotSaved("The disk is full.")

    monkeypatch.setattr("alapp.project.state.log.append_step", refuse)
    bench.confirm()
    assert messages == ["The disk is full."] and bench.view.pager.page.draft is bench.draft is draft


def test_fixes_are_on_disk_before_the_page_is_confirmed(start, qtbot, window, tmp_path):
    bench = start("table", answered=12)
    item, items = bench.draft.items[2], set(bench.draft.items)
    fix = bench.other_class(item)
    bench.point(item)
    bench.press(fix.key)
    as_after_a_crash = alapp.Project.open(bench.project.path.copy(tmp_path / "crashed.alapp"))
    assert window.show_project(as_after_a_crash).tabs.currentIndex() == 1
    again = Bench(qtbot, window, as_after_a_crash, bench.truth, window.page)
    assert (set(again.draft.items), again.draft.class_of(item)) == (items, fix.id)
    again.confirm()
    assert again.label(item) == fix and not as_after_a_crash.pages.kept_fixes().items


def test_imported_labels_that_a_goal_asks_about_are_confirmed_like_suggestions(start):
    def import_all(project):
        project.data.import_labels(dict.fromkeys(range(12), "a"))
        project.set_goal(alapp.ErrorBound(0.05))

    bench = start("table", count=12, prepare=import_all)
    bench.confirm()
    bench.qtbot.waitUntil(lambda: bench.project.certificate() is not None)
    assert bench.project.status().imported == 0


def test_resting_on_a_thumbnail_magnifies_it_without_covering_it(start):
    bench = start()
    item, preview = bench.draft.items[5], bench.listing.preview
    # Qt drops a move to where the pointer was left, even by an earlier test.
    bench.point(bench.draft.items[0])
    bench.point(item)
    bench.qtbot.waitUntil(preview.isVisible)
    thumbnail = bench.listing.parts(5).outline
    assert preview.width() > 2 * thumbnail.width() and not preview.geometry().intersects(thumbnail)
    assert bench.project.items.key(item) in preview.text.text()
