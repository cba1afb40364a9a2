"""The choice of label-distribution model for `cats`."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from alapp.core.blocks import DEFAULT_DISTRIBUTION, DEFAULT_SHAPE, DISTRIBUTIONS
from alapp.core.errors import AlappError
from alapp.core.text import tr, tr_later
from alapp.ui.base import plain
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.fields import Form

_WORDS = {
    "mincurve": (
        tr_later("Usually pure"),
        tr_later("Mincurve: a curve of real clusters' purity, reconstructed from the CATS authors' tables"),
    ),
    "v": (
        tr_later("More pure than mixed"),
        tr_later("V: P(i) ∝ |2i − n|, for i of a block's n items in one class"),
    ),
    "uniform": (tr_later("Any mix"), tr_later("Uniform: every mix of classes is equally likely")),
    "binomial": (
        tr_later("Unrelated to class"),
        tr_later("Binomial: answers say nothing about the rest of a block, so it asks for one or for all"),
    ),
    "general": (tr_later("My own shape"), tr_later("General: P(i) ∝ g(i/n), for the shape g that you give")),
}


class DistributionChooser(QWidget):
    """Hides itself under every strategy but `cats`."""

    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._live = live
        self.choice = QComboBox()
        for place, name in enumerate(DISTRIBUTIONS):
            title, tip = _WORDS[name]
            self.choice.addItem(tr(title), name)
            self.choice.setItemData(place, plain.tooltip(tr(tip)), Qt.ItemDataRole.ToolTipRole)
        self.choice.activated.connect(self._choose)
        self.shape = QLineEdit()
        tip = tr(
            "How likely a block is to hold none, some or all of the first class, as evenly spaced heights. "
            "4 1 1 1 4 favours pure blocks."
        )
        plain.set_tip(self.shape, tip)
        self.shape.editingFinished.connect(self._set_shape)
        self.problem = plain.label(role="warning", wrap=True)
        self._form = Form(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.add(tr("Blocks are"), self.choice)
        self._form.add(tr("Shape"), self.shape)
        self._form.addRow(self.problem)

    def refresh(self) -> None:
        settings = self._live.project.settings
        name = str(settings.strategy_options.get("distribution", DEFAULT_DISTRIBUTION)).lower()
        self.setVisible(settings.strategy == "cats")
        self.choice.setCurrentIndex(self.choice.findData(name))
        self.choice.setToolTip(self.choice.currentData(Qt.ItemDataRole.ToolTipRole))
        if not self.shape.isModified():
            heights = settings.strategy_options.get("shape", DEFAULT_SHAPE)
            self.shape.setText(" ".join(f"{height:g}" for height in heights))
        self._form.setRowVisible(self.shape, name == "general")
        self._form.setRowVisible(self.problem, self.shape.isModified() and bool(self.problem.text()))

    def _choose(self) -> None:
        self._apply(distribution=self.choice.currentData())

    def _set_shape(self) -> None:
        if self.shape.isModified():
            self._apply(distribution="general", shape=[_number(word) for word in self.shape.text().split()])

    def _apply(self, **options: object) -> None:
        project = self._live.project
        try:
            project.blocks.check_options("cats", options)
        except AlappError as error:
            self.problem.setText(str(error))
        else:
            self.problem.clear()
            self.shape.setModified(False)
            self._live.attempt(lambda: project.set_strategy("cats", **options))
        self.refresh()


def _number(word: str) -> float:
    try:
        return float(word.rstrip(",;").replace(",", "."))
    except ValueError:
        return math.nan
