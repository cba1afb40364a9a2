"""The rows that were set aside, each kind with a button that puts it back."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from alapp.core.sources import ASIDE_KINDS, AsideKind, NonItems
from alapp.core.text import tr
from alapp.ui.base import plain


class NonItemRows(QWidget):
    switched = Signal(object)
    """The `AsideKind` that the user wants put back, or set aside again."""

    def __init__(self) -> None:
        super().__init__()
        self.labels = {kind: plain.ElidedLabel() for kind in ASIDE_KINDS}
        self.buttons = {kind: plain.button("", partial(self.switched.emit, kind)) for kind in ASIDE_KINDS}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        for line, kind in enumerate(ASIDE_KINDS):
            grid.addWidget(self.labels[kind], line, 0)
            grid.addWidget(self.buttons[kind], line, 1)

    def show_rows(self, found: Sequence[NonItems], put_back: Sequence[AsideKind]) -> None:
        described = {each.kind: each.description for each in found}
        for kind in ASIDE_KINDS:
            label, button, rows = self.labels[kind], self.buttons[kind], described.get(kind, "")
            if kind in put_back:
                label.setText(tr("Kept as items: {rows}", rows=rows))
                button.setText(tr("Set aside"))
            else:
                label.setText(tr("Set aside: {rows}", rows=rows))
                button.setText(tr("Put back"))
            button.setAccessibleDescription(rows)
            plain.set_tip(button, tr("Rows that are set aside are not labeled, but are still exported."))
            label.setVisible(bool(rows))
            button.setVisible(bool(rows))
        self.setVisible(bool(found))
