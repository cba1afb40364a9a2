"""Writes a new project file."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.core.values import LabelClass
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.saving import pack
from alapp.project.state.class_list import definition
from alapp.project.state.log import new_step
from alapp.project.state.new_classes import checked_name, import_events, new_classes
from alapp.project.state.settings import Settings, check_strategy, write_settings
from alapp.project.state.stored_pool import read_facts
from alapp.store import log, pool_copy
from alapp.store.store import Store


def first_classes(names: Iterable[str]) -> list[LabelClass]:
    if isinstance(names, str):
        raise AlappError(tr("Give the classes as a list of names, not as one piece of text."))
    return new_classes(map(checked_name, names), ())


def first_settings(strategy: str, seed: int) -> Settings:
    check_strategy(strategy)
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < 2**32:
        raise AlappError(
            tr("The seed must be a whole number from 0 to 4294967295, not {seed}.", seed=repr(seed))
        )
    return Settings(seed=int(seed), strategy=strategy)


def write_project(
    path: Path,
    pool: Pool,
    classes: Sequence[LabelClass],
    labels: Mapping[int, str],
    settings: Settings,
    progress: Progress,
) -> None:
    """The classes and labels that a project starts with cannot be undone."""
    events = [*map(definition, classes), *import_events(pool, labels, classes)]
    files = {**pool.files, **read_facts(pool, labels, progress)}
    description, tables = pack(pool)

    def fill(store: Store) -> None:
        write_settings(store, settings)
        store.set_setting("pool", description)
        pool_copy.write_tables(store, tables, {}, progress)
        pool_copy.write_files(store, files, {})
        log.append_step(store, new_step(1, "create", events, "", undoable=False))

    Store.create(path, fill)
