"""The cost of each kind of mistake, as one plain sentence for each."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QComboBox, QScrollArea, QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.goals.amount_field import AmountField, parsed, written

type Pair = tuple[str, str]
"""The true class, then the class given."""

_MOST_ON_ONE_PAGE = 12
_MOST_IN_VIEW = 6


class MistakeMatrix(QWidget):
    """With many classes it shows one true class at a time."""

    def __init__(self, names: Sequence[str], costs: Mapping[Pair, float]) -> None:
        super().__init__()
        self.fields: dict[Pair, AmountField] = {}
        self._texts = {pair: written(cost) for pair, cost in costs.items()}
        self._paged = len(costs) > _MOST_ON_ONE_PAGE
        self.true_class = QComboBox(
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.true_class.addItems(list(names))
        self.true_class.setAccessibleName(tr("Items that are really"))
        self.true_class.currentIndexChanged.connect(self._show_page)
        self._scroller = QScrollArea(widgetResizable=True)

        chooser = QWidget()
        hbox(plain.label(tr("Items that are really")), (self.true_class, 1), on=chooser)
        vbox(chooser, self._scroller, on=self)
        chooser.setVisible(self._paged)
        self._show_page()

    def checked_costs(self) -> dict[Pair, float] | None:
        """`None`, with a message at the first bad field, unless every cost is sound."""
        self._keep_texts()
        costs = {}
        for pair, text in self._texts.items():
            if (cost := parsed(text)) is None:
                if pair not in self.fields:
                    self.true_class.setCurrentText(pair[0])
                self.fields[pair].checked_value()
                self._scroller.ensureWidgetVisible(self.fields[pair])
                return None
            costs[pair] = cost
        return costs

    def _keep_texts(self) -> None:
        self._texts |= {pair: field.edit.text() for pair, field in self.fields.items()}

    def _show_page(self) -> None:
        self._keep_texts()
        self.fields = {}
        page = QWidget()
        layout = vbox(on=page, margins=(0, 0, 4, 0), gap=4)
        for (true, given), text in self._texts.items():
            if not self._paged or true == self.true_class.currentText():
                sentence = tr("Calling “{true}” items “{given}” costs", true=true, given=given)
                wording = plain.ElidedLabel()
                wording.setText(sentence)
                self.fields[true, given] = field = AmountField(sentence, None, before=wording)
                field.edit.setText(text)
                layout.addWidget(field)
        layout.addStretch()
        self._scroller.setWidget(page)
        row_height = page.sizeHint().height() / max(len(self.fields), 1)
        # Half a row more: it shows that the list scrolls, or leaves room for a message.
        self._scroller.setFixedHeight(round(row_height * (min(len(self.fields), _MOST_IN_VIEW) + 0.6)))
