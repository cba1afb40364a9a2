"""What a label costs, what a mistake costs, and the budget."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QRadioButton, QScrollArea, QWidget

from alapp.core.errors import AlappError, NotSaved
from alapp.core.goals.costs import Budget, LabelPrice, PerHour, PriceColumn
from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.base.layouts import hbox, vbox
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog, indented
from alapp.ui.widgets.fields import AmountField, parsed, written

_PER_LABEL, _PER_HOUR = 0, 1
type Pair = tuple[str, str]


class CostsDialog(FormDialog):
    def __init__(self, live: LiveProject, parent: QWidget | None = None) -> None:
        super().__init__(tr("Costs and budget"), parent)
        self._live = live
        self._pricing = live.project.costs
        note = tr("Use any one currency. Answers already given keep their cost.")
        self.add(plain.label(note, "muted", wrap=True))
        self._add_price()
        self._add_mistakes()
        self._add_budget()
        self.add_buttons(tr("Save"))
        self._show_what_applies()

    def accept(self) -> None:
        # Last field first, so that the focus ends on the first bad one.
        limited = self.has_budget.isChecked()
        amount = self.budget.checked_value() if limited else 0.0
        mistakes = self.matrix.checked_costs() if self.by_kind.isChecked() else self.mistake.checked_value()
        price = self._checked_price()
        if amount is None or mistakes is None or price is None:
            return
        budget = Budget(amount, self.budget_unit.currentData()) if limited else None
        try:
            self._live.project.set_costs(price, mistakes, budget)
        except NotSaved as error:
            plain.show_error(self, str(error))
        except AlappError as error:
            # Every typed figure is sound by now, which leaves the price column.
            self.price.complain(str(error))
        else:
            self._live.changed.emit()
            super().accept()

    def _add_price(self) -> None:
        price = self._pricing.costs.label
        self.price_kind = QComboBox(
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.price_kind.setMinimumContentsLength(34)
        self.price_kind.setAccessibleName(tr("How labeling is paid for"))
        self.price_kind.addItems([tr("for each label"), tr("for each hour of active time")])
        for column in self._live.project.data.pool.columns:
            if column.role == "number" or price == PriceColumn(column.name):
                self.price_kind.addItem(tr("Each row's price is in “{name}”", name=column.name), column.name)
        amount = None
        if isinstance(price, PriceColumn):
            self.price_kind.setCurrentIndex(self.price_kind.findData(price.name))
        else:
            self.price_kind.setCurrentIndex(_PER_HOUR if isinstance(price, PerHour) else _PER_LABEL)
            amount = price.rate if isinstance(price, PerHour) else price
        self.price = AmountField(tr("Price of labeling"), amount, self.price_kind)
        self.price_kind.currentIndexChanged.connect(self._show_what_applies)
        self.add(plain.label(tr("Labeling costs"), "heading"), self.price)

    def _add_mistakes(self) -> None:
        costs, names = self._pricing.costs, self._live.project.classes.names
        table = self._pricing.mistake_costs()
        by_pair = {(names[i], names[j]): float(table[i, j]) for i, j in permutations(range(len(names)), 2)}
        self.all_alike = QRadioButton(tr("Every mistake costs the same"))
        self.by_kind = QRadioButton(tr("Some mistakes cost more than others"))
        plain.set_tip(self.by_kind, tr("A misclassification cost matrix. It needs two classes."))
        self.by_kind.setEnabled(bool(by_pair) and not self._live.project.multiple)
        choices = QButtonGroup(self)
        for choice in (self.all_alike, self.by_kind):
            choices.addButton(choice)
        (self.by_kind if costs.mistakes and by_pair else self.all_alike).setChecked(True)
        choices.buttonToggled.connect(self._show_what_applies)
        each = plain.label(tr("for each wrong label"))
        self.mistake = AmountField(tr("Cost of a mistake"), costs.mistake, each)
        self.matrix = MistakeMatrix(names, by_pair)
        self._one_cost, self._many_costs = indented(self.mistake), indented(self.matrix)
        self.add(4, plain.label(tr("A wrong machine label costs"), "heading"))
        self.add(self.all_alike, self._one_cost, self.by_kind, self._many_costs)

    def _add_budget(self) -> None:
        budget = self._pricing.costs.budget
        self.has_budget = QCheckBox(tr("Stop asking once this much has been spent in all"))
        self.has_budget.setChecked(budget is not None)
        self.has_budget.toggled.connect(self._show_what_applies)
        self.budget_unit = plain.named(QComboBox(), tr("Unit of the budget"))
        for title, unit in ((tr("labels"), "labels"), (tr("minutes"), "minutes"), (tr("in money"), "money")):
            self.budget_unit.addItem(title, unit)
        self.budget_unit.setCurrentIndex(self.budget_unit.findData(budget.unit if budget else "labels"))
        self.budget = AmountField(tr("Budget"), budget.amount if budget else None, self.budget_unit)
        self._budget_row = indented(self.budget)
        self.add(4, plain.label(tr("Budget"), "heading"), self.has_budget, self._budget_row)

    def _show_what_applies(self) -> None:
        self.price.edit.setVisible(self.price_kind.currentData() is None)
        self.price.clear_message()
        self._one_cost.setVisible(self.all_alike.isChecked())
        self._many_costs.setVisible(self.by_kind.isChecked())
        self._budget_row.setEnabled(self.has_budget.isChecked())
        self.budget.clear_message()

    def _checked_price(self) -> LabelPrice | None:
        if (name := self.price_kind.currentData()) is not None:
            return PriceColumn(name)
        amount, hourly = self.price.checked_value(), self.price_kind.currentIndex() == _PER_HOUR
        return PerHour(amount) if hourly and amount is not None else amount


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
