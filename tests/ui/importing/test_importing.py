import shutil

import pytest
import xlsxwriter
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QPushButton

import alapp
from alapp.core.places import projects_folder
from alapp.core.sources import ReadOptions
from alapp.pool.folders import Lister
from alapp.pool.inspection import inspect_source
from alapp.ui.exporting.dialog import ExportDialog
from alapp.ui.goals.goal_dialog import GoalDialog
from alapp.ui.importing import columns
from alapp.ui.importing.dialog import ImportDialog, import_source
from alapp.ui.importing.labels import OriginChoice, import_labels
from alapp.ui.importing.reports import show_unreadable
from alapp.ui.importing.updates import ColumnsDialog, add_data, choose_page, rescan
from alapp.ui.widgets.dialogs import Dialog
from alapp.ui.widgets.fields import Choice
from tests.project.work import Work
from tests.samples import blob_table, colour_images, read_csv, write_csv


@pytest.fixture
def in_dialogs(monkeypatch):
    """A list of what to do in each dialog that opens next. The dialog's main button is then pressed."""
    steps = []

    def run(dialog):
        dialog.show()
        steps.pop(0)(dialog)
        dialog.go_ahead.click()
        return dialog.result()

    monkeypatch.setattr(Dialog, "exec", run)
    yield steps
    assert not steps


@pytest.fixture
def importing(qtbot):
    dialogs = []

    def start(source):
        dialogs.append(
            ImportDialog(source, Lister(), inspect_source(source, ReadOptions(), quick=True), None)
        )
        dialogs[-1].show()
        return dialogs[-1]

    yield start
    for dialog in dialogs:
        if dialog.project:
            dialog.project.close()
        dialog.close()


def pick(choice, text):
    index = choice.findText(text, Qt.MatchFlag.MatchContains)
    assert index >= 0
    choice.setCurrentIndex(index)
    choice.activated.emit(index)


def choose_file(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))


def toggle(qtbot, table, row, part):
    table.setCurrentIndex(table.model().index(row, part))
    qtbot.keyClick(table, Qt.Key.Key_Space)


def tabs(dialog):
    lists = dialog.lists.tabs
    return {lists.tabText(at): list(lists.widget(at).rows) for at in range(lists.count())}


def test_typing_classes_and_enter_starts_a_project_and_never_overwrites_one(
    qtbot, importing, tmp_path, messages
):
    colour_images(tmp_path / "parts", count=6)
    first = importing(tmp_path / "parts")
    assert (first.summary.text(), first.preview.pictures.count()) == ("6 pictures", 6)
    qtbot.keyClicks(first.classes, "ok, crack ,")
    qtbot.keyClick(first.classes, Qt.Key.Key_Return)
    assert (first.project.path, list(first.project.status().classes)) == (
        projects_folder() / "parts.alapp",
        ["ok", "crack"],
    )
    assert first.project.labels() == {}

    second = importing(tmp_path / "parts")
    assert second.location.edit.text().endswith("parts (2).alapp")
    second.location.edit.setText("parts")
    second.go_ahead.click()
    assert second.project is None
    assert "no file has yet" in messages[-1]


def test_a_name_that_the_disk_refuses_gets_a_message(importing, tmp_path, messages):
    dialog = importing(write_csv(tmp_path / "t.csv", [("x",), (1,), (2,)]))
    dialog.location.edit.setText(str(tmp_path / ("长" * 300)))
    dialog.go_ahead.click()
    assert dialog.project is None and len(messages) == 1


def test_an_empty_folder_gets_a_message_and_no_dialog(qtbot, tmp_path, messages):
    assert import_source(tmp_path, None) is None
    assert tmp_path.name in messages[0]


