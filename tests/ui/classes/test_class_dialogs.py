import pytest
from PIL import Image
from PySide6.QtCore import Qt

from alapp.core.goals.costs import Budget
from alapp.ui.classes.editor import ClassEditor, MergeClassDialog, SplitClassDialog
from alapp.ui.classes.groups import GroupsDialog
from tests.samples import blob_table, colour_images
from tests.ui.on_screen import shown

LEFT = Qt.MouseButton.LeftButton


def type_over(qtbot, field, text, *, enter=True):
    field.setFocus()
    field.selectAll()
    qtbot.keyClicks(field, text)
    if enter:
        qtbot.keyClick(field, Qt.Key.Key_Return)


def click_item(qtbot, view, place):
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualRect(view.model().index(place, 0)).center())


@pytest.mark.parametrize("fixture", ["table_live", "image_live"])
def test_describing_a_class_and_undoing_all_of_it(qtbot, request, fixture):
    live, _ = request.getfixturevalue(fixture)
    classes = live.project.classes
    live.project.answers.give(dict.fromkeys((3, 4, 5), classes[0].name))
    before = list(classes)
    editor = shown(qtbot, ClassEditor(live))
    form = editor.form
    assert not editor.steps.undo.isEnabled()
    type_over(qtbot, form.name, "<b>R&D")
    form.swatches["#882255"].click()
    qtbot.keyClick(form.key, "q")
    click_item(qtbot, form.examples.view, 1)
    for _ in range(2):
        qtbot.keyClick(form.examples.view, Qt.Key.Key_Space)
    assert form.examples.items == [5, 4, 3]
    type_over(qtbot, form.description, "Only the round ones", enter=False)
    click_item(qtbot, editor.list, 1)
    edited = classes[0]
    assert (edited.name, edited.colour, edited.key) == ("<b>R&D", "#882255", "q")
    assert (edited.description, edited.examples) == ("Only the round ones", (4,))
    assert (list(classes)[1:], form.name.text()) == (before[1:], before[1].name)
    while editor.steps.undo.isEnabled():
        editor.steps.undo.click()
    assert (list(classes), len(live.project.labels())) == (before, 3)


def test_a_name_in_use_is_refused_once(qtbot, table_live, messages):
    editor = shown(qtbot, ClassEditor(table_live[0]))
    type_over(qtbot, editor.form.name, "b")
    assert (messages, editor.form.name.text()) == (["There already is a class named 'b'."], "a")
    type_over(qtbot, editor.form.name, "apple", enter=False)
    editor.accept()
    assert table_live[0].project.classes.names == ("apple", "b", "c")


def test_merging_splitting_deleting_and_adding(qtbot, table_live, messages, monkeypatch):
    live, _ = table_live
    project = live.project
    project.answers.give(dict(enumerate("abc")))
    monkeypatch.setattr(MergeClassDialog, "exec", lambda d: (d.into.setCurrentText("c"), d.go_ahead.click()))
    monkeypatch.setattr(
        SplitClassDialog, "exec", lambda d: (d.parts.insertPlainText("b2"), d.go_ahead.click())
    )
    editor = shown(qtbot, ClassEditor(live))
    editor.merge_button.click()
    assert project.labels() == {"1": "c", "2": "b", "3": "c"}
    editor.split_button.click()
    assert (project.classes.names, project.next()[0].key) == (("c", "b", "b2"), "2")
    click_item(qtbot, editor.list, 0)
    editor.delete_button.click()
    assert "2 items lose" in messages[0]
    editor.delete_button.click()
    editor.delete_button.click()
    assert (project.labels(), editor.empty.isVisible(), len(messages)) == ({}, True, 1)
    type_over(qtbot, editor.new_name, "fresh")
    assert (project.classes.names, editor.form.name.text(), editor.isVisible()) == (("fresh",), "fresh", True)


def groups_of(qtbot, live, count):
    dialog = shown(qtbot, GroupsDialog(live))
    dialog.count.setValue(count)
    qtbot.waitUntil(lambda: sum(not each.is_unusual for each in dialog.groups) == count, timeout=30_000)
    return dialog


@pytest.mark.parametrize(("make", "name"), [(blob_table, "t.csv"), (colour_images, "pictures")])
def test_starting_with_no_classes_by_naming_groups(qtbot, make_live, tmp_path, make, name):
    truth = make(tmp_path / name)
    live = make_live(tmp_path / name)
    project, expected = live.project, {}
    dialog = groups_of(qtbot, live, 3)
    for place in range(3):
        qtbot.waitUntil(lambda: dialog.gallery.seen == set(dialog.gallery.items))
        first, _odd, *rest = map(project.items.key, dialog.gallery.items)
        click_item(qtbot, dialog.gallery.view, 1)
        type_over(qtbot, dialog.name, truth[first])
        qtbot.waitUntil(lambda place=place: dialog.list.currentRow() != place)
        expected |= {key: truth[key] for key in (first, *rest)}
    assert (project.labels(), len(project.classes)) == (expected, 3)
    assert "Every cluster has a name" in dialog.news.text()
    qtbot.keyClick(dialog.name, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (len(project.classes), dialog.list.currentRow(), dialog.name.text()) == (2, 2, "")


def test_items_scrolled_out_of_view_get_no_label(qtbot, image_live):
    live, _ = image_live
    dialog = GroupsDialog(live)
    dialog.count.setValue(3)
    shown(qtbot, dialog, 1060, 390)
    qtbot.waitUntil(lambda: len(dialog.gallery.seen) >= 6, timeout=30_000)
    members = dialog.gallery.items
    type_over(qtbot, dialog.name, "RED")
    qtbot.waitUntil(lambda: bool(live.project.labels()))
    assert live.project.items.label(members[0]).name == "red"
    assert live.project.items.label(members[-1]) is None
    assert "out of view" in dialog.news.text()


def test_naming_a_group_asks_before_going_over_the_budget(qtbot, table_live, messages):
    live, _ = table_live
    live.project.set_costs(budget=Budget(5, "labels"))
    dialog = groups_of(qtbot, live, 3)
    qtbot.waitUntil(lambda: len(dialog.gallery.seen) > 5)
    dialog.name.setText("a")
    messages.accept = False
    dialog.label_button.click()
    assert "over the budget" in messages[0] and not live.project.labels()


def test_a_rare_kind_shows_among_the_unusual_items_and_can_be_named(qtbot, make_live, tmp_path):
    colour_images(tmp_path / "pictures")
    Image.effect_noise((32, 32), 90).save(tmp_path / "pictures" / "rare.png")
    live = make_live(tmp_path / "pictures")
    dialog, rare = groups_of(qtbot, live, 2), live.project.data.item_of("rare.png")
    assert not any(rare in group.items for group in dialog.groups[:2])
    dialog.list.setCurrentRow(2)
    qtbot.waitUntil(lambda: rare in dialog.gallery.seen)
    assert not dialog.gallery.ticked()
    click_item(qtbot, dialog.gallery.view, dialog.gallery.items.index(rare))
    type_over(qtbot, dialog.name, "noise")
    qtbot.waitUntil(lambda: bool(live.project.labels()))
    assert (live.project.labels(), dialog.list.currentRow()) == ({"rare.png": "noise"}, 2)


def test_the_clusters_dialog_makes_no_widget_below_it_a_native_window(user):
    """Menus would then lose the window that they belong to."""
    dialog = GroupsDialog(user.open_table().page.live, user.page)
    dialog.show()
    dialog.reject()
    assert user.page.windowHandle() is None
