"""Widgets and messages that keep text as text. Qt would otherwise read a class named `<b>` as markup."""

import html
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent, QStandardItem
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QListWidgetItem,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from alapp.core.text import tr
from alapp.ui.base import theme


def label(text: str = "", role: theme.Role | None = None, *, wrap: bool = False) -> QLabel:
    widget = QLabel(wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    if role == "title":
        widget.setFont(theme.scaled_font(widget, 1.45))
    return widget


def placeholder(text: str = "") -> QLabel:
    """Says why a view is empty."""
    widget = label(text, "muted", wrap=True)
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def named[W: QWidget](widget: W, name: str, tip: str = "") -> W:
    """Gives it the name that a screen reader speaks, and a tooltip."""
    widget.setAccessibleName(name)
    set_tip(widget, tip)
    return widget


def progress_bar(name: str, width: int | None = None) -> QProgressBar:
    bar = named(QProgressBar(), name)
    if width is not None:
        bar.setFixedWidth(width)
    return bar


def set_tip(widget: QWidget | QListWidgetItem | QStandardItem, text: str) -> None:
    widget.setToolTip(tooltip(text))


def button(text: str, action: Callable[[], object], role: theme.Role | None = None) -> QPushButton:
    widget = QPushButton(literal(text), autoDefault=False)
    widget.setProperty("role", role)
    widget.clicked.connect(lambda: action())
    return widget


def icon_button(icon: str, name: str, action: Callable[[], object]) -> QToolButton:
    """A click leaves the keyboard where it was."""
    widget = named(QToolButton(), name, name)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setIcon(theme.icon(icon))
    widget.clicked.connect(lambda: action())
    return widget


def side_button(text: str, action: Callable[[], object], role: theme.Role | None = "quiet") -> QPushButton:
    """A button whose click leaves the keyboard where it was, so that Space does not press it again."""
    widget = button(text, action, role)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def literal(text: str) -> str:
    """For buttons, menus and tabs, where `&` would mark a mnemonic."""
    return text.replace("&", "&&")


def markup(text: str) -> str:
    """For what only takes HTML, such as pyqtgraph's labels and legends."""
    return html.escape(text).replace("\n", "<br>")


def muted_markup(text: str) -> str:
    return f'<span style="color:{theme.colours().muted}">{markup(text)}</span>'


def tooltip(text: str) -> str:
    """For `setToolTip`. A long tip wraps."""
    if not text:
        return ""
    wrapping = "pre-wrap" if len(text) > 60 else "pre"
    return f'<p style="white-space:{wrapping}">{markup(text)}</p>'


class Panel(QFrame):
    def __init__(self, role: theme.Role, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", role)


class ScrollColumn(QScrollArea):
    """It scrolls only up and down, and leaves the keyboard to the view."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class ElidedLabel(QLabel):
    """One line that shortens itself to fit, with the whole text as its tooltip."""

    def __init__(
        self, role: theme.Role | None = None, mode: Qt.TextElideMode = Qt.TextElideMode.ElideRight
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self._mode = mode

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.splitlines()))
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            shown = self.fontMetrics().elidedText(self.text(), self._mode, area.width() + 1)
            painter.drawText(area, self.alignment(), shown)


def show_error(parent: QWidget | None, message: str, details: str = "") -> None:
    _tell(_box(parent, QMessageBox.Icon.Warning, message, details))


def show_notice(parent: QWidget | None, message: str, details: str = "") -> None:
    """`details` sits behind a "Show Details" button, so it may be a long list."""
    _tell(_box(parent, QMessageBox.Icon.Information, message, details))


def offer(parent: QWidget | None, message: str, action: str, details: str = "") -> bool:
    """A notice with a further step. Enter and Esc only close it. Returns whether the step was chosen."""
    box = _box(parent, QMessageBox.Icon.Information, message, details)
    step = box.addButton(literal(action), QMessageBox.ButtonRole.ActionRole)
    close = box.addButton(QMessageBox.StandardButton.Ok)
    box.setDefaultButton(close)
    box.setEscapeButton(close)
    _tell(box)
    return box.clickedButton() is step


def confirm(parent: QWidget | None, question: str, action: str, details: str = "") -> bool:
    """Ask before doing something. `action` is the verb on the button that goes ahead."""
    box = _box(parent, QMessageBox.Icon.Question, question, details)
    go_ahead = box.addButton(literal(action), QMessageBox.ButtonRole.AcceptRole)
    box.setEscapeButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(go_ahead)
    _tell(box)
    return box.clickedButton() is go_ahead


def _box(parent: QWidget | None, icon: QMessageBox.Icon, message: str, details: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setIcon(icon)
    box.setWindowTitle("alapp")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    box.setDetailedText(details)
    return box


def _tell(box: QMessageBox) -> None:
    box.exec()
    box.deleteLater()


def speak(widget: QWidget, text: str) -> None:
    """A description is read when the focus arrives. A change under the focus has to be announced."""
    if text == widget.accessibleDescription():
        return
    widget.setAccessibleDescription(text)
    if text and widget.hasFocus():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
