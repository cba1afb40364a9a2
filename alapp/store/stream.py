"""Stream mode's settings, and its decision on every item that has gone by."""

from collections.abc import Sequence
from dataclasses import astuple

from alapp.core.stream import Decision, StreamSettings
from alapp.store.store import Store

# Stored names, in the order of the fields.
_SETTINGS = ("share", "first_arrival", "with_backlog")
_COLUMNS = "item, score, threshold, asked, by_chance, owed"


class StreamRecord:
    def __init__(self, store: Store) -> None:
        self._store = store

    def settings(self) -> StreamSettings | None:
        saved = self._store.setting("stream")
        return None if saved is None else StreamSettings(*(saved[name] for name in _SETTINGS))

    def save_settings(self, settings: StreamSettings | None) -> None:
        """`None` ends the stream, so that the next one starts afresh."""
        stored = settings and dict(zip(_SETTINGS, astuple(settings), strict=True))
        with self._store.transaction():
            self._store.set_setting("stream", stored)
            if settings is None:
                self._store.write("DELETE FROM stream_decisions", [()])

    def add(self, decisions: Sequence[Decision]) -> None:
        sql = f"INSERT INTO stream_decisions ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
        self._store.write(sql, map(astuple, decisions))

    def seen(self) -> list[int]:
        return [item for (item,) in self._store.rows("SELECT item FROM stream_decisions")]

    def asked(self) -> list[Decision]:
        """Oldest first."""
        return self._read("WHERE asked ORDER BY position")

    def latest(self, count: int) -> list[Decision]:
        """Oldest first."""
        return self._read("ORDER BY position DESC LIMIT ?", count)[::-1]

    def _read(self, clauses: str, *parameters: int) -> list[Decision]:
        rows = self._store.rows(f"SELECT {_COLUMNS} FROM stream_decisions {clauses}", parameters)
        return [
            Decision(item, score, threshold, bool(asked), bool(by_chance), owed)
            for item, score, threshold, asked, by_chance, owed in rows
        ]
