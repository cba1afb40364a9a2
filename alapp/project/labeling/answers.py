"""Giving, skipping and taking back answers. Each call is one step, on disk when it returns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from alapp.core.arrays import NO_CLASS
from alapp.core.events import Event, Method, Step
from alapp.core.goals.costs import checked_amount
from alapp.core.values import LabelClass
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.project.data.pictures import read_facts
from alapp.project.labeling.questions import Questions
from alapp.project.state.class_list import definition
from alapp.project.state.ledger import State
from alapp.project.state.new_classes import checked_name, new_classes
from alapp.project.workspace import Workspace


@dataclass(frozen=True)
class RecentAnswer:
    item: int
    label: LabelClass | None
    """`None` for a skip."""


class Answers:
    def __init__(self, workspace: Workspace, questions: Questions) -> None:
        self._workspace = workspace
        self._questions = questions

    def give(
        self,
        names: Mapping[int, str],
        *,
        method: Method = "single",
        seconds: float = 0.0,
        suggested: bool = False,
    ) -> None:
        """Label items by class name, adding any new class. The time is shared among the items."""
        if not names:
            return
        workspace = self._workspace
        each_took = checked_amount(seconds) / len(names)
        definitions, class_ids = _class_ids(names, workspace.ledger.classes.all)
        audited = set(workspace.hidden().tolist())
        events = [
            self._detailed(item, Event("answer", class_id=class_id), each_took)._replace(
                method=self._method(item, method, audited), suggested=suggested and item not in audited
            )
            for item, class_id in class_ids.items()
        ]
        self._commit("label", [*definitions, *events], list(class_ids))

    def take_in(self, names: Mapping[int, str]) -> None:
        """Labels from outside, which cost nothing."""
        if names:
            events = import_events(self._workspace.pool, names, self._workspace.ledger.classes.all)
            self._commit("import", events, list(map(int, names)))

    def skip(self, items: Sequence[int], *, seconds: float = 0.0) -> None:
        if len(items):
            each_took = checked_amount(seconds) / len(items)
            events = [self._detailed(int(item), Event("skip", method="single"), each_took) for item in items]
            self._commit("skip", events, [])

    def clear(self, items: Sequence[int]) -> None:
        """Take away answers or skips, so that the items can be asked again."""
        if len(items):
            self._commit(
                "clear", [Event("clear", int(item), self._workspace.pool.key(item)) for item in items], []
            )

    def set_note(self, item: int, note: str) -> None:
        self._remark(Event("note", text=note.strip()), item)

    def set_flag(self, item: int, reason: str) -> None:
        """An empty reason takes the flag away."""
        self._remark(Event("flag", text=reason.strip()), item)

    @property
    def to_undo(self) -> Step | None:
        return self._workspace.ledger.to_undo

    @property
    def to_redo(self) -> Step | None:
        return self._workspace.ledger.to_redo

    def undo(self) -> Step | None:
        """Returns the step that was taken back, if there was one."""
        if (step := self.to_undo) is not None:
            self._workspace.commit("undo", target=step.id)
            self._questions.bring_back(step.items)
        return step

    def redo(self) -> Step | None:
        if (step := self.to_redo) is not None:
            self._workspace.commit("redo", target=step.id)
        return step

    def by_key(self) -> dict[str, str]:
        """A missing item keeps its answer, unless another item has taken its key."""
        pool, ledger = self._workspace.pool, self._workspace.ledger
        items = np.flatnonzero(ledger.labels != NO_CLASS)
        keys = pool.keys.take(items).to_pylist()
        return {
            key: ledger.classes.names[ledger.labels[item]]
            for key, item in zip(keys, items.tolist(), strict=True)
            if pool.present[item] or pool.find(key) == item
        }

    def recent(self, count: int) -> list[RecentAnswer]:
        """The items last answered or skipped here, newest first, with their labels now."""
        ledger, found = self._workspace.ledger, {}
        for step in reversed(ledger.steps.values()):
            for item in step.items[::-1] if step.action in ("label", "skip") else ():
                if (
                    ledger.states[item] in (State.ANSWERED, State.SKIPPED)
                    and self._workspace.pool.present[item]
                ):
                    position = ledger.labels[item]
                    found[item] = RecentAnswer(
                        item, None if position == NO_CLASS else ledger.classes.all[position]
                    )
                if len(found) >= count:
                    return list(found.values())[:count]
        return list(found.values())

    def _detailed(self, item: int, event: Event, seconds: float) -> Event:
        return event._replace(
            item=item,
            key=self._workspace.pool.key(item),
            seconds=seconds,
            cost=self._workspace.pricing.price(item, seconds, skipped=event.kind == "skip"),
            **self._questions.how_asked(item),
        )

    def _method(self, item: int, method: Method, audited: set[int]) -> Method:
        if self._workspace.ledger.states[item] == State.CONFLICT:
            return "settle"
        return "audit" if item in audited else method

    def _remark(self, event: Event, item: int) -> None:
        if event.text != self._workspace.ledger.remark(event.kind, item):
            self._commit(event.kind, [event._replace(item=int(item), key=self._workspace.pool.key(item))], [])

    def _commit(self, action: str, events: Iterable[Event], answered: list[int]) -> None:
        self._workspace.learn_files(read_facts(self._workspace.pool, answered, Progress()))
        self._questions.forget(self._workspace.commit(action, events).items)


def import_events(pool: Pool, names: Mapping[int, str], classes: Sequence[LabelClass]) -> list[Event]:
    """The definitions of any new classes, then an imported answer for each item."""
    definitions, class_ids = _class_ids(names, classes)
    keys = pool.keys.take(np.array(list(class_ids), np.int64)).to_pylist()
    return definitions + [
        Event("answer", item, key, class_id, method="import")
        for (item, class_id), key in zip(class_ids.items(), keys, strict=True)
    ]


def _class_ids(names: Mapping[int, str], classes: Sequence[LabelClass]) -> tuple[list[Event], dict[int, int]]:
    """The definitions of any new classes, and each item's class id."""
    cleaned = {name: checked_name(name) for name in dict.fromkeys(names.values())}
    added = new_classes(cleaned.values(), classes)
    ids = {each.name: each.id for each in (*classes, *added)}
    return [definition(each) for each in added], {
        int(item): ids[cleaned[name]] for item, name in names.items()
    }
