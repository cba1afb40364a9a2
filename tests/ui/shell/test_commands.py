import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from alapp.core import text
from alapp.ui.base import preferences, translation
from alapp.ui.label.view import LABEL_COMMANDS
from alapp.ui.shell.project_commands import VIEW_COMMANDS, WINDOW_COMMANDS
from alapp.ui.shell.views import VIEWS


def keys(commands):
    return [QKeySequence(key).toString() for command in commands for key in command.keys]


@pytest.mark.parametrize("view", VIEW_COMMANDS)
def test_no_two_commands_share_a_key_or_take_a_class_key(view):
    counts = Counter(keys((*WINDOW_COMMANDS, *VIEW_COMMANDS[view])))
    assert [key for key, count in counts.items() if count > 1] == []
    assert [key for key in counts if not key or (len(key) == 1 and key.isalnum())] == []


def test_the_manual_lists_every_shortcut():
    manual = (Path(__file__).parents[3] / "docs" / "reference" / "keys.md").read_text(encoding="utf-8")
    commands = (*WINDOW_COMMANDS, *LABEL_COMMANDS)
    assert [each.keys[0] for each in commands if each.keys and f"`{each.keys[0]}`" not in manual] == []


@pytest.mark.parametrize("kind", ["table", "pictures"])
def test_every_menu_entry_opens_and_can_be_left(user, kind):
    getattr(user, f"open_{kind}")().answer(9)
    user.let_it_learn()
    seen = []

    def leave():
        dialog = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if dialog is not None and type(dialog).__name__ != "_ProgressDialog":
            seen.append([label.text() for label in dialog.findChildren(QLabel)])
            dialog.close()

    timer = QTimer(interval=20)
    timer.timeout.connect(leave)
    timer.start()
    for menu in (action.menu() for action in user.window.menuBar().actions()):
        menu.aboutToShow.emit()
        for action in menu.findChildren(QAction):
            if not action.text().startswith(("Remove local", "Close the", "Quit")):
                action.trigger()
        menu.aboutToHide.emit()
    timer.stop()
    leave()
    assert len(seen) > 15
    assert any({"Space", "Skip", "Ctrl+Z", "Undo"} <= set(labels) for labels in seen)


@pytest.mark.parametrize("kind", ["table", "pictures"])
def test_every_control_in_every_view_has_a_name(user, kind):
    getattr(user, f"open_{kind}")().answer(3)
    nameless = []
    for view in VIEWS:
        user.page.show_view(view)
        QApplication.processEvents()
        for widget in user.window.findChildren(QWidget):
            control = isinstance(widget, QAbstractButton | QAbstractSlider | QComboBox | QLineEdit)
            name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            if control and widget.isVisible() and not isinstance(widget, QScrollBar) and not name:
                nameless.append((view.__name__, type(widget).__name__))
    assert nameless == []


@pytest.mark.parametrize("kind", ["table", "pictures"])
def test_no_part_flashes_up_as_a_window_of_its_own(user, qapp, kind):
    strays = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.parent() is None:
                strays.append(type(watched).__name__)
            return False

    qapp.installEventFilter(watcher := Watcher())
    try:
        getattr(user, f"open_{kind}")()
        for view in VIEWS:
            user.page.show_view(view)
    finally:
        qapp.removeEventFilter(watcher)
    assert strays == []


def test_the_views_lead_to_each_other(user):
    item = user.open_pictures().view.current.item
    user.let_it_learn()
    user.press("Ctrl+L")
    assert user.page.tabs.tabText(user.page.tabs.currentIndex()) == "Browse"
    user.page.live.grid_requested.emit(np.arange(5))
    assert user.page.tabs.tabText(user.page.tabs.currentIndex()) == "Grid"
    user.press("Ctrl+F")
    user.type("1")
    assert QApplication.focusWidget().text() == "1" and not user.project.labels()
    user.press("Ctrl+1")
    user.answer(1)
    assert user.project.items.label(item)


def test_the_chosen_language_reaches_every_layer(qapp, tmp_path, monkeypatch):
    source = tmp_path / "alapp_zh_CN.ts"
    source.write_text(
        '<TS version="2.1" language="zh_CN"><context><name>alapp</name><message><source>Row {key}…</source>'
        "<translation>第 {key} 行</translation></message></context></TS>",
        encoding="utf-8",
    )
    subprocess.run(
        [Path(sys.executable).with_name("pyside6-lrelease"), source], check=True, capture_output=True
    )
    monkeypatch.setattr(translation, "resource", lambda _: tmp_path)
    monkeypatch.setattr(text, "_translate", str)
    monkeypatch.setattr(qapp, "installTranslator", lambda _: True)
    preferences.remember("language", "en")
    translation.install(qapp)
    assert text.tr("Row {key}…", key=3) == "Row 3…"
    preferences.remember("language", "zh_CN")
    translation.install(qapp)
    assert (text.tr("Row {key}…", key=3), text.tr("Other")) == ("第 3 行", "Other")
    assert translation.languages() == {"en": "English", "zh_CN": "简体中文"}


def test_every_menu_fits_a_small_screen(user):
    user.open_pictures()
    heights = [action.menu().sizeHint().height() for action in user.window.menuBar().actions()]
    assert max(heights) < 640
