"""An item's picture, with its pages and its brightness and contrast."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFormLayout, QFrame, QSlider, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox
from alapp.ui.label.picture_view import PictureView
from alapp.ui.session.live import LiveProject

_SHARPEST_SIDE = 6000
_RETRY_MS = 3000
_STEPS = 10


class PicturePanel(QWidget):
    """This widget is the row of controls. Its owner places `view` apart."""

    def __init__(self, live: LiveProject) -> None:
        super().__init__()
        self._live = live
        self._item: int | None = None
        self._page: int | None = None
        self._pages = 1
        self._side = _preview_side()
        self.view = PictureView()
        self.view.zoomed.connect(self._load)
        self.tones = BrightnessPopup(self)
        self.tones.changed.connect(self._set_tones)
        self._tones_button = plain.icon_button("contrast", tr("Brightness and contrast"), self._open_tones)
        self._adjusted = plain.side_button(tr("Adjusted: reset"), self.tones.reset)
        self._adjusted.hide()
        self._page_text = plain.label(role="muted")
        self._paging = (
            plain.icon_button("left", tr("Previous page"), lambda: self.turn_page(-1)),
            self._page_text,
            plain.icon_button("right", tr("Next page"), lambda: self.turn_page(1)),
        )
        hbox(*self._paging, self._adjusted, self._tones_button, on=self, gap=2)
        # A share that was disconnected may come back.
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._try_again)
        live.pictures.loaded.connect(self._arrived)
        live.changed.connect(self._load)

    def show_item(self, item: int | None) -> None:
        self._item, self._page, self._pages = item, None, 1
        self.view.fit()
        self.view.set_image(QImage(), tr("Loading…"))
        self._load()

    def prefetch(self, items: Iterable[int]) -> None:
        self._live.pictures.prefetch(items, self._side)

    def turn_page(self, step: int) -> None:
        """A projection comes before the first page."""
        usual = self._live.project.data.pool.image_settings.page
        page = min(max(self._page_number() + step, 0 if isinstance(usual, int) else -1), self._pages - 1)
        if self._pages > 1:
            self._page = None if page < 0 else page
            self._load()

    def reset(self) -> None:
        self.view.fit()
        self.tones.reset()

    def _page_number(self) -> int:
        page = self._live.project.data.pool.image_settings.page if self._page is None else self._page
        return min(page, self._pages - 1) if isinstance(page, int) else -1

    def _arrived(self, item: int) -> None:
        if item == self._item:
            self._load()

    def _try_again(self) -> None:
        self._live.pictures.forget(only_failures=True)
        self._live.thumbnails.forget(only_failures=True)
        self._load()

    def _load(self) -> None:
        pictures = self._live.pictures
        picture = None if self._item is None else pictures.get(self._item, self._side, self._page)
        if picture is not None and self._item is not None:
            self._pages = picture.pages
            if self.view.zoom > 1 and max(picture.image.width(), picture.image.height()) >= self._side:
                sharper = pictures.get(self._item, _SHARPEST_SIDE, self._page)
                picture = sharper if sharper and not sharper.problem else picture
            self.view.set_image(picture.image, picture.problem)
            if picture.problem and self.isVisible():
                self._retry.start()
        page = self._page_number() + 1
        self._page_text.setText(
            tr("Page {page} of {pages}", page=page, pages=self._pages)
            if page
            else tr("All {pages} pages combined", pages=self._pages)
        )
        for widget in self._paging:
            widget.setVisible(self._pages > 1)

    def _set_tones(self, brightness: float, contrast: float) -> None:
        self.view.set_tones(brightness, contrast)
        self._adjusted.setVisible(bool(brightness or contrast))

    def _open_tones(self) -> None:
        self.tones.adjustSize()
        corner = self._tones_button.rect().bottomRight() + QPoint(-self.tones.width(), 4)
        self.tones.move(self._tones_button.mapToGlobal(corner))
        self.tones.show()


def _preview_side() -> int:
    screen = QGuiApplication.primaryScreen()
    return min(max(round(screen.size().width() * screen.devicePixelRatio() * 0.75), 1024), 2560)


class BrightnessPopup(QFrame):
    changed = Signal(float, float)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setProperty("role", "card")
        self.setStyleSheet("QFrame { border-radius: 0; }")
        layout = QFormLayout(self)
        self._sliders = []
        for name in (tr("Brightness"), tr("Contrast")):
            slider = plain.named(QSlider(Qt.Orientation.Horizontal), name)
            slider.setRange(-_STEPS, _STEPS)
            slider.setPageStep(2)
            slider.setMinimumWidth(180)
            slider.valueChanged.connect(self._announce)
            layout.addRow(plain.label(name), slider)
            self._sliders.append(slider)
        layout.addRow(plain.button(tr("Reset"), self.reset, "quiet"))

    def nudge(self, brightness: int = 0, contrast: int = 0) -> None:
        for slider, step in zip(self._sliders, (brightness, contrast), strict=True):
            slider.setValue(slider.value() + step)

    def reset(self) -> None:
        for slider in self._sliders:
            slider.setValue(0)

    def _announce(self) -> None:
        self.changed.emit(*(slider.value() / _STEPS for slider in self._sliders))
