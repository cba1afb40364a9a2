"""Counts the key presses and clicks that the single view and the grid need to get a pool 90% right.

    python tests/benchmarks/grid_effort.py [DATA] [--sets NAME ...] [--target 0.9] [--seeds 5]

A scripted user who never errs works the real window at 1366 x 768, from an empty project with the class
names given. The window itself counts what reaches it. The user lets the model catch up after each answer
or page, and stops when the answers and the model's labels together are right for the target share.
Moving the pointer onto an item is neither a press nor a click, so it is counted apart.
"""

import csv
import os
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from goal_runs import arguments
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import alapp
from alapp.ui.base import preferences, theme
from alapp.ui.grid.view import GridView
from alapp.ui.shell.main_window import MainWindow
from alapp.ui.shell.views import VIEWS

TABLE_ROWS = 3_000
# What a screen of 768 pixels leaves below the title bar.
WINDOW = (1366, 730)


class User(QObject):
    def __init__(self, project, truth):
        super().__init__()
        self.project, self.truth = project, truth
        self.actions = self.pointings = 0
        self.window = MainWindow()
        self.window.resize(*WINDOW)
        self.window.show()
        self.page = self.window.show_project(project)
        self.window.activateWindow()
        self.screen = self.window.windowHandle()
        self.screen.installEventFilter(self)
        self.wait_until(self.window.isActiveWindow)

    def eventFilter(self, watched, event):
        self.actions += event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
        return False

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while QApplication.processEvents() or not condition():
            assert time.monotonic() < deadline, "the window stopped responding"
            time.sleep(0.005)

    def true_class(self, item):
        return self.truth[self.project.items.key(item)]

    def press_class(self, name):
        """A class without a key of its own is spelled out, and chosen with Enter."""
        key = self.project.classes.named(name).key
        for letter in key or f"/{name}":
            QTest.keyClick(self.screen, letter)
        if not key:
            QTest.keyClick(self.screen, Qt.Key.Key_Return)

    def point(self, widget, point):
        self.pointings += 1
        QTest.mouseMove(self.screen, QPoint())
        QTest.mouseMove(self.screen, widget.mapTo(self.window, point))

    def share_right(self):
        labels = {key: each.label for key, each in self.project.predictions().items()} | self.project.labels()
        return sum(labels.get(key) == name for key, name in self.truth.items()) / len(self.truth)

    def use_single_view(self, target):
        view = self.page.label
        while self.share_right() < target:
            self.wait_until(lambda: view.item.is_painted)
            self.press_class(self.true_class(view.current.item))

    def use_grid(self, target):
        tab = self.page.tabs.tabRect(list(VIEWS).index(GridView)).center()
        QTest.mouseClick(self.screen, Qt.MouseButton.LeftButton, pos=self.page.tabs.mapTo(self.window, tab))
        view = self.page.findChild(GridView)
        while self.share_right() < target:
            self.wait_until(lambda: view.sheet.seen and len(view.sheet.seen) == len(view.sheet.items))
            self.mend_page(view.sheet)
            self.wait_until(view.confirm_button.isEnabled)
            QTest.keyClick(self.screen, Qt.Key.Key_Return)
        assert all(self.truth[key] == name for key, name in self.project.labels().items())

    def mend_page(self, sheet):
        draft = sheet.draft

        def is_wrong(item):
            return draft.class_of(item) != self.project.classes.named(self.true_class(item)).id

        def commonest(items):
            return Counter(map(self.true_class, items)).most_common(1)[0]

        while any(map(draft.lacks_class, draft.items)):
            self.press_class(commonest(sheet.items[sheet.target()].tolist())[0])
        for group in draft.groups:
            name, count = commonest(group.items)
            if count - 1 > sum(not is_wrong(item) for item in group.items):
                heading = sheet.face.parts(sheet.cell(draft.items.index(group.items[0]))).tag
                self.point(sheet.viewport(), heading.center())
                self.press_class(name)
        for place, item in enumerate(draft.items):
            if is_wrong(item):
                self.point(sheet.viewport(), sheet.face.parts(sheet.cell(place)).body.center())
                self.press_class(self.true_class(item))


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def source_and_truth(data, name, scratch):
    if (data / "images" / name).is_dir():
        return data / "images" / name, dict(read_rows(data / "images" / f"{name}.truth.csv")[1:])
    rows = read_rows(data / "tables" / f"{name}.csv")[: TABLE_ROWS + 1]
    with (scratch / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(row[:-1] for row in rows)
    return scratch / "rows.csv", {str(number): row[-1] for number, row in enumerate(rows[1:], 1)}


def measure(data, name, way, target, seed):
    """Presses and clicks, pointings, and items answered."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        # The user's own window layout is neither read nor changed.
        preferences.data_folder = lambda: scratch
        source, truth = source_and_truth(data, name, scratch)
        project = alapp.Project.create(
            scratch / "p.alapp", source, classes=sorted({*truth.values()}), seed=seed
        )
        project.wait()
        user = User(project, truth)
        way(user, target)
        counts = user.actions, user.pointings, len(project.labels())
        user.window.close()
        return counts


def main():
    parser = arguments(__doc__, seeds=5)
    parser.add_argument("--sets", nargs="+", default=["eurosat", "pendigits", "neu_steel"])
    parser.add_argument("--target", type=float, default=0.9)
    options = parser.parse_args()
    _application = QApplication([])
    theme.follow_system()
    for name in options.sets:
        means = []
        for title, way in (("single", User.use_single_view), ("grid", User.use_grid)):
            runs = [measure(options.data, name, way, options.target, seed) for seed in range(options.seeds)]
            actions, pointings, answers = map(statistics.mean, zip(*runs, strict=True))
            means.append(actions)
            print(
                f"{name} {title}: {actions:.1f} presses and clicks {[run[0] for run in runs]},"
                f" {pointings:.1f} pointings, {answers:.0f} items answered",
                flush=True,
            )
        print(f"{name}: the grid needs {means[1] / means[0]:.2f} of the single view's presses and clicks")


if __name__ == "__main__":
    main()
