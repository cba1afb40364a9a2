"""The tables of a project file. docs/project-file.md describes them."""

from alapp.store import audits, stream

APPLICATION_ID = 0x616C6170  # "alap"
VERSION = 2

_CORE = """
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL CHECK (json_valid(value))
) STRICT;

CREATE TABLE pool_blocks (
    part TEXT NOT NULL,
    position INTEGER NOT NULL,
    parquet BLOB NOT NULL,
    PRIMARY KEY (part, position)
) STRICT;

CREATE TABLE files (
    item INTEGER PRIMARY KEY,
    size INTEGER NOT NULL,
    modified_ns INTEGER NOT NULL,
    digest TEXT NOT NULL,
    problem TEXT NOT NULL
) STRICT;

CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    action TEXT NOT NULL,
    at TEXT NOT NULL,
    target INTEGER REFERENCES steps,
    undoable INTEGER NOT NULL,
    uncertainty REAL,
    mistake_cost REAL
) STRICT;

CREATE INDEX steps_by_target ON steps (target) WHERE target IS NOT NULL;

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    step INTEGER NOT NULL REFERENCES steps,
    kind TEXT NOT NULL,
    item INTEGER,
    key TEXT,
    class_id INTEGER,
    text TEXT,
    person TEXT NOT NULL,
    at TEXT NOT NULL,
    seconds REAL NOT NULL CHECK (seconds >= 0),
    cost REAL NOT NULL CHECK (cost >= 0),
    method TEXT NOT NULL,
    suggested INTEGER NOT NULL,
    predicted_class INTEGER,
    confidence REAL,
    strategy TEXT,
    score REAL,
    model_revision INTEGER,
    uid INTEGER NOT NULL,
    merged INTEGER NOT NULL
) STRICT;

CREATE VIEW events_in_force AS
SELECT * FROM events
WHERE (SELECT action FROM steps WHERE target = events.step ORDER BY id DESC LIMIT 1) IS NOT 'undo';

CREATE VIEW class_names AS
SELECT class_id, json_extract(text, '$.name') AS name, max(id) AS event
FROM events_in_force WHERE kind = 'class' GROUP BY class_id;

CREATE VIEW answers AS
SELECT key, name AS class, person, at, seconds, cost, method
FROM events_in_force JOIN class_names USING (class_id) WHERE kind = 'answer' ORDER BY id;
"""

SCHEMA = _CORE + audits.SCHEMA + stream.SCHEMA
