import gc
import weakref

import numpy as np
import pytest
from PySide6.QtCore import Qt

import alapp
from alapp.jobs.progress import Progress
from alapp.project.explore.search import Order, Search, Show
from alapp.ui.browse.view import BrowseView
from alapp.ui.grid.view import GridView
from tests.samples import answer, blob_table, colour_images, write_csv
from tests.ui.on_screen import shown


@pytest.fixture
def browse(qtbot):
    def show(live):
        view = shown(qtbot, BrowseView(live), 1366, 640)
        view.setFocus()
        qtbot.waitUntil(lambda: len(view.listing.items) > 0 and view.final_labels.outcomes is not None)
        return view

    return show


def found(qtbot, view, **wanted):
    qtbot.waitUntil(lambda: view.listed == Search(**wanted))
    return [view.listing.live.project.items.key(item) for item in view.listing.items.tolist()]


def choose(chooser, value):
    chooser.setCurrentIndex([chooser.itemData(at) for at in range(chooser.count())].index(value))


def test_search_finds_chinese_any_case_notes_and_signs(qtbot, browse, make_live, tmp_path):
    texts = [
        "焊缝有裂纹 A1",
        "表面光滑 a1",
        "Crack near (the) rim",
        "no crack, 100% fine",
        "🙂 " * 900 + "rim",
    ]
    live = make_live(write_csv(tmp_path / "t.csv", [["remark"], *([text] for text in texts)]))
    live.project.answers.set_note(1, "也许有裂纹")
    view = browse(live)
    for typed, keys in {
        "裂纹": ["1", "2"],
        "ａ１": ["1", "2"],
        "CRACK rim": ["3"],
        "(the": ["3"],
        "%": ["4"],
        "rim": ["3", "5"],
        "nowhere": [],
    }.items():
        view.filters.text.setText(typed)
        assert found(qtbot, view, text=typed) == keys
        view.listing.repaint()
    assert "Nothing matches" in view.listing.empty_text


def test_filters_by_class_source_skip_and_flag(qtbot, browse, table_live):
    live, truth = table_live
    asked = answer(live.project, truth, 15)
    skipped, flagged = [key for key in truth if key not in asked][:2]
    live.project.skip(skipped)
    live.project.answers.set_flag(int(flagged) - 1, "odd")
    live.project.wait()
    view, b = browse(live), live.project.classes.named("b")
    for show, keys in {
        Show.ANSWERED: set(asked),
        Show.SKIPPED: {skipped},
        Show.FLAGGED: {flagged},
        Show.MACHINE: set(truth) - {*asked, skipped},
    }.items():
        choose(view.filters.shown, show)
        assert set(found(qtbot, view, show=show)) == keys
    choose(view.filters.classes, b.id)
    suggested = {key for key in truth if truth[key] == "b"} - {*asked, skipped}
    assert set(found(qtbot, view, show=Show.MACHINE, class_id=b.id)) == suggested

    live.attempt(lambda: live.project.classes.merge("b", "c"))
    qtbot.waitUntil(lambda: view.filters.classes.currentText() == "c")


def test_the_cursor_stays_on_its_item_when_the_list_changes(qtbot, browse, table_live):
    live, _ = table_live
    live.project.answers.skip([3, 5, 8])
    view = browse(live)
    choose(view.filters.shown, Show.SKIPPED)
    found(qtbot, view, show=Show.SKIPPED)
    qtbot.keyClick(view.listing, Qt.Key.Key_End)
    live.attempt(lambda: live.project.label("4", "a"))
    qtbot.waitUntil(lambda: len(view.listing.items) == 2)
    assert view.listing.items[view.listing.target()].tolist() == [8]


def test_orders_by_doubt_and_by_time(table_project):
    project, truth = table_project
    asked = answer(project, truth, 15)
    outcomes = project.resolver.outcomes(with_predictions=True)
    doubtful, newest = (
        project.explorer.search(Search(order=order), outcomes)(Progress())
        for order in (Order.LEAST_SURE, Order.NEWEST)
    )
    assert doubtful[0] == np.nanargmin(outcomes.confidences)
    assert [project.items.key(item) for item in newest[:15]] == asked[::-1]


