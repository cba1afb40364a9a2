"""Keeps only the notes that stand in the project file. For Undo, memory holds the rest until closing."""

from alapp.core.events import Event, Step
from alapp.project.state.ledger import Ledger
from alapp.store.notes import erase_notes, restore_notes
from alapp.store.store import Store


def touches_notes(step: Step, ledger: Ledger) -> bool:
    moved = {"undo": ledger.to_undo, "redo": ledger.to_redo}.get(step.action) or step
    return any(event.kind == "note" for event in moved.events)


def restore_for(step: Step, ledger: Ledger, store: Store) -> None:
    """In the transaction of an undo or a redo, which may make an earlier note stand again."""
    if (moved := {"undo": ledger.to_undo, "redo": ledger.to_redo}.get(step.action)) is not None:
        restore_notes(store.db.conn, [note for note in _former_notes(ledger) if note.item in moved.items])


def erase_former(ledger: Ledger, store: Store) -> bool:
    """Returns whether there were any."""
    if former := _former_notes(ledger):
        with store.transaction():
            erase_notes(store.db.conn, [note.uid for note in former])
    return bool(former)


def _former_notes(ledger: Ledger) -> list[Event]:
    standing = {note.uid for note in ledger.remarks("note").values()}
    return [note for note in ledger.notes if note.text and note.uid not in standing]
