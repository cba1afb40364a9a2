"""A label set's current labels, classes and totals, replayed from the event log."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from alapp.core.events import FOR_BURST, FOR_GROUP, Event, Step
from alapp.core.labels import Label, Labels
from alapp.project.state.class_list import ClassList
from alapp.project.state.log import EventLog


class State(IntEnum):
    OPEN = 0
    ANSWERED = 1
    IMPORTED = 2
    SKIPPED = 3
    CONFLICT = 4
    """People disagree, so the item has no label until someone settles it."""
    ASK_AGAIN = 5
    """Its class was split."""


class Ledger:
    """`labels`, `states` and `decided_at` (step ids) have one entry per item."""

    def __init__(self, size: int, log: EventLog, label_set: str) -> None:
        self.log = log
        self.label_set = label_set
        self.steps: dict[int, Step] = {}
        """The steps in force that concern this label set, with only its events."""
        self.classes = ClassList()
        self.labels = Labels.none(size)
        self.states = np.zeros(size, np.int8)
        self.decided_at = np.zeros(size, np.int32)
        self.offered_at = np.zeros(size, np.int32)
        """A class whose `added_at` is later was not on offer when the item was answered."""
        self.seconds = 0.0
        self.cost = 0.0
        self.answer_count = 0
        """Answers that people gave, counting a changed answer twice. Imported labels are left out."""
        self.totals_before: dict[int, tuple[int, float]] = {}
        """`answer_count` and `cost` as each step, by id, came into force."""
        self.audited = {event.item for event in self.all_events() if event.method == "audit"}
        """The items that were ever answered blind, even if that was undone."""
        self.blind_answers: dict[int, Label] = {}
        """The label that each of them last got in an audit, unless it was cleared or skipped since."""
        self.by_group = np.zeros(size, bool)
        """Marks the `IMPORTED` items whose label was given for their whole group or burst."""
        self.by_burst = np.zeros(size, bool)
        self.left_out: set[int] = set()
        """The open frames that a person left out of their burst's answer."""
        self.kept: dict[int, Label | None] = {}
        """The imported labels of `SKIPPED` items whose skip was given blind. `None` while withheld."""
        self.added_at = np.zeros(0, np.int32)
        """For each class, the step that added it."""
        self._definitions: list[tuple[int, Event]] = []
        self._withheld: set[int] = set()
        self._decisions: dict[int, list[tuple[int, Event]]] = defaultdict(list)
        for step in log.steps.values():
            if (own := self.own_part(step)) is not None:
                self._record(own, True)
        self._refresh(list(self._decisions), classes_changed=True)

    @property
    def class_events(self) -> list[Event]:
        return [event for _, event in self._definitions]

    @property
    def has_sets(self) -> bool:
        """Whether any label, undone or not, has ever had other than one class."""
        retired = (event for event in self.all_events() if event.kind == "retire")
        dropping = (json.loads(event.text or "")["dropped"] for event in retired)
        return any(dropping) or any(event.class_set is not None for event in self.all_events())

    def all_events(self) -> Iterator[Event]:
        """Those of this label set, undone or not."""
        return (event for step in self.log.all for event in step.events if event.label_set == self.label_set)

    def own_part(self, step: Step) -> Step | None:
        events = tuple(event for event in step.events if event.label_set == self.label_set)
        if len(events) == len(step.events):
            return step
        return replace(step, events=events) if events else None

    def apply(self, step: Step, in_force: bool) -> None:
        """Follow the `own_part` of a step that has come into force, or left it."""
        self._record(step, in_force)
        self.audited.update(event.item for event in step.events if event.method == "audit")
        self._refresh(step.items, classes_changed=any(event.item is None for event in step.events))

    def withhold(self, items: Iterable[int]) -> None:
        """These items count as open until they are answered blind, whatever was imported or merged."""
        before, self._withheld = self._withheld, set(items)
        self._refresh((before ^ self._withheld) & self._decisions.keys(), classes_changed=False)

    def withholds_import(self, item: int) -> bool:
        return item in self._withheld and (item in self.kept or self.recorded_state(item) == State.IMPORTED)

    def skip_keeps_import(self, item: int) -> bool:
        """A label that was lent by a group or burst is only a guess, and goes."""
        return self.withholds_import(item) and self.history(item)[-1].strategy not in (FOR_GROUP, FOR_BURST)

    def grow(self, size: int) -> None:
        extra = (0, size - len(self.labels))
        self.labels = self.labels.padded(size)
        self.states = np.pad(self.states, extra)
        self.by_group, self.by_burst = np.pad(self.by_group, extra), np.pad(self.by_burst, extra)
        self.decided_at = np.pad(self.decided_at, extra)
        self.offered_at = np.pad(self.offered_at, extra)

    def answers(self, *, newest_first: bool = False) -> Iterator[tuple[Step, Event]]:
        """Every answer in force, including those that a later answer replaced."""
        order = -1 if newest_first else 1
        steps = self.steps.values()
        for step in reversed(steps) if newest_first else steps:
            yield from ((step, event) for event in step.events[::order] if event.kind == "answer")

    def history(self, item: int) -> list[Event]:
        """The item's answers, skips and clearings, oldest first."""
        return [event for _, event in self._decisions.get(item, ())]

    def votes(self, item: int) -> dict[str, Event]:
        """Each person's answer. One given here overrules all earlier ones; a merged one joins them."""
        return _votes(self.history(item))

    def unsplit_classes(self, item: int) -> Label:
        """What still stands of an answer that named a class which was split."""
        named = (class_id for vote in self.votes(item).values() for class_id in vote.class_ids or ())
        return frozenset(at for at in map(self.classes.position, named) if at is not None)

    def imported_label(self, item: int) -> Label | None:
        """The label that the item was last imported with, whatever it has now."""
        imports = (event for event in reversed(self.history(item)) if event.method == "import")
        return next(map(self.classes.label_of, imports), None)

    def recorded_state(self, item: int) -> State:
        """As in `states`, but also seeing what is withheld."""
        return self._standing(self.history(item))[1]

    def _record(self, step: Step, in_force: bool) -> None:
        if in_force:
            self.steps[step.id] = step
        else:
            del self.steps[step.id]
        change, sign = (list.append, 1) if in_force else (list.remove, -1)
        for event in step.events:
            if event.item is None:
                change(self._definitions, (step.id, event))
            elif event.kind not in ("flag", "note", "duplicate"):
                change(self._decisions[event.item], (step.id, event))
        self.totals_before[step.id] = (self.answer_count, self.cost)
        # Rounded, so that undoing everything gives exactly zero.
        self.seconds = round(self.seconds + sign * sum(event.seconds for event in step.events), 9) + 0.0
        self.cost = round(self.cost + sign * sum(event.cost for event in step.events), 9) + 0.0
        self.answer_count += sign * sum(
            event.kind == "answer" and event.method not in ("import", "duplicate") for event in step.events
        )

    def _refresh(self, items: Iterable[int], *, classes_changed: bool) -> None:
        if classes_changed:
            before, self.classes = self.classes, ClassList(self.class_events)
            only_added = self.classes.ids[: len(before)] == before.ids and all(
                class_id not in before.defined for class_id in self.classes.ids[len(before) :]
            )
            self.added_at = self._steps_that_added()
            if not only_added:
                items = list(self._decisions)
        for item in items:
            decisions, history = self._decisions.get(item), self.history(item)
            if item in self.audited:
                self._find_blind_answer(item, history)
                self._find_kept_label(item, history)
            if item in self._withheld and item not in self.blind_answers:
                history = _own_latest(history)
            self.labels[item], self.states[item] = self._standing(history)
            way, state = history[-1].strategy if history else None, self.states.item(item)
            self.by_group[item] = state == State.IMPORTED and way in (FOR_GROUP, FOR_BURST)
            self.by_burst[item] = state == State.IMPORTED and way == FOR_BURST
            (self.left_out.add if state == State.OPEN and way == FOR_BURST else self.left_out.discard)(item)
            self.decided_at[item] = decisions[-1][0] if decisions else 0
            self.offered_at[item] = self._offered_at(decisions or [])

    def _offered_at(self, decisions: list[tuple[int, Event]]) -> int:
        """A colleague's answer lists the classes that their project lacked."""
        step_id, answer = next((each for each in reversed(decisions) if each[1].kind == "answer"), (0, None))
        if answer is None or answer.text is None:
            return step_id
        lacked = [at for at in map(self.classes.position, json.loads(answer.text)) if at is not None]
        return int(self.added_at[lacked].min(initial=step_id + 1)) - 1

    def _steps_that_added(self) -> NDArray[np.int32]:
        """Of classes that were merged, the earliest counts, since answers could name it since then.

        The parts of a split class are as old as it was, since an item without it has none of them.
        """
        born: dict[int | None, int] = {}
        inherited: dict[int, int] = {}
        first: dict[int | None, int] = {}
        for step_id, event in self._definitions:
            since = born.setdefault(event.class_id, inherited.get(step_id, step_id))
            if event.kind == "retire" and json.loads(event.text or "")["split"]:
                inherited[step_id] = since
            position = self.classes.position(event.class_id)
            first[position] = min(since, first.get(position, since))
        return np.array([first[position] for position in range(len(self.classes))], np.int32)

    def _find_blind_answer(self, item: int, history: list[Event]) -> None:
        answers = takewhile(lambda event: event.kind == "answer", reversed(history))
        label = next((self.classes.label_of(event) for event in answers if event.method == "audit"), None)
        if label is None:
            self.blind_answers.pop(item, None)
        else:
            self.blind_answers[item] = label

    def _find_kept_label(self, item: int, history: list[Event]) -> None:
        """Whoever skips an item without seeing its imported label has said nothing against that label."""
        skips = list(takewhile(lambda event: event.kind == "skip", reversed(history)))
        label = self._standing(history[: -len(skips)])[0] if skips and skips[-1].method == "audit" else None
        if label is None:
            self.kept.pop(item, None)
        else:
            self.kept[item] = None if item in self._withheld else label

    def _standing(self, history: list[Event]) -> tuple[Label | None, State]:
        votes = _votes(history).values()
        labels = {self.classes.label_of(vote) for vote in votes} - {None}
        if len(labels) > 1:
            return None, State.CONFLICT
        if labels:
            imported = all(vote.method == "import" for vote in votes)
            return labels.pop(), State.IMPORTED if imported else State.ANSWERED
        if any(self.classes.was_split(class_id) for vote in votes for class_id in vote.class_ids or ()):
            return None, State.ASK_AGAIN
        return None, State.SKIPPED if history and history[-1].kind == "skip" else State.OPEN


def _votes(history: list[Event]) -> dict[str, Event]:
    votes: dict[str, Event] = {}
    for event in history:
        if event.method == "audit" and not event.merged:
            # It was given blind, so it cannot overrule a colleague.
            votes = {who: vote for who, vote in votes.items() if vote.merged and vote.method != "import"}
        elif not event.merged or event.method == "settle":
            votes.clear()
        if event.kind == "answer":
            votes[event.person] = event
        else:
            votes.pop(event.person, None)
    return votes


def _own_latest(history: list[Event]) -> list[Event]:
    """What people did in this very project, since the last import."""
    own = (event for event in reversed(history) if not event.merged)
    return list(takewhile(lambda event: event.method != "import", own))[::-1]
