"""The current labels, classes and totals, replayed from the event log and kept up to date in memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import takewhile

import numpy as np

from alapp.core.arrays import NO_CLASS
from alapp.core.events import Event, Step
from alapp.project.state.class_list import ClassList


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
    """`labels` (class positions), `states` and `decided_at` (step ids) have one entry per item."""

    def __init__(self, size: int, log: Sequence[Step]) -> None:
        self.log: list[Step] = []
        self.steps: dict[int, Step] = {}
        """The steps in force, oldest first."""
        self.classes = ClassList()
        self.labels = np.full(size, NO_CLASS, np.int32)
        self.states = np.zeros(size, np.int8)
        self.decided_at = np.zeros(size, np.int32)
        self.seconds = 0.0
        self.cost = 0.0
        self.answer_count = 0
        """Answers that people gave, counting a changed answer twice. Imported labels are left out."""
        self.totals_before: dict[int, tuple[int, float]] = {}
        """`answer_count` and `cost` as each step, by id, came into force."""
        self.notes: list[Event] = []
        """Every note in the log, whether or not it stands."""
        self.audited: set[int] = set()
        """The items that were ever answered blind, even if that was undone."""
        self.blind_answers: dict[int, int] = {}
        """The class that each of them last got in an audit, unless it was cleared or skipped since."""
        self._withheld: set[int] = set()
        self._undoable: list[Step] = []
        self._redoable: list[Step] = []
        self.class_events: list[Event] = []
        self._verdicts: dict[int, list[tuple[int, Event]]] = defaultdict(list)
        self._remarks: dict[tuple[str, int], list[Event]] = defaultdict(list)
        for step in log:
            self._record(step)
        self._refresh(list(self._verdicts), classes_changed=True)

    @property
    def last_step_id(self) -> int:
        return self.log[-1].id if self.log else 0

    @property
    def to_undo(self) -> Step | None:
        return self._undoable[-1] if self._undoable else None

    @property
    def to_redo(self) -> Step | None:
        return self._redoable[-1] if self._redoable else None

    def apply(self, step: Step) -> None:
        """Take in a step that is already on disk."""
        affected = self._record(step)
        self._refresh(affected.items, classes_changed=any(event.item is None for event in affected.events))

    def withhold(self, items: Iterable[int]) -> None:
        """These items count as open until they are answered blind, whatever was imported or merged."""
        before, self._withheld = self._withheld, set(items)
        self._refresh((before ^ self._withheld) & self._verdicts.keys(), classes_changed=False)

    def withholds_import(self, item: int) -> bool:
        return item in self._withheld and self.recorded_state(item) == State.IMPORTED

    def grow(self, size: int) -> None:
        extra = (0, size - len(self.labels))
        self.labels = np.pad(self.labels, extra, constant_values=NO_CLASS)
        self.states = np.pad(self.states, extra)
        self.decided_at = np.pad(self.decided_at, extra)

    def answers(self, *, newest_first: bool = False) -> Iterator[tuple[Step, Event]]:
        """Every answer in force, including those that a later answer replaced."""
        order = -1 if newest_first else 1
        for step in reversed(self.steps.values()) if newest_first else self.steps.values():
            yield from ((step, event) for event in step.events[::order] if event.kind == "answer")

    def history(self, item: int) -> list[Event]:
        """The item's answers, skips and clearings, oldest first."""
        return [event for _, event in self._verdicts.get(item, ())]

    def votes(self, item: int) -> dict[str, Event]:
        """Each person's answer. One given here overrules all earlier ones; a merged one joins them."""
        return _votes(self.history(item))

    def imported_class(self, item: int) -> int:
        """The class that the item was last imported with, whatever it has now, or `NO_CLASS`."""
        imports = (event.class_id for event in reversed(self.history(item)) if event.method == "import")
        return self.classes.position(next(imports, None))

    def recorded_state(self, item: int) -> State:
        """As in `states`, but also seeing what is withheld."""
        return self._standing(self.history(item))[1]

    def remark(self, kind: str, item: int) -> str:
        """The item's "note" or "flag", or an empty string."""
        events = self._remarks.get((kind, item))
        return (events[-1].text or "") if events else ""

    def remarks(self, kind: str) -> dict[int, Event]:
        """The note or flag that stands on each item."""
        latest = {
            item: events[-1] for (each, item), events in self._remarks.items() if each == kind and events
        }
        return {item: event for item, event in latest.items() if event.text}

    def remarked(self, kind: str) -> list[int]:
        return sorted(self.remarks(kind))

    def _record(self, step: Step) -> Step:
        """Returns the step whose events came into force or left it."""
        self.log.append(step)
        self.notes += [event for event in step.events if event.kind == "note"]
        if step.action == "undo":
            step = self._undoable.pop()
            self._redoable.append(step)
            self._withdraw(step)
            return step
        if step.action == "redo":
            step = self._redoable.pop()
        elif step.undoable or step.action == "drop added data":
            self._redoable.clear()
        if step.undoable:
            self._undoable.append(step)
        self._enter(step)
        return step

    def _enter(self, step: Step) -> None:
        self.steps[step.id] = step
        self.totals_before[step.id] = (self.answer_count, self.cost)
        for event in step.events:
            if event.item is None:
                self.class_events.append(event)
            elif event.kind in ("flag", "note"):
                self._remarks[event.kind, event.item].append(event)
            else:
                self._verdicts[event.item].append((step.id, event))
                if event.method == "audit":
                    self.audited.add(event.item)
        self._add_totals(step, 1)

    def _withdraw(self, step: Step) -> None:
        del self.steps[step.id]
        for event in step.events:
            if event.item is None:
                self.class_events.remove(event)
            elif event.kind in ("flag", "note"):
                self._remarks[event.kind, event.item].remove(event)
            else:
                self._verdicts[event.item].remove((step.id, event))
        self._add_totals(step, -1)

    def _add_totals(self, step: Step, sign: int) -> None:
        # Rounded, so that undoing everything gives exactly zero.
        self.seconds = round(self.seconds + sign * sum(event.seconds for event in step.events), 9) + 0.0
        self.cost = round(self.cost + sign * sum(event.cost for event in step.events), 9) + 0.0
        self.answer_count += sign * sum(
            event.kind == "answer" and event.method != "import" for event in step.events
        )

    def _refresh(self, items: Iterable[int], *, classes_changed: bool) -> None:
        if classes_changed:
            before, self.classes = self.classes, ClassList(self.class_events)
            only_added = self.classes.ids[: len(before)] == before.ids and all(
                class_id not in before.defined for class_id in self.classes.ids[len(before) :]
            )
            if not only_added:
                items = list(self._verdicts)
        for item in items:
            verdicts, history = self._verdicts.get(item), self.history(item)
            if item in self.audited:
                self._find_blind_answer(item, history)
            if item in self._withheld and item not in self.blind_answers:
                history = _own_latest(history)
            self.labels[item], self.states[item] = self._standing(history)
            self.decided_at[item] = verdicts[-1][0] if verdicts else 0

    def _find_blind_answer(self, item: int, history: list[Event]) -> None:
        answers = takewhile(lambda event: event.kind == "answer", reversed(history))
        position = self.classes.position(next((e.class_id for e in answers if e.method == "audit"), None))
        if position == NO_CLASS:
            self.blind_answers.pop(item, None)
        else:
            self.blind_answers[item] = position

    def _standing(self, history: list[Event]) -> tuple[int, State]:
        votes = _votes(history).values()
        positions = {self.classes.position(vote.class_id) for vote in votes} - {NO_CLASS}
        if len(positions) > 1:
            return NO_CLASS, State.CONFLICT
        if positions:
            imported = all(vote.method == "import" for vote in votes)
            return positions.pop(), State.IMPORTED if imported else State.ANSWERED
        if any(vote.class_id is not None and self.classes.was_split(vote.class_id) for vote in votes):
            return NO_CLASS, State.ASK_AGAIN
        return NO_CLASS, State.SKIPPED if history and history[-1].kind == "skip" else State.OPEN


def _votes(history: list[Event]) -> dict[str, Event]:
    votes: dict[str, Event] = {}
    for event in history:
        if not event.merged or event.method == "settle":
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
