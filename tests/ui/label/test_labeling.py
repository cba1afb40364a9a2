import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

import alapp
from alapp.core.errors import NotSaved
from alapp.project.model import ranking
from alapp.ui.classes.answer_bar import matching
from tests.samples import write_csv


def send(user, key, text, *, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text, repeat)
    QApplication.sendEvent(user.window.focusWidget(), event)


def test_a_slow_model_holds_up_no_item(user, monkeypatch):
    started, release, rank = threading.Event(), threading.Event(), ranking.rank

    def fit_for_as_long_as_the_test_likes(*arguments):
        started.set()
        release.wait(60)
        return rank(*arguments)

    user.open_table().answer(6)
    user.let_it_learn()
    before = user.project._ranker.latest
    monkeypatch.setattr(ranking, "rank", fit_for_as_long_as_the_test_likes)
    try:
        user.answer(1)
        user.until(started.is_set)
        assert len(set(user.answer(30))) == 30
        assert user.project._ranker.latest is before
        user.until(lambda: "37 of 120" in user.page.status.totals.text())
    finally:
        release.set()
    on_screen = user.key
    user.let_it_learn()
    assert user.key == on_screen


def test_a_failing_model_is_shown_once_and_labeling_goes_on(user, monkeypatch, messages):
    user.open_table().let_it_learn()
    failures = []
    user.page.live.failed.connect(failures.append)
    monkeypatch.setattr(ranking, "rank", lambda *_: 1 / 0)
    user.answer(2)
    user.until(user.page.notices.isVisible)
    assert "answers are saved" in user.page.notices.message.text()
    user.click(user.page.notices.dismiss)
    failures.clear()
    user.answer(3)
    user.until(lambda: failures)
    assert not user.page.notices.isVisible() and not messages
    assert len(user.project.labels()) == 5


def test_a_key_labels_only_what_has_been_painted(user):
    first = user.open_table().key
    send(user, Qt.Key.Key_1, "1")
    send(user, Qt.Key.Key_2, "2")
    assert user.project.labels() == {first: "a"}


def test_a_held_key_neither_labels_nor_skips(user):
    first = user.open_table().key
    send(user, Qt.Key.Key_1, "1", repeat=True)
    send(user, Qt.Key.Key_Space, " ", repeat=True)
    assert user.key == first and user.project.answers.to_undo is None


def test_a_repeat_that_qt_does_not_mark_labels_nothing(user):
    def from_the_keyboard(kind, time):
        event = QKeyEvent(kind, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier, 10, 49, 0, "1")
        event.setTimestamp(time)
        QApplication.sendEvent(user.window.windowHandle(), event)
        user.look()

    user.open_table()
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, time in (
        (press, 100),
        (release, 700),
        (press, 700),
        (release, 740),
        (press, 740),
        (release, 760),
    ):
        from_the_keyboard(kind, time)
    assert len(user.project.labels()) == 1
    from_the_keyboard(press, 800)
    assert len(user.project.labels()) == 2


def test_an_input_method_is_off_while_labeling_and_its_wide_digits_count(user):
    first = user.open_table().key
    assert not QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    send(user, Qt.Key.Key_unknown, "２")
    assert user.project.labels() == {first: "b"}


def test_keys_still_label_after_a_click_in_the_row(user):
    first = user.open_table().key
    user.click(user.view.item.row.viewport())
    user.press("Space")
    user.look()
    user.answer(1)
    assert user.project.status().skipped == 1 and first not in user.project.labels()
    assert len(user.project.labels()) == 1


def test_typing_a_note_fires_no_shortcut(user):
    item = user.open_table().view.current.item
    user.press("Ctrl+T")
    user.type("1 or 2 / odd")
    user.press("Return", "Ctrl+B")
    assert user.project.items.note(item) == "1 or 2 / odd" and user.project.items.flag(item)
    assert user.view.current.item == item and not user.project.labels()
    user.answer(1)
    assert user.project.items.label(item) and not user.view.item.note.isVisible()


def test_a_click_in_the_middle_of_a_note_keeps_it_with_its_item(user):
    item = user.open_table().view.current.item
    user.press("Ctrl+T")
    user.type("odd")
    user.click(user.view.answers.buttons.buttons["a"])
    user.answer(1)
    assert user.project.items.note(item) == "odd" and len(user.project.labels()) == 2


def test_a_half_typed_note_survives_closing(user):
    item, path = user.open_table().view.current.item, user.project.path
    user.press("Ctrl+T")
    user.type("check")
    user.window.close_project()
    with alapp.Project.open(path) as project:
        assert project.items.note(item) == "check"


def test_undo_brings_the_item_back_and_redo_moves_on(user):
    keys = user.open_table().answer(8)
    user.let_it_learn()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.key == keys[-2] and set(user.project.labels()) == set(keys[:-2])
    user.let_it_learn()
    assert user.key == keys[-2]
    user.press("Ctrl+Y")
    assert user.key != keys[-2] and keys[-2] in user.project.labels()


def test_a_recent_answer_can_be_changed_and_the_question_waits(user):
    keys = user.open_table().answer(3)
    waiting, chip = user.key, user.view.recent.chips[2]
    user.until(chip.isVisible)
    user.click(chip)
    user.look()
    assert user.key == keys[0] and user.view.answers.buttons.buttons[user.truth[keys[0]]].isChecked()
    other = "a" if user.truth[keys[0]] != "a" else "b"
    user.click(user.view.answers.buttons.buttons[other])
    assert user.project.labels()[keys[0]] == other and user.key == waiting
    user.press("Left", "Left")
    assert user.key == keys[2]
    user.press("Space")
    assert user.key == waiting and len(user.project.labels()) == 3


