"""A colleague's project file, read whole and closed again."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.project.state.additions import without_undone
from alapp.project.state.ledger import Ledger
from alapp.project.state.log import EventLog
from alapp.project.state.settings import Settings, read_label_sets, read_settings
from alapp.project.state.stored_pool import read_pool
from alapp.store.store import Store


@dataclass(frozen=True, eq=False)
class Colleague:
    """Their work on one label set."""

    path: Path
    settings: Settings
    ledger: Ledger


def read_colleague(path: Path, ours: Pool, progress: Progress) -> tuple[Pool, dict[str, Colleague]]:
    with closing(Store.open(path, read_only=True)) as store:
        log = EventLog(store)
        pool = without_undone(read_pool(store, progress, ours), store, log)
        return pool, {
            name: Colleague(path, read_settings(store, name), Ledger(len(pool), log, name))
            for name in read_label_sets(store)
        }
