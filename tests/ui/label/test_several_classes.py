"""Several classes and several label sets, by keyboard in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import alapp
from alapp.ui.charts.progress import ClassCountChart
from alapp.ui.classes.editor import ClassEditor
from alapp.ui.classes.label_sets import NewLabelSetDialog
from alapp.ui.classes.matching import matching
from alapp.ui.grid.view import GridView
from alapp.ui.map.view import MapView
from alapp.ui.review import lists
from alapp.ui.review.view import ReviewView
from tests.samples import SIDES, answer, sided_table


@pytest.fixture
def coder(user):
    """Call with the classes, and how many items are answered already."""

    def start(classes=SIDES, answered=0, prepare=lambda project: None):
        user.truth = sided_table(user.folder / "t.csv")
        path = user.folder / "work.alapp"
        with alapp.Project.create(path, user.folder / "t.csv", classes=classes, multiple=True) as project:
            answer(project, user.truth, answered)
            prepare(project)
        user.window.opener.open(path)
        user.return_to_window()
        user.let_it_learn()
        return user

    return start


def test_digits_tick_enter_confirms_and_none_is_an_answer(coder):
    user = coder()
    first = user.key
    user.press("1", "3", "2", "3")
    assert user.key == first and user.project.labels() == {}
    user.press("Return")
    user.look()
    second = user.key
    user.press("Return")
    assert user.key == second, "a bounced Enter answers nothing"
    user.qtbot.wait(350)
    assert "None of these" in user.view.answers.confirm_button.text()
    user.press("Return")
    assert user.project.labels() == {first: {"right", "top"}, second: frozenset()}
    chart = user.page.findChild(ClassCountChart).bars
    user.until(
        lambda: {bar.name for bar in chart.bars if bar.value == "1"} == {"right", "top", "None of these"}
    )
    user.press("Left", "Left")
    user.look()
    assert user.view.answers.ticked == {"right", "top"}
    user.press("1", "Return")
    assert user.project.labels()[first] == {"top"}


def test_many_classes_come_likeliest_first_and_stay_put(coder):
    user = coder([*(f"unused {number}" for number in range(60)), *SIDES], answered=40)
    user.view.current.open(user.project.data.item_of(max(user.truth, key=lambda key: len(user.truth[key]))))
    user.look()
    bar, key = user.view.answers, user.key
    assert {bar.class_for_key(digit) for digit in "123"} == set(SIDES)
    first = bar.class_for_key("1")
    bar.tick([])
    user.press("1")
    user.type("unused 42")
    user.press("Return")
    user.page.live.changed.emit()
    assert bar.ticked == {first, "unused 42"} and bar.class_for_key("1") == first
    user.press("Return")
    assert user.project.labels()[key] == {first, "unused 42"}


def test_a_few_letters_find_a_class():
    names = ["card_payment", "pay_by_phone", "top_up", "transfer_payment", "stop"]
    assert matching(names, "pa") == ["pay_by_phone", "card_payment", "transfer_payment"]
    assert matching(names, "tp") == ["transfer_payment"]
    assert matching(names, "top u") == ["top_up"]


def test_every_set_is_answered_while_the_item_stays(coder):
    user = coder(prepare=lambda project: project.add_label_set("mood", classes=["good", "bad"]))
    mood, key = user.project.label_sets["mood"], user.key
    user.press("2", "Return")
    assert (
        user.key == key and user.view.sets.tabText(0) == "label: top" and user.view.sets.currentIndex() == 1
    )
    user.press("2")
    assert user.key != key and (user.project.labels(), mood.labels()) == ({key: {"top"}}, {key: "bad"})
    user.press("Ctrl+Z")
    user.look()
    assert user.key == key and user.view.current.label_set is mood and mood.labels() == {}
    user.press("1")
    assert user.key != key and mood.labels() == {key: "good"}


def test_slips_between_the_sets_lose_nothing(coder):
    user = coder(prepare=lambda project: project.add_label_set("mood", classes=["good", "bad"]))
    mood, first = user.project.label_sets["mood"], user.key
    user.press("1", "Ctrl+Right", "Ctrl+Right")
    assert user.view.answers.ticked == {"right"}
    user.press("Return", "Left")
    assert user.key == first and user.view.current.label_set is user.project
    user.press("2", "Return", "1")
    user.look()
    user.press("Return")
    assert user.project.labels() == {first: {"right", "top"}}, "Enter from habit is no answer"
    second = user.key
    user.press("1", "Return")
    user.view.current.open(user.project.data.item_of(first))
    user.press("Esc")
    assert user.key == second and user.view.current.label_set is mood


def test_skipped_items_are_revisited_in_every_set(coder):
    user = coder(prepare=lambda project: project.add_label_set("mood", classes=["good", "bad"]))
    key = user.key
    user.press("Space", "Space", "Ctrl+J")
    user.look()
    user.press("1", "Return", "2")
    assert user.project.label_sets["mood"].labels() == {key: "bad"}


def test_a_typo_and_two_enters_add_no_class(coder):
    user = coder([f"class {number}" for number in range(12)])
    user.type("calss")
    user.press("Return", "Return")
    assert len(user.project.classes) == 12 and user.project.labels() == {}
    user.press("Ctrl+N")
    assert user.view.answers.ticked == {"calss"}


def test_another_set_takes_over_the_window_and_can_be_removed(coder):
    user = coder()
    dialog = NewLabelSetDialog(user.page.live, user.page)
    dialog.name.setText("mood")
    dialog.classes.setText("good, bad")
    dialog.accept()
    assert user.page.label_sets.isVisible()
    user.page.choose_label_set("mood")
    user.return_to_window()
    key = user.key
    user.press("1")
    assert user.project.name == "mood" and user.project.labels() == {key: "good"}
    assert user.key == key and user.view.answers.has_ticks
    user.page.remove_label_set()
    assert list(user.project.label_sets) == ["label"] and not user.project.closed


def test_cluster_strategies_are_not_offered_once_items_have_several_classes(user, show):
    user.open_table().answer(3)
    offered = user.page.strategy.count()
    editor = show(ClassEditor(user.page.live))
    editor.multiple.click()
    assert user.project.multiple and len(user.project.labels()) == 3
    assert user.page.strategy.count() == offered - 3 and user.view.answers.has_ticks


def test_the_grid_adds_and_removes_single_classes(coder):
    user = coder(answered=40)
    grid = user.page.show_view(GridView)
    user.until(lambda: grid.listing.seen and grid.confirm_button.isEnabled())
    grid.listing.move_to(0)
    item, classes = grid.listing.draft.items[0], user.project.classes
    suggested = {each.name for each in classes.members(grid.listing.draft.class_of(item))}
    user.press("1", "3")
    grid.listing.move_to(1)
    user.press("Backspace")
    other = grid.listing.draft.items[1]
    assert user.project.pages.kept_fixes().choices == grid.listing.draft.choices
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Return)
    labels = user.project.labels()
    assert labels[user.project.items.key(item)] == suggested ^ {"right", "far"}
    assert labels[user.project.items.key(other)] == frozenset()


def test_the_map_counts_an_item_for_each_of_its_classes(coder):
    user = coder(answered=60)
    view = user.page.show_view(MapView)
    user.until(lambda: view.legend.topLevelItemCount() > 3)
    shown = {row.text(0): int(row.text(1)) for row in map(view.legend.topLevelItem, range(4))}
    assert abs(shown["right"] - sum("right" in names for names in user.truth.values())) < 15
    assert sum(shown.values()) > len(user.truth) and shown["None of these"]


def test_review_offers_earlier_answers_for_a_late_class(coder):
    user = coder(answered=30, prepare=lambda project: project.classes.add("late"))
    review = user.page.show_view(ReviewView)
    review.tabs.setCurrentIndex(lists.ALL.index(lists.LATE))
    user.until(lambda: review.queue.item is not None and review.item.is_painted)
    key = user.project.items.key(review.queue.item)
    assert len(review.queue.items) == 30 and "since then: late" in review.verdict.text()
    user.press("4", "Return")
    assert user.project.labels()[key] == user.truth[key] | {"late"} and len(review.queue.items) == 29
