"""Audits and their frozen labels. They stand outside the event log, so that undo cannot take a draw back."""

import json
from dataclasses import fields
from typing import TYPE_CHECKING, Any

import numpy as np

from alapp.core.goals.audits import Audit, Claim, Display, FrozenLabels

if TYPE_CHECKING:
    from alapp.store.store import Store

SCHEMA = """
CREATE TABLE audits (
    id INTEGER PRIMARY KEY,
    max_share REAL NOT NULL,
    confidence REAL NOT NULL,
    targets TEXT NOT NULL CHECK (json_valid(targets)),
    attempt INTEGER NOT NULL,
    risk REAL NOT NULL,
    class_ids TEXT NOT NULL CHECK (json_valid(class_ids)),
    frozen_at TEXT NOT NULL,
    frozen_after INTEGER NOT NULL,
    frozen_rows INTEGER NOT NULL,
    sample TEXT NOT NULL CHECK (json_valid(sample)),
    doubts TEXT NOT NULL CHECK (json_valid(doubts)),
    result TEXT NOT NULL CHECK (result IN ('running', 'passed', 'failed', 'cancelled')),
    closed_step INTEGER NOT NULL,
    errors TEXT NOT NULL CHECK (json_valid(errors)),
    bound REAL
) STRICT;

CREATE TABLE frozen_labels (
    audit INTEGER PRIMARY KEY REFERENCES audits,
    classes BLOB NOT NULL,
    confidences BLOB NOT NULL
) STRICT;
"""

_COLUMNS = (
    "max_share",
    "confidence",
    "targets",
    *(each.name for each in fields(Audit) if each.name not in ("claim", "display")),
)
_LISTS = ("targets", "class_ids", "sample", "doubts", "errors")
_DISPLAYS = "audit_displays"
_CLASS_TYPE = "<i2"
_CONFIDENCE_TYPE = "<f4"


class AuditTable:
    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> list[Audit]:
        """Oldest first."""
        rows = self._store.rows(f"SELECT {', '.join(_COLUMNS)} FROM audits ORDER BY id")
        displays = self._store.setting(_DISPLAYS, {})
        return [_from_row(dict(zip(_COLUMNS, row, strict=True)), displays) for row in rows]

    def frozen_labels(self, audit: Audit) -> FrozenLabels:
        """Kept for the running audit and the last one that passed."""
        [(classes, confidences)] = self._store.rows(
            "SELECT classes, confidences FROM frozen_labels WHERE audit = ?", [audit.id]
        )
        return FrozenLabels(np.frombuffer(classes, _CLASS_TYPE), np.frombuffer(confidences, _CONFIDENCE_TYPE))

    def add(self, audit: Audit, frozen: FrozenLabels | None) -> None:
        with self._store.transaction():
            self._write(audit)
            if audit.display is not None:
                display = {"columns": audit.display.columns, "page": audit.display.page}
                self._store.set_setting(
                    _DISPLAYS, self._store.setting(_DISPLAYS, {}) | {str(audit.id): display}
                )
            if frozen is not None:
                classes = np.ascontiguousarray(frozen.classes, _CLASS_TYPE).data
                confidences = np.ascontiguousarray(frozen.confidences, _CONFIDENCE_TYPE).data
                self._store.write(
                    "INSERT INTO frozen_labels VALUES (?, ?, ?)", [(audit.id, classes, confidences)]
                )

    def close(self, audit: Audit) -> None:
        """Record the result, and drop the frozen labels that can no longer be exported."""
        with self._store.transaction():
            self._write(audit)
            self._store.write(
                "DELETE FROM frozen_labels WHERE audit IS NOT (SELECT max(id) FROM audits WHERE result = ?)",
                [("passed",)],
            )

    def _write(self, audit: Audit) -> None:
        values = {**vars(audit), **vars(audit.claim), "max_share": audit.claim.limit}
        row = [
            json.dumps(np.asarray(values[name]).tolist()) if name in _LISTS else values[name]
            for name in _COLUMNS
        ]
        marks = ", ".join("?" * len(row))
        self._store.write(f"INSERT OR REPLACE INTO audits ({', '.join(_COLUMNS)}) VALUES ({marks})", [row])


def _from_row(row: dict[str, Any], displays: dict[str, Any]) -> Audit:
    row |= {name: tuple(json.loads(row[name])) for name in _LISTS}
    row |= {"sample": np.array(row["sample"], np.int64), "doubts": np.array(row["doubts"], float)}
    claim = Claim(row.pop("max_share"), row.pop("confidence"), row.pop("targets"))
    display = displays.get(str(row["id"]))
    return Audit(claim=claim, display=display and Display(tuple(display["columns"]), display["page"]), **row)