def test_corrections_change_the_preview_and_the_project(qtbot, importing, tmp_path):
    (tmp_path / "t.csv").write_bytes("a,b,c\nname,kind,note\ncafé,x,p\nthé,x,q\n".encode("mac-roman"))
    dialog = importing(tmp_path / "t.csv")
    dialog.correct.click()
    pick(dialog.corrections.choices["encoding"], "(Mac)")
    pick(dialog.corrections.choices["header_row"], "Row 2")
    qtbot.waitUntil(lambda: dialog.preview.rows.rows[0] == ["café", "x", "p"])
    pick(dialog.corrections.choices["id_column"], "kind")
    qtbot.waitUntil(lambda: "same id" in dialog.summary.text())
    assert not dialog.go_ahead.isEnabled()
    pick(dialog.corrections.choices["id_column"], "name")
    qtbot.waitUntil(dialog.preview.isEnabled)
    toggle(qtbot, dialog.preview.columns, 2, columns.LEARNED)
    dialog.go_ahead.click()
    pool = dialog.project.data.pool
    assert (pool.keys.to_pylist(), [column.learned for column in pool.columns]) == (
        ["café", "thé"],
        [False, True, False],
    )


def test_choosing_a_sheet(qtbot, importing, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "b.xlsx") as book:
        for name, values in (("One", ["x", 1, 2]), ("Two", ["y", 7])):
            book.add_worksheet(name).write_column(0, 0, values)
    dialog = importing(tmp_path / "b.xlsx")
    pick(dialog.sheet, "Two")
    dialog.go_ahead.click()
    assert dialog.project.data.pool.cells.to_pydict() == {"y": ["7"]}


def test_a_projection_is_chosen_and_changed_later(importing, make_live, tmp_path, in_dialogs):
    (tmp_path / "stacks").mkdir()
    Image.new("L", (8, 8)).save(
        tmp_path / "stacks/a.tif", save_all=True, append_images=[Image.new("L", (8, 8), 9)]
    )
    dialog = importing(tmp_path / "stacks")
    pick(dialog.page, "brightest")
    dialog.go_ahead.click()
    assert dialog.project.data.pool.image_settings.page == "max"
    live = make_live(tmp_path / "stacks")
    in_dialogs.append(lambda dialog: pick(dialog.findChild(Choice), "page 2"))
    choose_page(live, None)
    assert live.project.data.pool.image_settings.page == 1


@pytest.mark.parametrize("agree", [False, True])
def test_spellings_are_merged_and_blanks_labeled_only_on_request(importing, tmp_path, in_dialogs, agree):
    dialog = importing(
        write_csv(tmp_path / "t.csv", [("x", "label"), *enumerate(["Crack", "crack", "Crack", ""])])
    )
    assert "“label”" in dialog.advice.text()
    pick(dialog.origin, "“label”")

    def answer(question):
        if agree:
            question.merges.item(0).setCheckState(Qt.CheckState.Checked)
            question.blank_is_class.click()
            question.blank_class.setText("ok")

    in_dialogs.append(answer)
    dialog.go_ahead.click()
    expected = ["Crack", "Crack", "Crack", "ok"] if agree else ["Crack", "crack", "Crack"]
    assert list(dialog.project.labels().values()) == expected
    assert not dialog.project.data.pool.column("label").learned


def test_labels_from_subfolders(importing, tmp_path):
    truth = colour_images(tmp_path / "parts", count=4)
    dialog = importing(tmp_path / "parts")
    pick(dialog.origin, "day0, day1")
    dialog.go_ahead.click()
    assert dialog.project.labels() == {key: key[:4] for key in truth}


def test_labels_from_a_file_later_keep_given_answers(table_live, tmp_path, in_dialogs, monkeypatch):
    live, unmatched = table_live[0], []
    live.project.label("1", "a")
    choose_file(
        monkeypatch, write_csv(tmp_path / "l.csv", [("key", "label"), (1, "b"), (2, "c"), (999, "a")])
    )
    in_dialogs += [
        lambda d: pick(d.findChild(OriginChoice), "keys and labels"),
        lambda d: unmatched.extend(d.unmatched.rows),
    ]
    import_labels(live, None)
    assert (live.project.labels(), [row[0] for row in unmatched]) == ({"1": "a", "2": "c"}, ["999"])


