import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

import alapp
from alapp.ui.browse.view import BrowseView
from alapp.ui.label.keywords import KeywordsDialog
from alapp.ui.label.row_card import RowCard
from tests.samples import planted_texts, write_csv


def formats(card):
    """The look of each run of text."""
    block, found = card.document().begin(), {}
    while block.isValid():
        found |= {each.fragment().text(): each.fragment().charFormat() for each in block}
        block = block.next()
    return found


def tints(card):
    brushes = {text: look.background() for text, look in formats(card).items()}
    return {text: it.color().name() for text, it in brushes.items() if it.style() != Qt.BrushStyle.NoBrush}


@pytest.fixture
def reader(user, tmp_path):
    user.truth = planted_texts(tmp_path / "t.csv", "zyxomycin")
    return user.open(tmp_path / "t.csv", ["yes", "no"])


@pytest.fixture
def screener(user, tmp_path):
    abstract = "Randomised <b>rats</b> &amp; ratios. " + "More of it follows here. " * 300 + "The end."
    record = "TY  - JOUR\nAU  - Li, W.\nAU  - Roe, J.\nKW  - mice\nAB  - {}\nTI  - Study {} of many\nER  - \n"
    (tmp_path / "t.ris").write_text("".join(record.format(abstract, number) for number in range(5)))
    return user.open(tmp_path / "t.ris", ["in", "out"])


def test_a_record_is_whole_in_reading_order_and_scrolls_by_key(screener):
    card = screener.view.item.row
    shown, bar = card.toPlainText(), card.verticalScrollBar()
    places = [shown.index(text) for text in ("Study", "<b>rats</b> &amp;", "The end.", "mice", "Li, W.; Roe")]
    assert places == sorted(places) and places[0] == 0
    screener.press("PgDown")
    assert 0 < bar.value() < bar.pageStep()
    screener.press("Ctrl+B")
    assert bar.value() > 0
    screener.press("1")
    assert bar.value() == 0


def test_the_text_size_is_remembered(screener, show):
    def size(card):
        return next(look for text, look in formats(card).items() if "The end." in text).fontPointSize()

    before = size(screener.view.item.row)
    screener.press("Ctrl+=", "Ctrl+=", "Ctrl+-")
    other = show(RowCard())
    other.set_row(screener.project.items.row(0), [])
    assert size(other) == size(screener.view.item.row) > before


def test_a_huge_cell_comes_in_parts_that_lose_nothing(user, tmp_path):
    text = " ".join(f"w{number}" for number in range(15_000))
    card = user.open(write_csv(tmp_path / "t.csv", [["text"], [text], [text + " x"]]), ["a"]).view.item.row
    seen = set()
    for part in range(1, 6):
        assert f"Part {part} of 5" in card.toPlainText() and len(card.toPlainText()) < 26_000
        seen |= set(card.toPlainText().split())
        card.verticalScrollBar().setValue(card.verticalScrollBar().maximum())
        user.press("PgDown")
    assert seen >= set(text.split())


def test_keywords_from_the_dialog_and_the_menu_take_their_class_colour(screener):
    card, project = screener.view.item.row, screener.project
    dialog = KeywordsDialog(screener.page.live, project, screener.page)
    dialog.fields["out"].setText("random*, rat, rats")
    dialog.accept()
    ours, theirs = (QColor(each.colour).name() for each in project.classes)
    assert tints(card) == {"Randomised": theirs, "rats": theirs}
    point = card.cursorRect(card.document().find("St")).center()
    QApplication.sendEvent(card.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    menu = card.findChild(QMenu)
    menu.findChild(QMenu).actions()[0].trigger()
    menu.close()
    assert project.classes[0].keywords == ("Study",) and tints(card)["Study"] == ours


def test_hits_are_labeled_in_browse_or_one_by_one(reader):
    reader.press("Ctrl+F")
    browse = reader.page.show_view(BrowseView)
    browse.filters.text.setText("zyxomycin OR")
    reader.until(lambda: "word is missing" in browse.listing.empty_text)
    browse.filters.text.setText('"zyxomycin"')
    reader.until(lambda: len(browse.listing.items) == 60)
    reader.press("Down", "1", "Down", "Shift+Down", "1")
    assert reader.project.labels() == dict.fromkeys("135", "yes")
    browse.listing.select(slice(3, 6))
    reader.press("Ctrl+Return")
    assert list(tints(reader.view.item.row)) == ["zyxomycin"]
    assert reader.answer(1) == ["7"]
    reader.press("Left")
    assert reader.answer(3) == ["7", "9", "11"]
    assert not reader.view.current.is_browsing and not tints(reader.view.item.row)


def test_one_key_asks_before_it_labels_more_than_a_screen(reader, messages):
    browse = reader.page.show_view(BrowseView)
    reader.until(lambda: len(browse.listing.items))
    messages.accept = False
    reader.press("Ctrl+A", "1")
    assert "120 selected" in messages[0] and not reader.project.labels()


def test_a_key_in_browse_adds_a_class_to_a_set_or_takes_it_away(reader):
    reader.page.live.attempt(lambda: reader.project.set_multiple(True))
    browse = reader.page.show_view(BrowseView)
    reader.until(lambda: len(browse.listing.items))
    reader.press("Down", "1", "2")
    assert reader.project.labels() == {"1": {"yes", "no"}}
    reader.press("1")
    assert reader.project.labels() == {"1": {"no"}}


def test_a_click_on_a_heading_sorts_and_then_reverses(user):
    browse = user.open_table().page.show_view(BrowseView)
    listing = browse.listing
    user.until(lambda: len(listing.items))
    x = next(x for x in range(900) if listing.delegate.column_at(x, listing.shape.cell.width(), 0) == "y")
    for descending in (False, True):
        QTest.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(x + 2, 5))
        user.until(lambda wanted=("y", descending): listing.delegate.sorting == wanted)
        values = [float(user.project.items.cell(item, "y")) for item in listing.items]
        assert values == sorted(values, reverse=descending)


def test_why_this_one_marks_the_word_and_leaves_with_the_item(reader):
    reasons = reader.view.item.reasons
    reader.view.current.open(118)
    reader.press("?")
    assert reasons.isVisible() and "no guess yet" in reasons.text.text()
    reader.page.live.attempt(
        lambda: reader.project.answers.give({n: reader.truth[str(n + 1)] for n in range(80)})
    )
    reader.until(lambda: reasons.explanations)
    assert "zyxomycin" in reasons.text.text() and formats(reader.view.item.row)["zyxomycin"].fontUnderline()
    reader.answer(1)
    assert not reasons.isVisible() and not reasons.highlights


def test_reasons_on_screen_go_when_an_audit_starts(user):
    user.open_table(rows=900).answer(12)
    user.let_it_learn()
    reasons, live = user.view.item.reasons, user.page.live
    user.view.current.open(user.project.data.item_of(next(iter(user.project.labels()))))
    user.press("?")
    user.until(lambda: reasons.explanations)
    live.attempt(lambda: user.project.set_goal(alapp.ErrorBound(0.1)))
    while (queries := live.next(10)) and not len(user.project.model.hidden):
        live.attempt(lambda: user.project.answers.give({q.item: user.truth[q.key] for q in queries}))
        user.let_it_learn()
    assert "during an audit" in reasons.text.text() and not reasons.explanations
