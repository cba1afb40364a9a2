import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from scipy.spatial import ConvexHull

import alapp
from alapp.core.errors import AlappError
from alapp.ui.map.view import MapView
from tests.samples import answer, blob_table
from tests.ui.on_screen import shown

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def show_map(qtbot):
    def show(live, *, wait=True):
        view = shown(qtbot, MapView(live), 1366, 640)
        if wait:
            qtbot.waitUntil(
                lambda: view.canvas.map_layout is not None and view.final_labels.outcomes is not None
            )
        return view

    return show


def legend(view):
    rows = map(view.legend.topLevelItem, range(view.legend.topLevelItemCount()))
    return {row.text(0): int(row.text(1).replace(",", "")) for row in rows}


def spots(view, items):
    order = view.canvas.map_layout.items.tolist()
    return [view.canvas.spot(order.index(item)).toPoint() for item in items]


def test_a_lasso_around_a_cloud_opens_it_in_the_grid(qtbot, show_map, table_live):
    live, truth = table_live
    view = show_map(live)
    cloud = [int(key) - 1 for key, name in truth.items() if name == "b"]
    steps = [QPoint(x, y) for x in (-4, 4) for y in (-4, 4)]
    around = [spot + step for spot in spots(view, cloud) for step in steps]
    outline = [around[at] for at in ConvexHull([point.toTuple() for point in around]).vertices]
    with qtbot.waitSignal(live.grid_requested) as opened:
        qtbot.mousePress(view.canvas, LEFT, pos=outline[0])
        for point in outline[1:]:
            qtbot.mouseMove(view.canvas, point)
        qtbot.mouseRelease(view.canvas, LEFT, pos=outline[-1])
    assert sorted(opened.args[0].tolist()) == cloud


def test_colours_follow_the_answers_and_a_class_opens_by_keyboard(qtbot, show_map, table_live):
    live, truth = table_live
    view = show_map(live)
    assert legend(view) == {"No class yet": 120}
    answer(live.project, truth, 20)
    live.changed.emit()
    qtbot.waitUntil(lambda: legend(view) == {"a": 40, "b": 40, "c": 40})
    view.legend.topLevelItem(2).setSelected(True)
    with qtbot.waitSignal(live.grid_requested) as opened:
        qtbot.keyClick(view.canvas, Qt.Key.Key_Return)
    assert [truth[str(item + 1)] for item in opened.args[0]] == ["c"] * 40
    qtbot.keyClick(view.canvas, Qt.Key.Key_Space)
    assert legend(view)["Answered"] == 20 and sum(legend(view).values()) == 120


def test_a_dot_previews_and_opens_its_item_after_zooming(qtbot, show_map, image_live):
    live, _ = image_live
    view = show_map(live)
    [before] = spots(view, [9])
    view.canvas.zoom_by(8, before.toPointF())
    [spot] = spots(view, [9])
    assert (spot - before).manhattanLength() < 12
    qtbot.mouseMove(view.canvas, spot)
    qtbot.waitUntil(view.preview.isVisible)
    assert live.project.items.key(9) in view.preview.text.text()
    with qtbot.waitSignal(live.item_requested) as opened:
        qtbot.mouseClick(view.canvas, LEFT, pos=spot)
    assert opened.args == [9]


def test_audited_items_are_left_off(qtbot, show_map, make_live, tmp_path):
    truth = blob_table(tmp_path / "t.csv", 1500)
    live = make_live(tmp_path / "t.csv", classes=list("abc"))
    answer(live.project, truth, 60)
    live.project.set_goal(alapp.ErrorBound(0.1))
    live.project.wait()
    live.project.goals.start_audit()
    hidden, view = live.project.model.hidden, show_map(live)
    with qtbot.waitSignal(live.grid_requested) as opened:
        view.open_view()
    assert len(hidden) and set(opened.args[0].tolist()) == set(range(1500)) - set(hidden.tolist())


def test_the_layout_can_be_cancelled_and_started_again(qtbot, show_map, table_live, monkeypatch):
    stopped = threading.Event()

    def endless(vectors, items, seed, progress):
        try:
            while not stopped.wait(0.01):
                progress.report("Arranging", 1, 2)
        finally:
            stopped.set()

    with monkeypatch.context() as patched:
        patched.setattr("alapp.project.explore.map_layout.flatten", endless)
        view = show_map(table_live[0], wait=False)
        qtbot.waitUntil(view.working.isVisible)
        qtbot.mouseClick(view.working.cancel_button, LEFT)
        assert stopped.wait(5) and "cancelled" in view.canvas.message
    qtbot.mouseClick(view.redraw_button, LEFT)
    qtbot.waitUntil(lambda: view.canvas.map_layout is not None)


def test_a_layout_that_fails_says_why_and_can_be_tried_again(qtbot, show_map, table_live, monkeypatch):
    def fail(*_):
        raise AlappError("The disk is full.")

    monkeypatch.setattr("alapp.project.explore.map_layout.flatten", fail)
    view = show_map(table_live[0], wait=False)
    qtbot.waitUntil(view.redraw_button.isVisible)
    assert view.canvas.message == "The disk is full."
