"""How far colleagues agree. Settling a conflict does not change it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from alapp.assess.agreement import cohens_kappa
from alapp.core.labels import Label, Labels
from alapp.project.state.label_state import LabelState
from alapp.project.state.ledger import Ledger
from alapp.project.team.merging import answers_after_others


@dataclass(frozen=True)
class Agreement:
    """Between the answers that two people gave before either saw the other's."""

    people: tuple[str, str]
    overlap: int
    agreed: int
    kappa: float | None
    """Both are about whole labels."""
    label_set: str
    by_class: Mapping[str, float | None]
    """Where an item can have several classes: the kappa on whether it has each one."""


def agreements_in(state: LabelState) -> Iterator[Agreement]:
    given, names = _independent_labels(state.ledger), state.classes.names
    for pair in combinations(sorted(given), 2):
        if both := sorted(given[pair[0]].keys() & given[pair[1]].keys()):
            ones, others = (Labels.of(given[person][item] for item in both) for person in pair)
            columns = zip(names, ones.members(len(names)).T, others.members(len(names)).T, strict=True)
            by_class = {
                name: cohens_kappa(first.astype(int), second.astype(int))
                for name, first, second in columns
                if state.multiple
            }
            kappa = cohens_kappa(ones.classes, others.classes)
            yield Agreement(pair, len(both), int(ones.same(others).sum()), kappa, state.name, by_class)


def _independent_labels(ledger: Ledger) -> dict[str, dict[int, Label]]:
    given: dict[str, dict[int, Label]] = defaultdict(dict)
    for item in {answer.item for _, answer in ledger.answers() if answer.merged and answer.item is not None}:
        history = ledger.history(item)
        reactions = answers_after_others(history)
        for event in history:
            is_independent = (
                event.method not in ("settle", "review", "import", "duplicate") and event.uid not in reactions
            )
            if is_independent and (label := ledger.classes.label_of(event)) is not None:
                given[event.person][item] = label
    return given
