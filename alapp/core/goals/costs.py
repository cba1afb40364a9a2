"""What a label costs, what a mistake costs, and how much may be spent."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Literal, get_args

from alapp.core.errors import AlappError
from alapp.core.text import tr

type BudgetUnit = Literal["labels", "minutes", "money"]


def checked_amount(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) < math.inf:
        raise AlappError(
            tr("A cost or budget must be a number, zero or more, not {value}.", value=repr(value))
        )
    return float(value)


@dataclass(frozen=True)
class PerHour:
    """Labels are paid for by measured active time."""

    rate: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "rate", checked_amount(self.rate))


@dataclass(frozen=True)
class PriceColumn:
    """A table column holds each row's price."""

    name: str


@dataclass(frozen=True)
class Budget:
    amount: float
    unit: BudgetUnit = "money"

    def __post_init__(self) -> None:
        object.__setattr__(self, "amount", checked_amount(self.amount))
        if self.unit not in get_args(BudgetUnit.__value__):
            raise AlappError(tr("A budget is in labels, minutes or money, not {unit}.", unit=repr(self.unit)))


type LabelPrice = float | PerHour | PriceColumn


@dataclass(frozen=True)
class Costs:
    """`mistakes` maps (true class id, given class id) to a cost; every other mistake costs `mistake`."""

    label: LabelPrice = 1.0
    mistake: float = 4.0
    mistakes: Mapping[tuple[int, int], float] = field(default_factory=dict)
    budget: Budget | None = None
