"""Works the real window by its keyboard, while a heartbeat timer watches for stalls."""

import time
from collections import defaultdict
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from alapp.ui.base import application
from alapp.ui.shell.main_window import MainWindow

_BEAT_MS = 3
_PATIENCE_SECONDS = 180


class User:
    """`stalls` holds the longest gap between two heartbeats during each named action."""

    def __init__(self, pool):
        self.pool = pool
        self.stalls = defaultdict(float)
        application.start()
        self.window = MainWindow()
        self.window.resize(1366, 730)
        self.window.show()
        self._rng = np.random.default_rng(0)
        self._action, self._last_beat = None, time.perf_counter()
        self._heart = QTimer(interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._beat)
        self._heart.start()
        # The imports run while a person reads the welcome screen and picks a file.
        with self.doing("on the welcome screen"):
            self.until(application.warm_up().done)

    @property
    def page(self):
        return self.window.page

    @property
    def project(self):
        return self.page.live.project

    @contextmanager
    def doing(self, action):
        self._action, self._last_beat = action, time.perf_counter()
        yield
        self._beat()
        self._action = None

    def seconds(self, action, start, condition):
        with self.doing(action):
            began = time.perf_counter()
            start()
            self.until(condition)
            return time.perf_counter() - began

    def until(self, condition):
        loop, deadline = QEventLoop(), time.perf_counter() + _PATIENCE_SECONDS
        self._heart.timeout.connect(loop.quit)
        while not condition():
            if time.perf_counter() > deadline:
                raise TimeoutError(self._action)
            loop.exec()
        self._heart.timeout.disconnect(loop.quit)

    def pause(self, seconds):
        """Returns when the pause should have ended, which is earlier than now if the window stalled."""
        due = time.perf_counter() + seconds
        self.until(lambda: time.perf_counter() >= due)
        return due

    def press(self, keys):
        chord = QKeySequence(keys)[0]
        QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())

    def type(self, text):
        for letter in text:
            QTest.keyClick(self.window.windowHandle(), letter)

    def sees_an_item(self):
        return self.page is not None and self.page.label.item.is_painted

    def model_is_current(self):
        return self.project.analysis.finished and self.project.model.is_current

    def open(self, path):
        """Seconds to the first painted question. The import dialog is accepted as soon as it shows."""

        def accept():
            if (dialog := QApplication.activeModalWidget()) and hasattr(dialog, "go_ahead"):
                watcher.stop()
                dialog.classes.setText(",".join(self.pool.classes))
                dialog.go_ahead.click()

        watcher = QTimer(interval=_BEAT_MS)
        watcher.timeout.connect(accept)
        watcher.start()
        taken = self.seconds("opening", lambda: self.window.opener.open(path), self.sees_an_item)
        watcher.stop()
        self.regain_focus()
        return taken

    def regain_focus(self):
        """With no window manager, nothing hands it back after a dialog."""
        self.window.activateWindow()
        self.until(lambda: QApplication.activeWindow() is self.window)

    def answer(self, count, pause=(0.03, 0.13), action="answering"):
        """For each answer, the seconds from when its key was due until the next item had been painted."""
        waits = []
        with self.doing(action):
            for _ in range(count):
                item = self.page.label.current.item
                label = self.project.classes.named(self.pool.classes[self.pool.truth[item % self.pool.size]])
                if not label.key:
                    self.press("/")
                    self.type(label.name)
                due = self.pause(self._rng.uniform(*pause))
                self.press(label.key or "Return")
                assert self.project.items.label(item) == label
                self.until(lambda: self.sees_an_item() or self.page.label.current.item is None)
                waits.append(time.perf_counter() - due)
        return waits

    def idle_share(self, seconds):
        """The share of one core that the process uses while it is left alone."""
        self._heart.stop()
        loop, began = QEventLoop(), time.process_time()
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()
        self._heart.start()
        return (time.process_time() - began) / seconds

    def close(self):
        return self.seconds("closing", self.window.close, lambda: True)

    def _beat(self):
        before, self._last_beat = self._last_beat, time.perf_counter()
        if self._action is not None:
            self.stalls[self._action] = max(self.stalls[self._action], self._last_beat - before)
