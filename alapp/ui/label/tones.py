"""The pop-up with the sliders for brightness and contrast."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QFrame, QSlider, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain

_STEPS = 10


class Tones(QFrame):
    changed = Signal(float, float)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setProperty("role", "card")
        self.setStyleSheet("QFrame { border-radius: 0; }")
        layout = QFormLayout(self)
        self._sliders = []
        for name in (tr("Brightness"), tr("Contrast")):
            slider = QSlider(Qt.Orientation.Horizontal)
            slider.setRange(-_STEPS, _STEPS)
            slider.setPageStep(2)
            slider.setMinimumWidth(180)
            slider.setAccessibleName(name)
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
