"""A label set's settings, kept in the project file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from alapp.acquire.strategies import MOST_LIKELY, STRATEGIES
from alapp.core.errors import AlappError
from alapp.core.goals.costs import Budget, Costs, PerHour, PriceColumn
from alapp.core.text import tr
from alapp.core.values import FIRST_LABEL_SET
from alapp.store.store import Store

_FURTHER_SETS = "label_sets"


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    strategy: str = "auto"
    strategy_options: Mapping[str, Any] = field(default_factory=dict)
    multiple: bool = False
    """Whether an item can have any number of classes."""
    costs: Costs | None = None
    """`None` until the user sets any."""
    person: str = ""
    """Whom this project was written for, if it is one colleague's share of the work."""
    ask_first: tuple[int, ...] = ()
    """Items that colleagues also answer, so that their agreement can be measured."""
    multiple_since: int = 0
    """The first step after `multiple` was switched on."""


def setting_name(label_set: str, name: str) -> str:
    return name if label_set == FIRST_LABEL_SET else f"{name}:{label_set}"


def read_label_sets(store: Store) -> list[str]:
    return [FIRST_LABEL_SET, *store.setting(_FURTHER_SETS, [])]


def write_label_sets(store: Store, names: Sequence[str]) -> None:
    store.set_setting(_FURTHER_SETS, list(names[1:]))


def read_settings(store: Store, label_set: str = FIRST_LABEL_SET) -> Settings:
    stored = store.setting(setting_name(label_set, "project"))
    costs = stored["costs"] and _costs_from(stored["costs"])
    asking = (stored["seed"], stored["strategy"], stored["strategy_options"], stored["multiple"])
    team = (stored["person"], tuple(stored["ask_first"]))
    return Settings(*asking, costs, *team, stored.get("multiple_since", 0))


def write_settings(store: Store, label_set: str, settings: Settings) -> None:
    stored = {
        "seed": settings.seed,
        "strategy": settings.strategy,
        "strategy_options": dict(settings.strategy_options),
        "multiple": settings.multiple,
        "multiple_since": settings.multiple_since,
        "costs": settings.costs and _stored_costs(settings.costs),
        "person": settings.person,
        "ask_first": settings.ask_first,
    }
    store.set_setting(setting_name(label_set, "project"), stored)


def _stored_costs(costs: Costs) -> dict[str, object]:
    label: object = costs.label
    if isinstance(label, PerHour | PriceColumn):
        label = {"rate": label.rate} if isinstance(label, PerHour) else {"name": label.name}
    return {
        "label": label,
        "mistake": costs.mistake,
        "mistakes": [[*pair, cost] for pair, cost in costs.mistakes.items()],
        "budget": costs.budget and {"amount": costs.budget.amount, "unit": costs.budget.unit},
    }


def _costs_from(stored: dict[str, Any]) -> Costs:
    label, budget = stored["label"], stored["budget"]
    if isinstance(label, dict):
        label = PerHour(label["rate"]) if "rate" in label else PriceColumn(label["name"])
    mistakes = {(true, given): cost for true, given, cost in stored["mistakes"]}
    return Costs(label, stored["mistake"], mistakes, budget and Budget(budget["amount"], budget["unit"]))


def check_strategy(name: str, *, multiple: bool = False) -> None:
    if not isinstance(name, str) or name not in STRATEGIES:
        raise AlappError(
            tr(
                "There is no strategy named {name}. Use one of: {names}.",
                name=repr(name),
                names=", ".join(STRATEGIES),
            )
        )
    if multiple and STRATEGIES[name].uses_blocks:
        raise AlappError(
            tr("The strategy {name} gives each item one class. Choose another, such as auto.", name=name)
        )


def check_options(name: str, options: Mapping[str, object]) -> None:
    if STRATEGIES[name].uses_blocks:
        # Imported here, so that opening a project does not wait for SciPy.
        from alapp.acquire.blocks.choice import distribution_for

        distribution_for(name, options, 2)
    elif name == MOST_LIKELY:
        names_to_seek(options)
    elif options:
        raise AlappError(tr("The strategy {name} takes no options. Leave them out.", name=name))


def names_to_seek(options: Mapping[str, object]) -> tuple[str, ...]:
    """From the options of `most-likely`."""
    given = options.get("classes")
    names = [] if given is None else [given]
    if isinstance(given, Iterable) and not isinstance(given, str):
        names = list(given)
    if options.keys() - {"classes"} or not all(isinstance(name, str) for name in names):
        raise AlappError(
            tr('The strategy most-likely takes only the classes to find, as in classes=["included"].')
        )
    return tuple(map(str, names))
