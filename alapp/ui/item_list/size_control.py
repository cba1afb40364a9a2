"""The slider for the size of a list's thumbnails, or the height of its rows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain, preferences
from alapp.ui.base.layouts import hbox
from alapp.ui.item_list.item_list import ItemList
from alapp.ui.items.delegate import SIZES


class SizeControl(QWidget):
    """The size is remembered under `name`."""

    def __init__(self, listing: ItemList, name: str) -> None:
        super().__init__()
        self._listing = listing
        self._name = f"{name}-{listing.kind.size_preference}"
        title = tr(listing.kind.size_title)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(SIZES - 1)
        self.slider.setPageStep(1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setFixedWidth(90)
        self.slider.setAccessibleName(title)
        remembered = preferences.text(self._name)
        self.slider.setValue(int(remembered) if remembered.isdecimal() else listing.delegate.size)
        listing.delegate.size = self.slider.value()
        self.slider.valueChanged.connect(self._resize)
        hbox(plain.label(title, "muted"), self.slider, on=self)

    def nudge(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _resize(self, size: int) -> None:
        self._listing.set_size(size)
        preferences.remember(self._name, str(size))
