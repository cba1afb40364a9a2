"""The one exception to the append-only log: the text of a deleted or replaced note is wiped."""

import json
import sqlite3
from collections.abc import Iterable

from alapp.core.events import Event


def erase_notes(connection: sqlite3.Connection, uids: Iterable[int]) -> None:
    # The usual setting would leave a long note readable in the freed pages.
    connection.execute("PRAGMA secure_delete = ON")
    try:
        connection.execute(
            "UPDATE events SET text = '' "
            "WHERE kind = 'note' AND text != '' AND uid IN (SELECT value FROM json_each(?))",
            [json.dumps(list(uids))],
        )
    finally:
        connection.execute("PRAGMA secure_delete = FAST")


def restore_notes(connection: sqlite3.Connection, notes: Iterable[Event]) -> None:
    connection.executemany(
        "UPDATE events SET text = ? WHERE kind = 'note' AND uid = ?",
        [(note.text, note.uid) for note in notes],
    )


def erased_notes(connection: sqlite3.Connection) -> list[int]:
    return [uid for (uid,) in connection.execute("SELECT uid FROM events WHERE kind = 'note' AND text = ''")]
