"""Notes and flags. Only the notes that stand stay in the file; memory holds the rest, for Undo."""

from collections import defaultdict
from contextlib import suppress

from alapp.core.errors import NotSaved
from alapp.core.events import Event, Step
from alapp.project.state.log import EventLog
from alapp.store.notes import erase_notes, restore_notes
from alapp.store.store import Store


class Remarks:
    """A `kind` is "note" or "flag"."""

    def __init__(self, store: Store, log: EventLog) -> None:
        self._store = store
        self._log = log
        self._events: dict[tuple[str, int | None], list[Event]] = defaultdict(list)
        self._notes = {event.uid: event for step in log.all for event in step.events if event.kind == "note"}
        for step in log.steps.values():
            self._apply(step, True)
        log.while_saving.append(self._restore)
        log.on_step.append(self._follow)
        store.keep_with(self._erase_former)
        if self._former():
            with suppress(NotSaved):
                self._erase_former(store)
                store.compact()

    def text(self, kind: str, item: int) -> str:
        events = self._events.get((kind, item))
        return (events[-1].text or "") if events else ""

    def standing(self, kind: str) -> dict[int, Event]:
        """The latest on each item that has one, in the order of the items."""
        latest = (events[-1] for (each, _), events in self._events.items() if each == kind and events)
        return dict(sorted((event.item, event) for event in latest if event.text and event.item is not None))

    def _apply(self, step: Step, in_force: bool) -> None:
        for event in step.events:
            if event.kind in ("flag", "note"):
                events = self._events[event.kind, event.item]
                (events.append if in_force else events.remove)(event)

    def _follow(self, step: Step, in_force: bool) -> None:
        self._apply(step, in_force)
        if notes := {event.uid: event for event in step.events if event.kind == "note"}:
            self._notes |= notes
            # The step itself is saved, and opening the project erases what is left.
            with suppress(NotSaved):
                self._erase_former(self._store)

    def _restore(self, step: Step) -> Step:
        """An undo or a redo may make an earlier note stand again."""
        moved = () if step.target is None else self._log.all[step.target - 1].events
        if items := {event.item for event in moved if event.kind == "note"}:
            restore_notes(self._store.db.conn, [note for note in self._former() if note.item in items])
        return step

    def _erase_former(self, store: Store) -> None:
        if former := self._former():
            with store.transaction():
                erase_notes(store.db.conn, [note.uid for note in former])

    def _former(self) -> list[Event]:
        standing = {note.uid for note in self.standing("note").values()}
        return [note for note in self._notes.values() if note.text and note.uid not in standing]