def test_hunting_a_rare_class_from_one_example(qtbot, window, tmp_path):
    rng = np.random.default_rng(0)
    points, rare = rng.normal(size=(500, 3)), np.arange(7, 500, 50)
    points[rare] += 9
    source = write_csv(tmp_path / "t.csv", [list("xyz"), *points.round(4).tolist()])
    project = alapp.Project.create(tmp_path / "t.alapp", source, classes=["usual", "rare"])
    project.wait()
    page = window.show_project(project)
    page.live.similar_requested.emit(57)
    view = page.findChild(BrowseView)
    assert found(qtbot, view, like=(57,))[0] == "58"
    for _ in rare:
        qtbot.keyClick(view.listing, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    qtbot.mouseClick(view.grid_button, Qt.MouseButton.LeftButton)
    grid = page.findChild(GridView)
    qtbot.waitUntil(lambda: len(grid.listing.seen) == len(rare))
    qtbot.keyClick(grid.listing, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClick(grid.listing, "2")
    qtbot.waitUntil(grid.confirm_button.isEnabled)
    qtbot.keyClick(grid.listing, Qt.Key.Key_Return)
    assert project.labels() == {str(item + 1): "rare" for item in rare}


def test_a_picture_is_found_by_name_and_opened(qtbot, browse, make_live, tmp_path):
    colour_images(tmp_path / "pictures")
    (tmp_path / "pictures/day1/007.png").rename(tmp_path / "pictures/day1/样品七.png")
    live = make_live(tmp_path / "pictures")
    view = browse(live)
    view.filters.text.setText("样品")
    assert found(qtbot, view, text="样品") == ["day1/样品七.png"]
    qtbot.keyClick(view.listing, Qt.Key.Key_Right)
    with qtbot.waitSignal(live.item_requested) as opened:
        qtbot.keyClick(view.listing, Qt.Key.Key_Return)
    assert live.project.items.key(opened.args[0]) == "day1/样品七.png"


def test_an_audit_hides_its_items_labels_at_once(qtbot, browse, make_live, tmp_path):
    truth = blob_table(tmp_path / "t.csv", 1500)
    live = make_live(tmp_path / "t.csv", classes=list("abc"))
    answer(live.project, truth, 60)
    view = browse(live)
    live.project.set_goal(alapp.ErrorBound(0.1))
    live.project.wait()
    live.project.goals.start_audit()
    item = live.project.next(1)[0].item
    assert item in live.project.model.hidden and view.listing.caption(item).startswith("Suggested")
    live.changed.emit()
    assert view.listing.caption(item) == "No class yet"
    choose(view.filters.shown, Show.MACHINE)
    keys = found(qtbot, view, show=Show.MACHINE)
    assert len(keys) == 1500 - 60 - len(live.project.model.hidden)


def test_a_million_lines_scroll_and_select(qtbot, browse, table_live, monkeypatch):
    view = browse(table_live[0])
    listing, painted = view.listing, []
    monkeypatch.setattr(listing.delegate, "paint", lambda _, item, *rest: painted.append(item))
    listing.set_items(np.arange(1_000_000) % 120)
    qtbot.keyClick(listing, Qt.Key.Key_End)
    qtbot.keyClick(listing, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    listing.viewport().repaint()
    assert listing.places_in_view()[-1] == 999_999 and 0 < len(painted) < 60
    assert view.grid_button.text() == "Open 1,000,000 in the grid"


def test_a_hidden_browser_lets_go_of_an_earlier_pool(qtbot, browse, table_live, tmp_path):
    live, _ = table_live
    view, earlier = browse(live), weakref.ref(live.project.data.pool)
    view.hide()
    blob_table(tmp_path / "more.csv")
    live.run_task(None, "Adding", lambda progress: live.project.add(tmp_path / "more.csv", progress))
    with qtbot.waitSignal(live.ranked):
        live.project.wait()
    gc.collect()
    assert earlier() is None
