from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import alapp
from tests.samples import COLOURS, blob_table, colour_images


class User:
    """Works the window through its keyboard, as a person would."""

    def __init__(self, qtbot, window, folder):
        self.qtbot, self.window, self.folder = qtbot, window, folder
        self.truth = {}

    @property
    def page(self):
        return self.window.page

    @property
    def view(self):
        return self.page.label

    @property
    def project(self):
        return self.page.live.project

    @property
    def key(self):
        return self.view.current.query and self.view.current.query.key

    def open(self, source, classes):
        alapp.Project.create(self.folder / "work.alapp", source, classes=classes).close()
        self.window.opener.open(self.folder / "work.alapp")
        self.return_to_window()
        return self

    def return_to_window(self):
        """With no window manager, nothing hands the focus back after a dialog."""
        QApplication.processEvents()
        self.window.activateWindow()
        self.until(lambda: QApplication.activeWindow() is self.window)
        self.look()

    def open_table(self, classes=("a", "b", "c"), **options):
        self.truth = blob_table(self.folder / "blobs.csv", **options)
        return self.open(self.folder / "blobs.csv", classes)

    def open_pictures(self):
        self.truth = colour_images(self.folder / "pictures")
        return self.open(self.folder / "pictures", list(COLOURS))

    def look(self):
        self.until(lambda: self.view.item.is_painted or self.key is None)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def press(self, *keys):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), letter)

    def click(self, widget):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)

    def answer(self, count):
        """Returns the keys that were answered."""
        keys = []
        for _ in range(count):
            self.look()
            keys.append(self.key)
            self.press(self.project.classes.named(self.truth[self.key]).key)
        self.look()
        return keys

    def let_it_learn(self):
        self.until(lambda: self.project.analysis.finished and self.project.model.is_current)
