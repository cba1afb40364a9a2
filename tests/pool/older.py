"""A pool that was saved in format 1, opened again."""

import json
from contextlib import closing

from sqlite_utils import Database

from alapp.pool.saving import unpack
from alapp.store.migrations import MIGRATIONS
from alapp.store.schema import SCHEMA


def migrated(description, tables, folder):
    with closing(Database(memory=True)) as db:
        db.executescript(SCHEMA)
        db["settings"].insert({"name": "pool", "value": json.dumps(description)})
        # The later steps change tables that today's schema already has in their new form.
        for step in MIGRATIONS[:2]:
            step(db)
        return unpack(json.loads(db["settings"].get("pool")["value"]), tables, {}, folder)
