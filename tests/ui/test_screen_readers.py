import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QWidget

from alapp.ui.browse.view import BrowseView
from alapp.ui.classes.editor import ClassEditor
from alapp.ui.classes.groups import GroupsDialog
from alapp.ui.exporting.reuse import ReuseDialog
from alapp.ui.grid.view import GridView
from alapp.ui.map.view import MapView
from alapp.ui.review.view import ReviewView
from alapp.ui.team.merge import MergeDialog
from alapp.ui.team.split import SplitDialog
from tests.samples import answer, write_csv
from tests.ui.on_screen import shown


@pytest.mark.parametrize(
    "kind",
    [
        GridView,
        MapView,
        BrowseView,
        ReviewView,
        ClassEditor,
        GroupsDialog,
        SplitDialog,
        MergeDialog,
        ReuseDialog,
    ],
)
def test_every_control_has_a_name_for_screen_readers(qtbot, table_live, kind):
    live, _ = table_live
    live.project.answers.give(dict(enumerate("abcabc")))
    live.project.wait()
    view = shown(qtbot, kind(live))
    controls = [
        widget
        for widget in view.findChildren(QWidget)
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    ]
    assert controls
    assert not [
        w for w in controls if not (w.accessibleName() or (isinstance(w, QAbstractButton) and w.text()))
    ]


@pytest.fixture
def announced(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


@pytest.fixture
def remarks_live(make_live, tmp_path):
    texts = [f"焊缝有裂纹，长 {length} 毫米，位于左侧 crack near the rim" for length in range(40)]
    return make_live(
        write_csv(tmp_path / "t.csv", [["remark"], *([text] for text in texts)]), classes=["a", "b"]
    )


def test_the_grid_says_the_row_at_the_cursor_and_what_happens_to_it(qtbot, table_live, announced):
    live, truth = table_live
    answer(live.project, truth, 12)
    view = shown(qtbot, GridView(live), 1366, 640)
    view.setFocus()
    qtbot.waitUntil(lambda: bool(view.listing.seen))
    qtbot.keyClick(view.listing, Qt.Key.Key_Down)
    name, caption, place = announced[-1].splitlines()
    assert (name, place) == (f"Row {view.listing.items[0] + 1}", f"1 of {len(view.listing.items)}")
    assert caption.startswith("Suggested")
    qtbot.keyClick(view.listing, Qt.Key.Key_Space)
    assert "Left out" in announced[-1]


def test_the_browser_says_a_row_by_its_text(qtbot, remarks_live, announced):
    view = shown(qtbot, BrowseView(remarks_live), 1366, 640)
    view.setFocus()
    qtbot.waitUntil(lambda: len(view.listing.items) > 0)
    qtbot.keyClick(view.listing, Qt.Key.Key_End)
    qtbot.keyClick(view.listing, Qt.Key.Key_Space)
    assert "长 39 毫米" in announced[-1] and announced[-1].endswith("Selected\n40 of 40")


def test_review_says_the_item_that_comes_up(qtbot, remarks_live, announced):
    remarks_live.project.answers.skip([4, 5])
    view = shown(qtbot, ReviewView(remarks_live), 1366, 640)
    view.setFocus()
    view.turn_list(2)
    qtbot.keyClick(view, Qt.Key.Key_Down)
    assert "长 5 毫米" in announced[-1] and "no label" in announced[-1]
