"""The slider for the size of a sheet's thumbnails, or the height of its rows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain, preferences
from alapp.ui.item_list.item_list import ItemList
from alapp.ui.items.delegate import SIZES


class SizeControl(QWidget):
    """The size is remembered under `name`."""

    def __init__(self, sheet: ItemList, name: str) -> None:
        super().__init__()
        self._sheet = sheet
        self._name = f"{name}-{sheet.kind.size_preference}"
        title = tr(sheet.kind.size_title)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(SIZES - 1)
        self.slider.setPageStep(1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setFixedWidth(90)
        self.slider.setAccessibleName(title)
        remembered = preferences.text(self._name)
        self.slider.setValue(int(remembered) if remembered.isdecimal() else sheet.delegate.size)
        sheet.delegate.size = self.slider.value()
        self.slider.valueChanged.connect(self._resize)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plain.label(title, "muted"))
        layout.addWidget(self.slider)

    def nudge(self, steps: int) -> None:
        self.slider.setValue(self.slider.value() + steps)

    def _resize(self, size: int) -> None:
        self._sheet.set_size(size)
        preferences.remember(self._name, str(size))
