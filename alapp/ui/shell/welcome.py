"""The first screen: open something, go back to a recent project, or try an example."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from alapp.core.text import tr
from alapp.project.data.examples import EXAMPLES
from alapp.ui.base import plain, preferences, theme
from alapp.ui.base.layouts import STRETCH, add_parts, hbox, vbox
from alapp.ui.shell.opening import Opener

_WIDTH = 720
_RECENT_SHOWN = 5


class Welcome(QWidget):
    def __init__(self, opener: Opener) -> None:
        super().__init__()
        self._opener = opener
        opener.recent_changed.connect(self._list_recent)
        self._column = vbox(self._heading(), 16, self._ways_in(), margins=None, gap=12)
        drop_hint = plain.label(tr("Or drop a folder, a table or a project on this window."), "muted")
        self._column.addWidget(drop_hint, alignment=Qt.AlignmentFlag.AlignHCenter)
        self._recent = QWidget()
        add_parts(self._column, 16, self._examples(), self._recent)

        centred = QWidget(maximumWidth=_WIDTH)
        centred.setLayout(self._column)
        layout = QVBoxLayout(self)
        layout.addStretch(2)
        layout.addLayout(hbox(centred))
        layout.addStretch(3)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_recent()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, Qt leaves Enter unused."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            button := self.focusWidget(), QPushButton
        ):
            button.click()

    def _heading(self) -> QBoxLayout:
        logo = QLabel()
        logo.setPixmap(theme.icon("alapp").pixmap(QSize(64, 64), self.devicePixelRatioF()))
        title = plain.label("alapp", "heading")
        title.setFont(theme.scaled_font(title, 2.2))
        promise = tr(
            "Answer a few questions, and have the rest labeled for you. Nothing leaves this computer."
        )
        return hbox(logo, (vbox(title, plain.label(promise, "muted", wrap=True), gap=2), 1), gap=16)

    def _ways_in(self) -> QBoxLayout:
        row = QHBoxLayout()
        for icon, title, hint, action in (
            ("folder", tr("Open a folder"), tr("Pictures, texts or tables"), self._opener.choose_folder),
            ("table", tr("Open a table"), tr("CSV, Excel, RIS and more"), self._opener.choose_table),
            ("project", tr("Open a project"), tr("Carry on where you were"), self._opener.choose_project),
        ):
            row.addWidget(_tile(icon, title, hint, action), 1)
        return row

    def _examples(self) -> QBoxLayout:
        row = hbox(STRETCH, plain.label(tr("Try an example:")))
        for example in EXAMPLES:
            button = plain.button(tr(example.title), partial(self._opener.open_example, example), "quiet")
            plain.set_tip(button, tr(example.summary))
            row.addWidget(button)
        row.addStretch()
        return row

    def _list_recent(self) -> None:
        projects = preferences.recent_projects()[:_RECENT_SHOWN]
        card = plain.Panel("card")
        heading = plain.label(tr("Recent projects"), "heading")
        heading.setContentsMargins(8, 0, 0, 6)
        rows = vbox(heading, on=card, margins=(8, 12, 8, 8), gap=0)
        for project in projects:
            rows.addWidget(self._recent_row(project))
        self._column.replaceWidget(self._recent, card)
        self._recent.hide()
        self._recent.deleteLater()
        self._recent = card
        card.setVisible(bool(projects))
        if (latest := card.findChild(QPushButton)) is not None:
            latest.setFocus()

    def _recent_row(self, project: Path) -> QPushButton:
        button = plain.named(plain.button("", lambda: self._opener.open(project), "quiet"), project.stem)
        name, folder = plain.ElidedLabel(), plain.ElidedLabel("muted", Qt.TextElideMode.ElideMiddle)
        name.setText(project.stem)
        folder.setText(str(project.parent))
        folder.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        hbox((name, 2), (folder, 3), on=button, margins=(8, 0, 8, 0))
        button.setMinimumHeight(2 * button.fontMetrics().height())
        return button


def _tile(icon: str, title: str, hint: str, action: Callable[[], object]) -> QPushButton:
    tile = plain.named(plain.button("", action), title)
    tile.setAccessibleDescription(hint)
    picture = QLabel()
    picture.setPixmap(theme.icon(icon).pixmap(QSize(36, 36), tile.devicePixelRatioF()))
    layout = vbox(on=tile, margins=(12, 20, 12, 20))
    for part in (picture, plain.label(title, "heading"), plain.label(hint, "muted")):
        layout.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
    tile.setMinimumSize(layout.sizeHint())
    return tile
