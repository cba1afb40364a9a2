"""The price of each answer, the cost of each mistake, and what is left of the budget."""

from collections.abc import Mapping
from itertools import islice

import numpy as np

from alapp.core.arrays import Floats
from alapp.core.errors import AlappError
from alapp.core.goals.costs import Budget, Costs, LabelPrice, PerHour, PriceColumn, checked_amount
from alapp.core.text import tr
from alapp.pool.pool import Pool
from alapp.project.state.ledger import Ledger
from alapp.project.state.settings import Settings
from alapp.project.state.stored_pool import StoredPool

# Stands in until answers have been timed.
_GUESSED_SECONDS = 5.0
_RECENT_ANSWERS = 100


class Pricing:
    def __init__(self, settings: Settings, ledger: Ledger, stored_pool: StoredPool) -> None:
        self.costs = settings.costs or Costs()
        self.is_set = settings.costs is not None
        self._multiple = settings.multiple
        self._ledger = ledger
        self._stored_pool = stored_pool
        self._priced: tuple[object, Floats] | None = None

    def checked(
        self, label: LabelPrice, error: float | Mapping[tuple[str, str], float], budget: float | Budget | None
    ) -> Costs:
        if isinstance(label, PriceColumn):
            _check_prices(self._stored_pool.pool, label)
        elif not isinstance(label, PerHour):
            label = checked_amount(label)
        if budget is not None and not isinstance(budget, Budget):
            budget = Budget(budget)
        if isinstance(error, Mapping) and self._multiple:
            raise AlappError(
                tr("Where an item can have several classes, every wrong set costs the same. Give one number.")
            )
        if isinstance(error, Mapping):
            return Costs(label, mistakes=self._by_class_ids(error), budget=budget)
        return Costs(label, checked_amount(error), budget=budget)

    def mistake_costs(self) -> Floats:
        """Shaped (true class, given class). For sets of classes it holds one number throughout."""
        ids = self._ledger.classes.ids
        if self._multiple:
            return np.full((len(ids), len(ids)), self.costs.mistake)
        matrix = self.costs.mistake * (1 - np.eye(len(ids)))
        for (true, given), cost in self.costs.mistakes.items():
            # A class that was merged away takes the costs of the one that it joined.
            if true in ids and given in ids:
                matrix[ids.index(true), ids.index(given)] = cost
        return matrix

    def mistakes_by_name(self) -> float | dict[tuple[str, str], float]:
        """As `Project.set_costs` takes them."""
        if self._multiple:
            return self.costs.mistake
        names, costs = self._ledger.classes.names, np.ndenumerate(self.mistake_costs())
        return {(names[true], names[given]): float(cost) for (true, given), cost in costs if true != given}

    @property
    def prices(self) -> Floats | None:
        """Each item's price, if a column gives them. A row added without one costs the median."""
        column, pool = self.costs.label, self._stored_pool.pool
        if not isinstance(column, PriceColumn):
            return None
        if self._priced is None or self._priced[0] is not pool.cells:
            prices = pool.numbers(column.name)
            sound = prices >= 0
            self._priced = pool.cells, np.where(sound, prices, np.median(prices[sound]) if sound.any() else 0)
        return self._priced[1]

    def price(self, item: int, seconds: float, *, skipped: bool = False) -> float:
        """Time is paid for even when it ends in a skip."""
        label = self.costs.label
        if isinstance(label, PerHour):
            return label.rate * seconds / 3600
        if skipped:
            return 0.0
        return self.typical_price() if self.prices is None else float(self.prices[item])

    def typical_price(self) -> float:
        label = self.costs.label
        if isinstance(label, PerHour):
            return label.rate * self.typical_seconds() / 3600
        if isinstance(label, PriceColumn):
            assert self.prices is not None
            return float(self.prices.mean())
        return label

    def typical_seconds(self) -> float:
        recent = islice(self._ledger.answers(newest_first=True), _RECENT_ANSWERS)
        timed = [event.seconds for _, event in recent if event.seconds]
        return sum(timed) / len(timed) if timed else _GUESSED_SECONDS

    def budget_left(self) -> float | None:
        """In the budget's own unit."""
        budget, ledger = self.costs.budget, self._ledger
        if budget is None:
            return None
        spent = {"labels": ledger.answer_count, "minutes": ledger.seconds / 60, "money": ledger.cost}
        return max(0.0, budget.amount - spent[budget.unit])

    def affordable(self, items: list[int]) -> int:
        """How many of these items, taken in order, the budget covers."""
        budget, left = self.costs.budget, self.budget_left()
        if budget is None or left is None:
            return len(items)
        if budget.unit == "labels":
            return min(len(items), int(left))
        if self._is_paid_in_time(budget):
            return len(items) if left > 0 else 0
        return int((np.cumsum([self.price(item, 0) for item in items]) <= left + 1e-9).sum())

    def answers_affordable(self) -> float:
        """About how many more answers the budget covers. It may be infinite."""
        budget, left = self.costs.budget, self.budget_left()
        if budget is None or left is None:
            return np.inf
        each = {"labels": 1.0, "minutes": self.typical_seconds() / 60, "money": self.typical_price()}
        count = round(left / each[budget.unit], 9) if each[budget.unit] else np.inf
        return max(count, 1) if left > 0 and self._is_paid_in_time(budget) else count

    def _is_paid_in_time(self, budget: Budget) -> bool:
        """Time is only known afterwards, so any that is left buys another answer."""
        return budget.unit == "minutes" or (budget.unit == "money" and isinstance(self.costs.label, PerHour))

    def _by_class_ids(self, costs: Mapping[tuple[str, str], float]) -> dict[tuple[int, int], float]:
        classes, by_ids = self._ledger.classes, {}
        for pair, cost in costs.items():
            if not isinstance(pair, tuple) or len(pair) != 2:
                raise AlappError(
                    tr("Name each mistake as (true class, given class), not {pair}.", pair=repr(pair))
                )
            true, given = (classes.require(name).id for name in pair)
            if true != given:
                by_ids[true, given] = checked_amount(cost)
            elif cost != 0:
                raise AlappError(
                    tr("Calling {name} by its right name is no mistake. Its cost must be 0.", name=pair[0])
                )
        return by_ids


def _check_prices(pool: Pool, column: PriceColumn) -> None:
    if all(each.name != column.name for each in pool.columns):
        raise AlappError(tr("The table has no column named {name}.", name=repr(column.name)))
    unsound = np.flatnonzero(~(pool.numbers(column.name) >= 0) & pool.present)
    if len(unsound):
        raise AlappError(
            tr(
                "Row {key} has no price in the column {name}. Every row needs a number, zero or more.",
                key=pool.key(int(unsound[0])),
                name=repr(column.name),
            )
        )
