"""Audits and their frozen labels. They stand outside the event log, so that undo cannot take a draw back."""

import json
from typing import TYPE_CHECKING, Any

import numpy as np

from alapp.core.audits import Audit, Claim, FrozenLabels

if TYPE_CHECKING:
    from alapp.store.store import Store

SCHEMA = """
CREATE TABLE audits (
    id INTEGER PRIMARY KEY,
    max_share REAL NOT NULL,
    confidence REAL NOT NULL,
    target_class_ids TEXT NOT NULL CHECK (json_valid(target_class_ids)),
    attempt INTEGER NOT NULL,
    risk REAL NOT NULL,
    class_ids TEXT NOT NULL CHECK (json_valid(class_ids)),
    frozen_at TEXT NOT NULL,
    frozen_after INTEGER NOT NULL,
    frozen_rows INTEGER NOT NULL,
    sample TEXT NOT NULL CHECK (json_valid(sample)),
    result TEXT NOT NULL CHECK (result IN ('running', 'passed', 'failed', 'cancelled')),
    closed_step INTEGER NOT NULL DEFAULT 0,
    errors TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(errors)),
    bound REAL
) STRICT;

CREATE TABLE frozen_labels (
    audit INTEGER PRIMARY KEY REFERENCES audits,
    classes BLOB NOT NULL,
    confidences BLOB NOT NULL
) STRICT;
"""

_CLASS_TYPE = "<i2"
_CONFIDENCE_TYPE = "<f4"


class AuditTable:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def read(self) -> list[Audit]:
        """Oldest first."""
        return [_audit(*row) for row in self._store.rows("SELECT * FROM audits ORDER BY id")]

    def frozen_labels(self, audit: Audit) -> FrozenLabels:
        """Kept for the running audit and the last one that passed."""
        [(classes, confidences)] = self._store.rows(
            "SELECT classes, confidences FROM frozen_labels WHERE audit = ?", [audit.id]
        )
        return FrozenLabels(np.frombuffer(classes, _CLASS_TYPE), np.frombuffer(confidences, _CONFIDENCE_TYPE))

    def add(self, audit: Audit, frozen: FrozenLabels) -> None:
        claim = (audit.claim.limit, audit.claim.confidence, json.dumps(audit.claim.targets))
        freezing = (json.dumps(audit.class_ids), audit.frozen_at, audit.frozen_after, audit.rows)
        row = (audit.id, *claim, audit.attempt, audit.risk, *freezing, json.dumps(audit.sample.tolist()))
        blobs = (frozen.classes.astype(_CLASS_TYPE), frozen.confidences.astype(_CONFIDENCE_TYPE))
        with self._store.transaction():
            self._store.write(
                f"INSERT INTO audits VALUES ({'?, ' * len(row)}'running', 0, '[]', NULL)", [row]
            )
            self._store.write(
                "INSERT INTO frozen_labels VALUES (?, ?, ?)",
                [(audit.id, *(blob.tobytes() for blob in blobs))],
            )

    def close(self, audit: Audit) -> None:
        """Record the result, and drop the frozen labels that can no longer be exported."""
        with self._store.transaction():
            self._store.write(
                "UPDATE audits SET result = ?, closed_step = ?, errors = ?, bound = ? WHERE id = ?",
                [(audit.result, audit.closed_step, json.dumps(audit.errors), audit.bound, audit.id)],
            )
            self._store.write(
                "DELETE FROM frozen_labels WHERE audit IS NOT (SELECT max(id) FROM audits WHERE result = ?)",
                [("passed",)],
            )


def _audit(number: int, limit: float, confidence: float, targets: str, *rest: Any) -> Audit:
    attempt, risk, class_ids, frozen_at, frozen_after, rows, sample, result, closed_step, errors, bound = rest
    return Audit(
        id=number,
        claim=Claim(limit, confidence, tuple(json.loads(targets))),
        attempt=attempt,
        risk=risk,
        class_ids=tuple(json.loads(class_ids)),
        frozen_at=frozen_at,
        frozen_after=frozen_after,
        rows=rows,
        sample=np.array(json.loads(sample), dtype=np.int64),
        result=result,
        closed_step=closed_step,
        errors=tuple(json.loads(errors)),
        bound=bound,
    )