def test_importing_labels_goes_no_further_until_their_place_is_chosen(table_live, in_dialogs):
    could_go_ahead = []
    in_dialogs.append(lambda dialog: could_go_ahead.append(dialog.go_ahead.isEnabled()))
    import_labels(table_live[0], None)
    assert could_go_ahead == [False]


def test_columns_are_changed_later(qtbot, table_live, in_dialogs):
    def edit(dialog):
        table = dialog.table
        toggle(qtbot, table, 0, columns.SHOWN)
        cell = table.visualRect(table.model().index(1, columns.ROLE))
        qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=cell.center())
        pick(table.findChild(Choice), "Not used")

    in_dialogs.append(edit)
    ColumnsDialog(table_live[0], None).run()
    found = [(c.role, c.shown, c.learned) for c in table_live[0].project.data.pool.columns]
    assert found == [("number", False, True), ("ignored", True, False)]


def test_adding_data_shows_the_new_rows_first(table_live, tmp_path, in_dialogs, monkeypatch):
    blob_table(tmp_path / "next.csv", rows=3, seed=1)
    choose_file(monkeypatch, tmp_path / "next.csv")
    project = table_live[0].project

    def look(dialog):
        assert project.status().items == 120
        assert [fact.text() for fact in dialog.facts] == ["Matching columns: x, y"]
        dialog.lists.copy_list()

    in_dialogs.append(look)
    add_data(table_live[0], None)
    assert project.status().items == 123
    rows = enumerate(read_csv(tmp_path / "next.csv"), 121)
    assert QApplication.clipboard().text().splitlines() == [f"{key}\t{r['x']}\t{r['y']}" for key, r in rows]


def test_the_answers_of_edited_rows_can_be_kept_with_one_click(make_live, tmp_path, in_dialogs):
    def save(days):
        return write_csv(tmp_path / "t.csv", [("id", "days open"), *((f"T{n}", n + days) for n in range(5))])

    def keep(dialog):
        next(
            each for each in dialog.findChildren(QPushButton) if each.text() == "Keep 1 earlier answer"
        ).click()

    live = make_live(save(0), id_column="id")
    live.project.label("T2", "urgent")
    save(10)
    in_dialogs.append(keep)
    rescan(live, None)
    assert live.project.labels() == {"T2": "urgent"}


def test_a_column_of_labels_imported_later_is_kept_from_the_model_and_colleagues(
    make_live, tmp_path, in_dialogs
):
    write_csv(tmp_path / "t.csv", [("size", "verdict"), *((n / 7, ("", "a", "b")[n % 3]) for n in range(30))])
    live = make_live(tmp_path / "t.csv")
    in_dialogs.append(lambda dialog: pick(dialog.findChild(OriginChoice), "verdict"))
    import_labels(live, None)
    assert len(live.project.labels()) == 20 and not live.project.data.pool.columns[1].learned
    with alapp.Project.open(live.project.team.split(["Ana"], tmp_path)[0]) as share:
        assert share.data.pool.cells.column_names == ["size"]


def test_a_rescan_finds_a_moved_folder_and_reports(image_live, tmp_path, in_dialogs, messages, monkeypatch):
    live, seen = image_live[0], {}
    live.project.label("day0/000.png", "red")
    moved = shutil.move(tmp_path / "pictures", tmp_path / "moved")
    (moved / "day0/000.png").rename(moved / "first.png")
    (moved / "day1/001.png").unlink()
    colour_images(tmp_path / "wrong", count=6, seed=5)
    choose_file(monkeypatch, tmp_path / "wrong")
    rescan(live, None)
    assert ["cannot be reached" in messages[0], "nothing was changed" in messages[1]] == [True, True]
    choose_file(monkeypatch, moved)
    in_dialogs.append(lambda dialog: seen.update(tabs(dialog)))
    rescan(live, None)
    assert seen == {"Moved (1)": [("first.png",)], "Missing (1)": [("day1/001.png",)]}
    assert live.project.labels() == {"first.png": "red"}


