"""Writes a new project file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.events import Event
from alapp.core.text import tr
from alapp.core.values import FIRST_LABEL_SET, Answer, LabelClass
from alapp.jobs.progress import Progress
from alapp.pool.existing import labels_in_column, with_label_columns
from alapp.pool.pool import Pool
from alapp.pool.saving import pack
from alapp.pool.tables.loading import fold
from alapp.pool.values.export_columns import class_columns, exported_column, exported_sets
from alapp.project.state.class_list import definition
from alapp.project.state.log import new_step
from alapp.project.state.new_classes import checked_name, import_events, new_classes
from alapp.project.state.settings import Settings, check_strategy, write_label_sets, write_settings
from alapp.project.state.stored_pool import read_facts
from alapp.store import log, pool_copy
from alapp.store.store import Store

_LONGEST_SET_NAME = 60
_SUFFIXES = ("", "_source", "_confidence", "_certified")


@dataclass(frozen=True)
class NewLabelSet:
    """What a label set starts with, none of which can be undone."""

    name: str
    settings: Settings
    classes: Sequence[LabelClass]
    labels: Mapping[int, Answer] = field(default_factory=dict)

    def events(self, pool: Pool) -> list[Event]:
        imported = import_events(pool, self.labels, self.classes, multiple=self.settings.multiple)
        events = [*map(definition, self.classes), *imported]
        return events if self.name == FIRST_LABEL_SET else [e._replace(label_set=self.name) for e in events]


def first_classes(names: Iterable[str], multiple: bool) -> list[LabelClass]:
    if isinstance(names, str):
        raise AlappError(tr("Give the classes as a list of names, not as one piece of text."))
    return new_classes((checked_name(name, multiple=multiple) for name in names), ())


def checked_set_name(name: object, taken: Iterable[str]) -> str:
    """It heads columns of an export, where it must not be mistaken for another set's."""
    cleaned = " ".join(str(name or "").split())
    if not cleaned or len(cleaned) > _LONGEST_SET_NAME or ":" in cleaned or not cleaned.isprintable():
        raise AlappError(
            tr("A label set needs a name of at most {most} letters, with no colon.", most=_LONGEST_SET_NAME)
        )
    columns = {"confidence", *(f"{each}{suffix}" for each in taken for suffix in _SUFFIXES)}
    if {each.casefold() for each in columns} & {f"{cleaned}{suffix}".casefold() for suffix in _SUFFIXES}:
        raise AlappError(
            tr("The name {name} is in use. Choose another for this label set.", name=repr(cleaned))
        )
    return cleaned


def first_settings(strategy: str, seed: int, multiple: bool) -> Settings:
    check_strategy(strategy, multiple=multiple)
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < 2**32:
        raise AlappError(
            tr("The seed must be a whole number from 0 to 4294967295, not {seed}.", seed=repr(seed))
        )
    return Settings(seed=int(seed), strategy=strategy, multiple=bool(multiple))


def write_project(path: Path, pool: Pool, label_sets: Sequence[NewLabelSet], progress: Progress) -> None:
    events = [event for each in label_sets for event in each.events(pool)]
    labeled = {item: None for each in label_sets for item in each.labels}
    files = {**pool.files, **read_facts(pool, labeled, progress)}
    description, tables = pack(pool)

    def fill(store: Store) -> None:
        write_label_sets(store, [each.name for each in label_sets])
        for each in label_sets:
            write_settings(store, each.name, each.settings)
        store.set_setting("pool", description)
        pool_copy.write_tables(store, tables, {}, progress)
        pool_copy.write_files(store, files, {})
        log.append_step(store, new_step(1, "create", events, "", undoable=False))

    Store.create(path, fill)


def sets_of_earlier_export(pool: Pool, seed: int) -> tuple[Pool, list[NewLabelSet]]:
    """An export whose labels are imported brings its further label sets back too."""
    exported, chosen = exported_sets(pool.cells), pool.imports[0].options.label_column
    if chosen is None or fold(chosen) not in map(fold, exported):
        return pool, []
    further = []
    for name in exported:
        # A set that was exported twice is there under a longer name too, and that column is the newer.
        if name.endswith(FIRST_LABEL_SET) or name.startswith("alapp_") or fold(name) == fold(chosen):
            continue
        column = exported_column(pool.cells, name) or name
        multiple = bool(class_columns(pool.cells, column))
        labels = labels_in_column(pool, column, multiple=multiple).names
        further.append(NewLabelSet(name, Settings(seed, multiple=multiple), (), labels))
        pool = with_label_columns(pool, name, [column], is_group=False)
    return pool, further
