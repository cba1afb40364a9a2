"""A project's settings, kept in its file."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from alapp.core.goals.costs import Budget, Costs, PerHour, PriceColumn
from alapp.store.store import Store


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    strategy: str = "auto"
    strategy_options: Mapping[str, Any] = field(default_factory=dict)
    costs: Costs | None = None
    """`None` until the user sets any."""
    person: str = ""
    """Whom this project was written for, if it is one colleague's share of the work."""
    ask_first: tuple[int, ...] = ()
    """Items that colleagues also answer, so that their agreement can be measured."""


def read_settings(store: Store) -> Settings:
    stored = store.setting("project")
    costs = stored["costs"] and _costs_from(stored["costs"])
    return Settings(**{**stored, "costs": costs, "ask_first": tuple(stored["ask_first"])})


def write_settings(store: Store, settings: Settings) -> None:
    stored = asdict(settings)
    if settings.costs is not None:
        stored["costs"]["mistakes"] = [[*pair, cost] for pair, cost in settings.costs.mistakes.items()]
    store.set_setting("project", stored)


def _costs_from(stored: dict[str, Any]) -> Costs:
    label = stored["label"]
    if isinstance(label, dict):
        label = PerHour(**label) if "rate" in label else PriceColumn(**label)
    mistakes = {(true, given): cost for true, given, cost in stored["mistakes"]}
    return Costs(label, stored["mistake"], mistakes, stored["budget"] and Budget(**stored["budget"]))
