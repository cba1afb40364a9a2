"""The card around every chart: a title, a sentence while it is empty, saving as PNG, and lazy redrawing."""

from PySide6.QtCore import QBuffer, QEvent, QSize
from PySide6.QtGui import QImage, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from alapp.core.text import tr
from alapp.project.project import Project
from alapp.ui.base import plain, theme
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.base.tasks import after_painting
from alapp.ui.widgets.files import save_where_asked

_SAVED_SCALE = 2


class Chart(plain.Panel):
    """Subclasses implement `redraw`, and connect whatever changes their data to `invalidate`."""

    def __init__(
        self, title: str, body: QWidget, explanation: str = "", parent: QWidget | None = None
    ) -> None:
        super().__init__("card", parent)
        self._stale = True
        self._refresh_soon = after_painting(self, self._refresh_if_visible)
        self._title = plain.ElidedLabel("heading")
        self._empty = plain.placeholder()
        self._save = plain.icon_button("save", tr("Save this chart as a picture"), self.ask_where_to_save)
        self._save.setIconSize(QSize(14, 14))
        self._save.setFixedSize(24, 20)
        self._save.setStyleSheet("QToolButton { padding: 0; }")
        self.set_title(title, explanation)

        header = hbox((self._title, 1), self._save)
        header.addStrut(self._save.height())
        self._pages = QStackedLayout()
        vbox(header, (self._pages, 1), on=self, margins=(12, 8, 10, 8), gap=2)
        # Only now: a stack shows its first widget, which with no parent would flash up as a window.
        self._pages.addWidget(body)
        self._pages.addWidget(self._empty)

    def redraw(self) -> str | None:
        """Draw the current data in the current theme. With none, return what will fill the chart."""
        raise NotImplementedError

    @property
    def empty_sentence(self) -> str:
        return self._empty.text()

    def set_title(self, title: str, explanation: str = "") -> None:
        self._title.setText(title)
        plain.set_tip(self._title, explanation or title)
        self.setAccessibleName(title)
        self.setAccessibleDescription(explanation)

    def invalidate(self) -> None:
        """Redraw soon if visible, else when next shown."""
        self._stale = True
        if self.isVisible():
            self._refresh_soon()

    def redraw_now(self) -> None:
        self._stale = True
        self._refresh_if_visible()

    def as_png(self) -> bytes:
        self._refresh()
        image = QImage(self.size() * _SAVED_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_SAVED_SCALE)
        image.fill(theme.colours().surface)
        self._save.hide()
        self.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
        self._save.show()
        png = QBuffer()
        image.save(png, "PNG")  # type: ignore[call-overload]
        return bytes(png.data().data())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.invalidate()
        super().changeEvent(event)

    def _refresh_if_visible(self) -> None:
        """A chart that was hidden meanwhile may belong to a project that has been closed."""
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        if not self._stale:
            return
        self._stale = False
        self._show_sentence(self.redraw() or "")

    def _show_sentence(self, sentence: str) -> None:
        self._empty.setText(sentence)
        self._pages.setCurrentIndex(1 if sentence else 0)
        self._save.setVisible(not sentence)

    def ask_where_to_save(self) -> None:
        save_where_asked(self, tr("Save chart"), tr("PNG picture (*.png)"), tr("chart.png"), self.as_png)


def needs_model(project: Project) -> str:
    if not project.snapshot.can_learn:
        return tr("Appears once two classes have an answer.")
    return tr("The model is still learning.")


def why_no_opinion(project: Project, item: int | None) -> str:
    """The sentence for a chart about one item that has nothing to show."""
    if item is None:
        return tr("No item is open.")
    if project.model.is_hidden(item):
        return tr("Hidden for a random sample, so that it cannot sway your answer.")
    if not project.model.exists:
        return needs_model(project)
    return tr("This item has not been analysed yet.")
