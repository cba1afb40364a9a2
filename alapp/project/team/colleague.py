"""A colleague's project file, read whole and closed again."""

from contextlib import closing
from pathlib import Path

from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.project.state.additions import without_undone
from alapp.project.state.ledger import Ledger
from alapp.project.state.log import EventLog
from alapp.project.state.settings import read_settings
from alapp.project.state.stored_pool import read_pool
from alapp.store.store import Store


class Colleague:
    def __init__(self, path: Path, ours: Pool, progress: Progress) -> None:
        self.path = path
        with closing(Store.open(path, read_only=True)) as store:
            log, self.person = EventLog(store), read_settings(store).person
            self.pool = without_undone(read_pool(store, progress, ours), store, log)
        self.ledger = Ledger(len(self.pool), log)