def test_unreadable_pictures_are_listed(make_live, tmp_path, in_dialogs):
    colour_images(tmp_path / "parts", count=3)
    (tmp_path / "parts" / "bad.png").write_text("no picture")
    seen = {}
    in_dialogs.append(lambda dialog: seen.update(tabs(dialog)))
    show_unreadable(make_live(tmp_path / "parts"), None)
    assert [row[0] for row in seen["Unreadable (1)"]] == ["bad.png"]


def test_names_are_never_markup(importing, tmp_path):
    dialog = importing(write_csv(tmp_path / "t.csv", [("<b>x", "label"), ("<img src=a>", "p"), ("b", "q")]))
    assert {label.textFormat() for label in dialog.findChildren(QLabel) if label.text()} == {
        Qt.TextFormat.PlainText
    }
    assert "&lt;img" in dialog.preview.rows.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_rows_set_aside_are_named_and_put_back_with_one_click(qtbot, importing, tmp_path):
    rows = [["part", "mass"], ["nut", 2], ["bolt", 5], ["pin", 1], ["Total", 8]]
    dialog = importing(write_csv(tmp_path / "parts.csv", rows))
    label, button = dialog.non_items.labels["totals"], dialog.non_items.buttons["totals"]
    assert "Total, 8" in label.text()
    assert not dialog.non_items.buttons["hidden"].isVisible()
    button.click()
    qtbot.waitUntil(lambda: len(dialog.preview.rows.rows) == 4)
    assert button.text() == "Set aside"
    dialog.accept()
    assert len(dialog.project.data.pool) == 4


def test_a_folder_of_texts_can_be_read_by_line(qtbot, importing, tmp_path):
    (tmp_path / "notes").mkdir()
    for name in "ab":
        (tmp_path / "notes" / f"{name}.txt").write_text(f"First of {name}\nSecond of {name}\n")
    dialog = importing(tmp_path / "notes")
    assert dialog.summary.text().startswith("2 texts")
    pick(dialog.corrections.choices["text_files"], "One text per line")
    qtbot.waitUntil(lambda: dialog.summary.text().startswith("4 texts"))


@pytest.mark.parametrize(
    ("header", "cells", "choice"),
    [
        (["codes"], [["a|b"], ["b"], ["a|c"], ["c"]], "“codes”"),
        (["code1", "code2"], [["a", "b"], ["b", ""], ["a", "c"], ["c", ""]], "code1, code2"),
    ],
)
def test_labels_that_list_several_classes_tick_the_box(importing, tmp_path, qtbot, header, cells, choice):
    dialog = importing(
        write_csv(tmp_path / "t.csv", [["x", *header], *([n / 7, *row] for n, row in enumerate(cells))])
    )
    assert not dialog.multiple.isChecked()
    pick(dialog.origin, choice)
    qtbot.waitUntil(dialog.multiple.isChecked)
    dialog.go_ahead.click()
    assert list(dialog.project.labels().values()) == [{"a", "b"}, {"b"}, {"a", "c"}, {"c"}]
    assert [each.name for each in dialog.project.data.pool.columns if each.shown or each.learned] == ["x"]


def test_codes_give_the_codebooks_classes_and_are_followed(importing, tmp_path, monkeypatch, qtbot):
    rows = [["x", "code1", "code2"], [1.5, 1, 2], [2.5, 2, ""]]
    dialog = importing(write_csv(tmp_path / "t.csv", rows))
    book = write_csv(tmp_path / "book.csv", [["Code", "Label"], [1, "Price"], [2, "Staff"]])
    choose_file(monkeypatch, book)
    dialog.codebook_button.click()
    pick(dialog.origin, "code1, code2")
    qtbot.waitUntil(dialog.multiple.isChecked)
    dialog.go_ahead.click()
    write_csv(tmp_path / "t.csv", [*rows, [3.5, 1, ""]])
    dialog.project.rescan()
    assert dialog.project.labels() == {"1": {"Price", "Staff"}, "2": {"Staff"}, "3": {"Price"}}


