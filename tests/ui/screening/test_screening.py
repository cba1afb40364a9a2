from PySide6.QtWidgets import QApplication

from alapp.ui.exporting.dialog import ExportDialog
from alapp.ui.screening.duplicates import review_duplicates
from alapp.ui.screening.reasons import ReasonsDialog
from alapp.ui.team.second_opinion import SecondOpinionDialog
from tests.project.screening.records import read_ris, record, review_records, write_ris
from tests.ui.on_screen import shown


def open_review(user):
    records, user.truth = review_records(20)
    return user.open(write_ris(user.folder / "pubmed.ris", *records), ["include", "exclude"]), records


def test_duplicates_are_announced_compared_and_merged(qtbot, user):
    user, records = open_review(user)
    banner, live = user.page.duplicates, user.page.live
    more = write_ris(user.folder / "scopus.ris", records[0].upper(), record("<b>Eulen", "DO  - 10.1000/1"))
    live.attempt(lambda: user.project.add(more))
    user.until(banner.isVisible)
    assert banner.message.text().startswith("2 records")
    dialog = shown(qtbot, review_duplicates(live, user.page))
    assert (dialog.comparison.item(0, 2).text(), dialog.go_ahead.text()) == ("<b>Eulen", "Merge 1 pair")
    assert dialog.comparison.item(1, 2).text() == "10.1000/1"
    for expected in ("Merge 2 pairs", "Merge 1 pair"):
        qtbot.keyClick(dialog.table, " ")
        assert dialog.go_ahead.text() == expected
    dialog.go_ahead.click()
    user.until(lambda: not banner._job.running)
    assert (user.project.status().items, banner.isVisible()) == (21, False)
    user.page.undo()
    user.until(banner.isVisible)
    assert banner.message.text().startswith("1 record ")


def test_a_reason_is_asked_only_after_an_exclusion(qtbot, user, messages):
    user, _ = open_review(user)
    shown(qtbot, ReasonsDialog(user.page.live, user.page)).go_ahead.click()
    user.return_to_window()
    keys = []
    for presses in (["1"], ["2", "3"], ["2", "Space"]):
        keys.append(user.key)
        for key in presses:
            assert user.key == keys[-1]
            user.press(key)
            user.look()
        assert user.key not in keys
    assert user.project.label_sets["exclusion reason"].labels() == {keys[1]: "Wrong outcome"}

    dialog = shown(qtbot, ExportDialog(user.page.live, user.page))
    dialog.log.setChecked(True)
    dialog.go_ahead.click()
    QApplication.processEvents()
    entry = read_ris(user.folder / "work labels.ris")[int(keys[1]) - 1]
    assert "alapp: exclusion reason: Wrong outcome" in entry["keywords"]
    assert (user.folder / "work labels history.csv").exists()


def test_asking_for_a_second_opinion(qtbot, user, messages):
    user, _ = open_review(user)
    user.answer(3)
    dialog = shown(qtbot, SecondOpinionDialog(user.page.live, user.page))
    assert (dialog.items.currentText(), dialog.go_ahead.isEnabled()) == ("Those answered so far (3)", False)
    dialog.person.setText("Bo")
    dialog.go_ahead.click()
    assert (user.folder / "work - Bo.alapp").exists() and "work - Bo.alapp" in messages[0]
