"""A pool that was saved in format 1, opened again."""

import json
from contextlib import closing

from sqlite_utils import Database

from alapp.pool.saving import unpack
from alapp.store.migrations import migrate
from alapp.store.schema import SCHEMA


def migrated(description, tables, folder):
    with closing(Database(memory=True)) as db:
        db.executescript(f"{SCHEMA} PRAGMA user_version = 1;")
        db["settings"].insert({"name": "pool", "value": json.dumps(description)})
        migrate(db)
        return unpack(json.loads(db["settings"].get("pool")["value"]), tables, {}, folder)