def test_the_classes_come_from_a_codebook(importing, tmp_path, monkeypatch):
    dialog = importing(write_csv(tmp_path / "t.csv", [["x"], [1.5], [2.5]]))
    choose_file(monkeypatch, write_csv(tmp_path / "book.csv", [["name", "description"], ["price", "Costs"]]))
    dialog.codebook_button.click()
    dialog.classes.setText("other")
    dialog.go_ahead.click()
    assert [each.texts for each in dialog.project.classes] == [("other",), ("price", "Costs")]
    assert not dialog.project.undo()


def test_a_new_week_gets_its_own_goal_certificate_and_export(
    table_live, tmp_path, in_dialogs, monkeypatch, show
):
    live, truth = table_live
    project, goal = live.project, alapp.ErrorBound(0.15)
    work = Work(project, truth, None)
    project.set_goal(goal)
    work.finish()
    week = blob_table(tmp_path / "next.csv", rows=60, seed=1)
    truth |= {str(120 + int(key)): name for key, name in week.items()}
    choose_file(monkeypatch, tmp_path / "next.csv")
    in_dialogs.append(lambda dialog: truth.update(offered=dialog.certify.isVisible()))
    add_data(live, None)
    assert truth["offered"] and (project.goals.goal, project.goals.batch) == (goal, 1)
    dialog = show(GoalDialog(live))
    assert dialog.batch.isVisible() and "of the 60 unchecked" in dialog.effort.text()
    dialog.reject()
    work.finish()
    monkeypatch.setattr("alapp.ui.exporting.dialog.show_written", lambda *_: None)
    show(ExportDialog(live, None)).accept()
    [page] = project.path.parent.glob("* batch 1 labels report.html")
    assert "next.csv (batch 1): With 95% confidence" in page.read_text("utf-8")
    assert len(read_csv(next(page.parent.glob("* batch 1 labels.csv")))) == 60


def test_the_first_view_asks_three_things_and_the_rest_is_one_click_away(importing, tmp_path):
    dialog = importing(write_csv(tmp_path / "t.csv", [["x"], [1.5], [2.5]]))
    dialog.show()
    rest = (dialog.codebook_button, dialog.multiple, dialog.groups_button, dialog.location)
    assert all(each.isVisible() for each in (dialog.job, dialog.classes, dialog.origin))
    assert not any(each.isVisible() for each in rest)
    dialog.more.click()
    assert all(each.isVisible() for each in rest)
    dialog.multiple.click()
    dialog.more.click()
    assert [each for each in rest if each.isVisible()] == [dialog.multiple]


def test_a_goal_for_a_new_batch_asks_no_earlier_item(user, tmp_path, in_dialogs, monkeypatch):
    user.open_table().answer(12)
    user.project.set_goal(alapp.ErrorBound(0.15))
    Work(user.project, user.truth, None).finish()
    user.page.live.changed.emit()
    blob_table(tmp_path / "next.csv", rows=60, seed=1)
    choose_file(monkeypatch, tmp_path / "next.csv")
    in_dialogs.append(lambda _: None)
    add_data(user.page.live, user.page)
    user.until(lambda: user.key)
    assert user.project.goals.batch == 1 and int(user.key) > 120


def test_the_dialog_of_an_untidy_table_fits_a_small_screen(importing, tmp_path):
    header, body = ["x", "y", "label"], [[at + 0.5, 2 * at, "ab"[at % 2]] for at in range(20)]
    rows = [["Survey"], header, ["cm", "kg", ""], *body[:9], header, *body[9:], ["Total", 380, ""]]
    dialog = importing(write_csv(tmp_path / "t.csv", [*rows, [], ["Source: the lab"]]))
    dialog.show()
    assert sum(each.isVisible() for each in dialog.non_items.buttons.values()) >= 4
    for button, part in [(dialog.more, dialog.location), (dialog.correct, dialog.corrections)] * 2:
        button.click()
        QApplication.processEvents()
        assert part.isVisible() and dialog.height() <= 660
