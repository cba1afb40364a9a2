import shutil

import pytest
from PySide6.QtCore import Qt

import alapp
from alapp.project.review import Doubt, Review
from alapp.ui.review.view import ReviewView
from tests.ui.on_screen import shown

Key = Qt.Key


@pytest.fixture
def open_view(qtbot):
    def show(live):
        live.project.wait()
        view = shown(qtbot, ReviewView(live), 1340, 640)
        view.setFocus()
        return view

    return show


def press(qtbot, view, key, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.waitUntil(lambda: view.item.is_painted)
    qtbot.keyClick(view, key, modifier)


def label_with_slips(live, truth, slips):
    """Labels 50 items, and gives the first few the wrong class. Returns the right class of each item."""
    project = live.project
    right = {item: truth[project.items.key(item)] for item in range(50)}
    wrong = {
        item: next(name for name in project.classes.names if name != right[item]) for item in range(slips)
    }
    project.answers.give(right | wrong)
    return right


def retrain(live):
    live.project.wait()
    live.ranked.emit()


def test_a_mild_doubt_is_listed_but_raises_no_alarm(open_view, table_live, monkeypatch):
    label_with_slips(*table_live, 0)
    monkeypatch.setattr(Review, "doubted", lambda *_: [Doubt(0, 0.95, "b"), Doubt(1, 0.6, "b")])
    view = open_view(table_live[0])
    view.queue.step(1)
    assert view.tabs.tabText(0) == "Doubted (1)" and "hard item" in view.verdict.text()


@pytest.mark.parametrize("fixture", ["table_live", "image_live"])
def test_mending_and_keeping_doubted_answers_from_the_keyboard(qtbot, open_view, request, fixture):
    live, truth = request.getfixturevalue(fixture)
    right, items = label_with_slips(live, truth, 3), live.project.items
    view = open_view(live)
    first, second, third = view.queue.items[:3]
    assert {first, second, third} == {0, 1, 2}
    assert view.tabs.tabText(0).startswith("Doubted (")
    assert f"point to {right[first]}" in view.verdict.text()
    similar = [item for item in view.neighbours.items if item != first]
    assert len(similar) >= 5
    assert {right[item] for item in similar} == {right[first]}

    press(qtbot, view, Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    retrain(live)
    assert (items.label(first).name, view.queue.item) == (right[first], second)
    slip = items.label(second)
    press(qtbot, view, Key.Key_Return)
    assert (items.label(second), view.queue.item) == (slip, third)
    press(qtbot, view, live.project.classes.named(right[third]).key)
    assert items.label(third).name == right[third]

    live.attempt(live.project.undo)
    assert view.queue.item == third
    retrain(live)
    assert second not in open_view(live).queue.items


def test_a_key_press_decides_nothing_that_was_not_painted(qtbot, open_view, table_live):
    live, truth = table_live
    label_with_slips(live, truth, 2)
    view = open_view(live)
    press(qtbot, view, Key.Key_Return)
    waiting = view.queue.item
    view.item.is_painted = False
    view.keep()
    assert view.queue.item == waiting


def test_settling_a_conflict_shows_each_vote(qtbot, open_view, table_live, tmp_path):
    live, _ = table_live
    project = live.project
    with alapp.Project.open(shutil.copy(project.path, tmp_path / "bo.alapp")) as other:
        other.person, project.person = "<b>Bo", "Ann"
        other.label("7", "b")
    project.label("7", "a")
    project.merge(tmp_path / "bo.alapp")
    view = open_view(live)
    view.show_conflicts()
    assert view.verdict.text() == "People disagree: Ann said a · <b>Bo said b"
    press(qtbot, view, Key.Key_Return)
    assert project.labels() == {}
    press(qtbot, view, "2")
    assert project.labels() == {"7": "b"}
    assert view.empty.isVisible() and "no conflicts" in view.empty.text()


def test_skipped_flagged_and_noted_items(qtbot, open_view, table_live):
    live, _ = table_live
    project = live.project
    project.answers.skip([4, 5])
    view = open_view(live)
    assert "Once two classes" in view.empty.text()
    qtbot.keyClick(view, Key.Key_Right)
    qtbot.keyClick(view, Key.Key_Right)
    assert view.queue.items == [4, 5]
    press(qtbot, view, Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    press(qtbot, view, Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(view.item.note.hasFocus)
    qtbot.keyClicks(view.item.note, "1 more look")
    qtbot.keyClick(view.item.note, Key.Key_Return)
    press(qtbot, view, "3")
    assert (project.labels(), project.items.note(4), view.queue.items) == ({"5": "c"}, "1 more look", [5])
    assert [view.tabs.tabText(at) for at in (2, 3, 4)] == ["Skipped (1)", "Flagged (1)", "Notes (1)"]
    qtbot.keyClick(view, Key.Key_Right)
    press(qtbot, view, Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    assert (view.queue.items, project.items.flagged()) == ([], [])


def test_a_new_class_can_be_added_for_the_item_under_review(qtbot, open_view, table_live):
    live, truth = table_live
    label_with_slips(live, truth, 2)
    view = open_view(live)
    press(qtbot, view, Key.Key_Down)
    item = view.queue.item
    live.attempt(lambda: live.project.classes.add("other"))
    press(qtbot, view, "4")
    assert live.project.items.label(item).name == "other"
