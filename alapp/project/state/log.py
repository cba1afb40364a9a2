"""The event log: the one door through which answers, classes and remarks change."""

import getpass
import os
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime

from alapp.core.events import Event, Listeners, Step
from alapp.store.log import append_step, read_steps
from alapp.store.store import Store


class EventLog:
    def __init__(self, store: Store, person: str = "") -> None:
        self.person = person or _login_name()
        """Who is labeling. Each event records it."""
        self.all: list[Step] = []
        self.steps: dict[int, Step] = {}
        """The steps in force, oldest first."""
        self.while_saving: list[Callable[[Step], Step]] = []
        """Each may write more in a step's transaction, and returns the step to store."""
        self.on_step: Listeners[[Step, bool]] = Listeners()
        """Called with the step that has come into force, or left it, and whether it is in force now."""
        self._store = store
        self._undoable: list[Step] = []
        self._redoable: list[Step] = []
        for step in read_steps(store):
            self.take(step)
        store.keep_with(self._write_all)

    @property
    def last_step_id(self) -> int:
        return self.all[-1].id if self.all else 0

    @property
    def to_undo(self) -> Step | None:
        return self._undoable[-1] if self._undoable else None

    @property
    def to_redo(self) -> Step | None:
        return self._redoable[-1] if self._redoable else None

    @property
    def just_undone(self) -> Step | None:
        """The step that the latest one took back, if it was an undo."""
        return self.to_redo if self.all and self.all[-1].action == "undo" else None

    def commit(self, action: str, events: Iterable[Event] = (), *, target: int | None = None) -> Step:
        """Append one step. It is on disk before anything in memory changes."""
        step = self.write(action, events, undoable=target is None, target=target)
        self.take(step)
        return step

    def write(
        self, action: str, events: Iterable[Event], *, undoable: bool, target: int | None = None
    ) -> Step:
        """For a caller whose own transaction holds more. It must `take` the step afterwards."""
        step = new_step(self.last_step_id + 1, action, events, self.person, undoable=undoable)
        step = replace(step, target=target)
        with self._store.transaction():
            for complete in self.while_saving:
                step = complete(step)
            append_step(self._store, step)
        return step

    def take(self, step: Step) -> None:
        self.all.append(step)
        if step.action == "undo":
            self._redoable.append(undone := self._undoable.pop())
            del self.steps[undone.id]
            self.on_step(undone, False)
            return
        if step.action == "redo":
            step = self._redoable.pop()
        elif step.undoable or step.action == "drop added data":
            self._redoable.clear()
        if step.undoable:
            self._undoable.append(step)
        self.steps[step.id] = step
        self.on_step(step, True)

    def _write_all(self, store: Store) -> None:
        with store.transaction():
            for step in self.all:
                append_step(store, step)


def new_step(number: int, action: str, events: Iterable[Event], person: str, *, undoable: bool) -> Step:
    """Stamps each event that was not merged from another project."""
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    stamped = (
        event if event.merged else event._replace(person=person, at=now, uid=secrets.randbits(63))
        for event in events
    )
    return Step(number, action, now, tuple(stamped), undoable=undoable)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except KeyError, OSError:
        return f"user {os.getuid()}" if hasattr(os, "getuid") else "user"
