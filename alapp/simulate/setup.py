"""What a simulation is asked to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.project.state.settings import check_options, check_strategy

BASELINE = "random"


@dataclass(frozen=True)
class Setup:
    """A strategy may name its distribution model, as in `cats:uniform`."""

    strategies: tuple[str, ...]
    budget: int
    seeds: int
    batch: int = 10
    """Answers between retrains."""
    wrong_share: float = 0.0
    target: float | None = None
    """The accuracy to reach. By default, what random choice reaches with the whole budget."""
    label_cost: float = 1.0
    error_cost: float | Mapping[tuple[str, str], float] = 4.0
    options: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """By strategy, as `Project.set_strategy` takes them."""

    def __post_init__(self) -> None:
        for name, options in map(split_choice, self.strategies):
            check_strategy(name)
            check_options(name, options)
        if min(self.budget, self.seeds, self.batch) < 1:
            raise AlappError(tr("The budget, the number of seeds and the batch must each be 1 or more."))
        if not 0 <= self.wrong_share <= 1:
            raise AlappError(tr("The share of wrong answers must be from 0 to 1, such as 0.05."))
        if self.target is not None and not 0 < self.target <= 1:
            raise AlappError(tr("The accuracy to reach must be above 0 and at most 1, such as 0.95."))

    @property
    def compared(self) -> list[str]:
        """Each strategy once, with random choice last whether or not it was asked for."""
        return [*dict.fromkeys(name for name in self.strategies if name != BASELINE), BASELINE]


def split_choice(choice: str) -> tuple[str, dict[str, str]]:
    name, _, distribution = choice.partition(":")
    return name, {"distribution": distribution} if distribution else {}
