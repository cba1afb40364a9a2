"""The window: the welcome screen, or the open project's page, whose modules load late for a quick start."""

import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QStackedWidget

from alapp.core.text import tr
from alapp.jobs.priority import right_of_way
from alapp.ui.base import plain, preferences
from alapp.ui.base.commands import fill_menu
from alapp.ui.base.tasks import repaint
from alapp.ui.shell.held_keys import HeldKeys
from alapp.ui.shell.opening import Opener
from alapp.ui.shell.welcome import Welcome
from alapp.ui.shell.window_commands import HELP, LEAVING, OPENING

if TYPE_CHECKING:
    from alapp.project.project import Project
    from alapp.ui.shell.project_page import ProjectPage

_USUAL_SIZE = QSize(1360, 860)
_RELEASE_MS = 200


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.page: ProjectPage | None = None
        self.opener = Opener(self, self.show_project)
        self.welcome = Welcome(self.opener)
        self._screens = QStackedWidget()
        self._screens.addWidget(self.welcome)
        self._menus: list[QMenu] = []
        self.setCentralWidget(self._screens)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(preferences.layout("geometry")):
            self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 40)))
        self.winId()  # Makes the native window, which sees all input.
        self.windowHandle().installEventFilter(HeldKeys(self))
        self._set_title_and_menus()

    def show_project(self, project: Project) -> ProjectPage:
        from alapp.ui.shell.project_page import ProjectPage

        is_same = self.page is not None and project in self.page.live.project.label_sets.values()
        self.close_project(keep_open=is_same)
        with right_of_way.claimed():
            page = ProjectPage(project, self._screens)
            repaint()
            self._screens.addWidget(page)
            page.ensurePolished()
            repaint()
            self.page, self.opener.open_path = page, project.path
            page.closed.connect(self.close_project)
            page.label_set_chosen.connect(self.show_project)
            self.windowHandle().installEventFilter(page.live.clock)
            preferences.add_recent(project.path)
            self._set_title_and_menus()
            repaint()
            self._screens.setCurrentWidget(page)
            page.focus_view()
            repaint()
        return page

    def close_project(self, *, keep_open: bool = False) -> None:
        """With `keep_open` only the page goes, for that of another label set."""
        if (page := self.page) is None:
            return
        # Leaving a half-typed note saves it.
        page.focus_view()
        self.page = self.opener.open_path = None
        self._screens.removeWidget(page)
        self._set_title_and_menus()
        page.live.detach() if keep_open else page.live.close(self)
        page.deleteLater()
        # A project's arrays sit in reference cycles, and would otherwise stay for minutes.
        QTimer.singleShot(_RELEASE_MS, self, gc.collect)

    def show_shortcuts(self) -> None:
        from alapp.ui.shell.shortcuts import ShortcutsDialog

        dialog = ShortcutsDialog(self)
        dialog.exec()
        dialog.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        preferences.remember("geometry", self.saveGeometry())
        self.close_project()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The class keys also work while a button or the window itself has the focus."""
        if self.page is not None:
            self.page.pass_key(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_path(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_path(event.mimeData()):
            event.acceptProposedAction()
            # The file manager stays frozen until this returns, so the dialog comes afterwards.
            QTimer.singleShot(0, self, partial(self.opener.open, path))

    def _set_title_and_menus(self) -> None:
        self.setWindowTitle("alapp" if self.page is None else f"{self.page.live.project.path.stem} – alapp")
        self.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()
        file, help_menu = QMenu(tr("&File"), self), QMenu(tr("&Help"), self)
        fill_menu(file, OPENING, self.opener)
        recent = file.addMenu(tr("Recent projects"))
        for project in preferences.recent_projects():
            recent.addAction(plain.literal(project.stem), partial(self.opener.open, project))
        recent.setEnabled(not recent.isEmpty())
        self._menus = [file, help_menu]
        if self.page is not None:
            from alapp.ui.shell.project_commands import make_menus

            self._menus[1:1] = make_menus(self.page, file)
        fill_menu(file, LEAVING, self)
        fill_menu(help_menu, HELP, self)
        for menu in self._menus:
            self.menuBar().addMenu(menu)


def _dropped_path(data: QMimeData) -> Path | None:
    """Several files stand for their folder."""
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    if len(paths) > 1 and len({path.parent for path in paths}) == 1:
        return paths[0].parent
    return paths[0] if len(paths) == 1 else None
