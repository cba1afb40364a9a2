import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from alapp.core.events import Event
from alapp.core.pictures import ImageSettings
from alapp.core.stream import StreamSettings
from alapp.jobs.progress import Progress
from alapp.pool.saving import _NAMES, pack, unpack
from alapp.store import log, stream
from alapp.store.pool_copy import read_tables
from alapp.store.store import Store

SAVED = sorted((Path(__file__).parents[1] / "store" / "formats").glob("*.alapp"))


@pytest.mark.parametrize(
    ("stored", "kind"),
    [
        *((names.split(), kind) for kind, names in _NAMES.items()),
        (stream._SETTINGS, StreamSettings),
        (log._EVENT_COLUMNS.split(", "), Event),
    ],
)
def test_stored_names_are_in_the_order_of_their_fields(stored, kind):
    """After renaming a field, map its stored name to the new one here."""
    assert tuple(stored) == kind.__match_args__


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_migrated_pool_has_the_names_that_are_written_now(path, tmp_path):
    with closing(Store.open(path.copy_into(tmp_path), read_only=True)) as store:
        stored, tables = store.setting("pool"), read_tables(store, Progress(), {})
    written = json.loads(json.dumps(pack(unpack(stored, tables, {}, tmp_path))[0]))
    for batch in (*stored["imports"], *written["imports"]):
        batch["source"] = Path(batch["source"]).name
    assert written == stored


def test_image_settings_keep_their_cache_key(pictures, tmp_path):
    settings = ImageSettings("max", (1.0, 9.0), (("2 bands uint16", ((0.0, 1.0), (2.0, 3.0))),))
    description, tables = pack(replace(pictures, image_settings=settings))
    restored = unpack(json.loads(json.dumps(description)), tables, {}, tmp_path)
    assert restored.image_settings.recipe == settings.recipe
