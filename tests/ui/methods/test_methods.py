import json

from PySide6.QtCore import Qt

from alapp.simulate.truth import labeled_so_far
from alapp.ui.methods.blocks import BlocksPanel
from alapp.ui.methods.compare import CompareDialog, compare_strategies
from alapp.ui.methods.stream import StreamDialog
from alapp.ui.widgets import files
from tests.samples import answer

PATIENCE_MS = 60_000


def column(panel, number):
    return [panel.rows.index(row, number).data() for row in range(panel.rows.rowCount())]


def blocks_panel(qtbot, show, live, strategy):
    panel = show(BlocksPanel(live))
    live.attempt(lambda: live.project.set_strategy(strategy))
    qtbot.waitUntil(lambda: not panel.empty_sentence, timeout=PATIENCE_MS)
    return panel


def test_the_blocks_count_down_to_done(qtbot, show, table_live):
    live, truth = table_live
    panel = blocks_panel(qtbot, show, live, "alec")
    assert (column(panel, 0), column(panel, 2)) == (["120"], ["10"])
    assert not panel.distribution.isVisible()
    live.attempt(lambda: answer(live.project, truth, 3))
    qtbot.waitUntil(lambda: column(panel, 2) == ["7"])
    live.attempt(lambda: answer(live.project, truth, 120))
    qtbot.waitUntil(lambda: set(column(panel, 2)) == {"done"})
    assert set(column(panel, 3)) == {"a", "b", "c"}
    panel.table.selectRow(0)
    with qtbot.waitSignal(live.grid_requested) as request:
        qtbot.keyClick(panel.table, Qt.Key.Key_Return)
    assert str(len(request.args[0])) == column(panel, 0)[0]


def test_a_shape_is_checked_at_its_field(qtbot, show, table_live, messages):
    live, _ = table_live
    chooser = blocks_panel(qtbot, show, live, "cats").distribution
    qtbot.keyClick(chooser.choice, Qt.Key.Key_End)
    for typed, accepted in (("3 -1", False), ("9, 0.5, 9", True)):
        chooser.shape.selectAll()
        qtbot.keyClicks(chooser.shape, typed)
        qtbot.keyClick(chooser.shape, Qt.Key.Key_Return)
        assert chooser.problem.isVisible() != accepted
        shape = {"shape": [9, 0.5, 9]} if accepted else {}
        assert live.project.settings.strategy_options == {"distribution": "general", **shape}
    assert not messages


def test_a_stream_starts_charts_and_stops(qtbot, show, table_live):
    live, truth = table_live
    answer(live.project, truth, 10)
    dialog = show(StreamDialog(live))
    qtbot.waitUntil(lambda: bool(dialog.chart.empty_sentence))
    assert not dialog.stop_button.isVisible()
    dialog.share.setValue(25)
    dialog.go_ahead.click()
    asked = answer(live.project, truth, 120)
    assert 18 <= len(asked) <= 37

    dialog = show(StreamDialog(live))
    assert dialog.share.value() == 25
    qtbot.waitUntil(lambda: len(dialog.chart.asked.data) > 0)
    drawn = len(dialog.chart.asked.data) + len(dialog.chart.passed.data)
    assert drawn == len(dialog.chart.threshold.xData) == 109
    dialog.stop_button.click()
    assert live.project.next()


def test_comparing_needs_labels(table_live, messages):
    compare_strategies(table_live[0], None)
    assert "at least 30" in messages[0]


def test_a_comparison_can_be_cancelled_run_and_saved(
    qtbot, show, table_live, tmp_path, monkeypatch, messages
):
    live, truth = table_live
    live.project.data.import_labels(dict(enumerate(list(truth.values())[:80])))
    before = live.project.labels()
    dialog = show(CompareDialog(live.project, labeled_so_far(live.project)))
    dialog.budget.setValue(20)
    dialog.seeds.setValue(1)
    dialog.start_button.click()
    dialog.start_button.click()
    assert dialog.status.text() == "Cancelled"
    dialog.start_button.click()
    qtbot.waitUntil(
        lambda: dialog.comparison is not None and not dialog.chart.empty_sentence, timeout=PATIENCE_MS
    )
    assert [dialog.table.item(row, 0).text() for row in range(3)] == ["Auto", "Most uncertain", "Random"]
    places = [tmp_path / "figures.json", tmp_path / "no such folder" / "figures.json"]
    monkeypatch.setattr(files, "ask_where_to_save", lambda *_: places.pop())
    dialog.save_button.click()
    assert "could not be written" in messages.pop()
    dialog.save_button.click()
    assert json.loads((tmp_path / "figures.json").read_text())["items"] == 80
    assert live.project.labels() == before