def test_skipped_items_can_be_gone_through(user):
    skipped = []
    user.open_table()
    for _ in range(2):
        skipped.append(user.key)
        user.press("Space")
    user.press("Ctrl+J")
    assert user.key == skipped[0]
    user.press("Space")
    assert user.answer(1) == skipped[1:]
    assert user.key not in skipped and user.project.status().skipped == 1


def test_classes_can_be_named_at_the_start_and_added_in_the_middle(user):
    first = user.open_table(classes=()).key
    user.type("R&D <b>")
    user.press("Return", "1")
    user.look()
    second = user.key
    user.press("Ctrl+N")
    user.type("type 1")
    user.press("Return")
    assert user.key == second
    user.press("2")
    assert user.project.labels() == {first: "R&D <b>", second: "type 1"}


def test_typing_finds_one_of_many_classes(user):
    first = user.open_table(classes=[*(f"kind {letter}" for letter in "abcdefghijk"), "rust", "trust"]).key
    user.type("rus")
    user.press("Down", "Return")
    assert user.project.labels() == {first: "trust"}
    user.look()
    user.type("zinc")
    user.press("Return")
    assert len(user.project.labels()) == 1 and user.project.classes.named("zinc") is None
    user.press("Return")
    assert user.project.classes.named("zinc")


def test_the_closest_name_comes_first():
    assert matching(["scrap", "big cracks", "Crack", "cracked", "ok"], "crack") == [
        "Crack",
        "cracked",
        "big cracks",
    ]
    assert matching(["AA", "Aa"], "Aa")[0] == "Aa"


def test_an_answer_that_was_not_saved_is_said_and_its_item_stays(user, monkeypatch, messages):
    def refuse(*_arguments, **_options):
        raise NotSaved("The disk is full. This answer was not saved.")

    first = user.open_table().key
    with monkeypatch.context() as patch:
        patch.setattr(user.project.log, "commit", refuse)
        user.press("1")
    assert messages == ["The disk is full. This answer was not saved."] and user.key == first
    user.until(lambda: "not saved" in user.page.status.saved.text())
    user.answer(1)
    user.until(lambda: user.page.status.saved.text() == "Saved")


def test_the_end_of_the_pool_is_said_and_undo_returns_from_it(user):
    keys = user.open_table(rows=6).answer(6)
    assert user.view.no_question.isVisible() and user.view.no_question.title.text() == "Every item is labeled"
    user.press("1", "Space", "Ctrl+Z")
    assert user.key == keys[-1] and len(user.project.labels()) == 5


def test_a_colleague_who_is_done_is_told_to_send_the_file_back(user):
    (share,) = user.open_table().project.team.split(["Ana"], user.folder, overlap=1, most_each=1)
    user.window.opener.open(share)
    user.return_to_window()
    user.answer(2)
    assert user.view.no_question.detail.text().endswith(f"split the work: {share}")


def test_an_idle_stream_shows_its_chart_and_the_way_out(user):
    view = user.open_table().view
    view.side.setCurrentIndex(1)
    user.page.live.attempt(lambda: user.project.stream.set(0.1, with_backlog=False))
    assert view.no_question.stream_button.isVisible() and view.side.stream.isVisible()


def test_a_spent_budget_stops_the_questions(user):
    user.open_table().answer(2)
    user.page.live.attempt(lambda: user.project.set_costs(budget=2))
    assert user.key is None and "budget" in user.view.no_question.title.text()
    user.page.live.attempt(lambda: user.project.set_costs(budget=3))
    assert user.key is not None


def test_a_row_shows_its_text_first_and_as_text(user, tmp_path):
    text = "<b>Not bold</b> &amp; a <img src='x'> in a fairly long sentence, number"
    write_csv(
        tmp_path / "t.csv",
        [("size", "remark"), *((n % 7, f"{text} {n} " + "word " * 2000) for n in range(30))],
    )
    card = user.open(tmp_path / "t.csv", ["a", "b"]).view.item.row
    shown = card.toPlainText()
    assert shown.index(text) < shown.index("size") and shown.count("word") == 2000


@pytest.mark.parametrize("kind", ["table", "pictures"])
def test_the_guide_shows_descriptions_and_examples(user, kind):
    guide = getattr(user, f"open_{kind}")().view.guide
    assert not guide.isVisible()
    described = replace(user.project.classes[0], description="<i>Round</i> ones", examples=(3,))
    user.project.answers.give({3: described.name})
    user.page.live.attempt(lambda: user.project.classes.edit(described))
    texts = [label.text() for label in guide.findChildren(QLabel)]
    assert guide.isVisible() and "<i>Round</i> ones" in texts
    if kind == "pictures":
        user.until(lambda: not guide.findChild(QPushButton).icon().isNull())
    else:
        assert any(user.project.items.row(3)[0][1] in text for text in texts)
    user.project.classes.edit(replace(described, description=""))
    user.page.live.attempt(lambda: user.project.answers.give({3: user.project.classes[1].name}))
    assert not guide.isVisible()


def test_space_still_skips_after_a_click_in_the_goal_banner(user, messages):
    user.open_table(rows=600).answer(12)
    user.page.live.attempt(lambda: user.project.set_goal(alapp.ErrorBound(0.1)))
    while not user.page.goal_banner.cancel_audit.isVisible():
        user.let_it_learn()
        user.answer(1)
    messages.accept = False
    user.click(user.page.goal_banner.cancel_audit)
    user.press("Space")
    assert len(messages) == 1 and user.project.status().skipped == 1
