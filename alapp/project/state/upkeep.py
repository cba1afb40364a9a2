"""Looks after the open project file: backups, other programs that replace it, and closing."""

import warnings

from alapp.core.errors import NotSaved
from alapp.jobs.background import Background, Worker
from alapp.jobs.progress import Progress
from alapp.project.state.stored_pool import StoredPool
from alapp.store.store import Store

_BACKUP_SECONDS = 600


class Upkeep:
    def __init__(
        self, store: Store, stored_pool: StoredPool, background: Background, *, scratch: bool
    ) -> None:
        self._store = store
        self._stored_pool = stored_pool
        self._background = background
        self._backups = Worker(background, awaited=False)
        self._backs_up = not scratch and not store.read_only
        background.on_poll.append(self._check)

    def back_up_later(self) -> None:
        if self._backs_up and not self._backups.busy:
            self._backups.submit(self._store.back_up, lambda _: None, delay=_BACKUP_SECONDS)

    def stop_backups(self) -> None:
        self._backs_up = False
        self._backups.cancel()
        self._backups.wait()

    def take_news(self) -> list[str]:
        """What has happened to the project file. Each sentence is handed out once."""
        news, self._store.news = self._store.news, []
        return news

    def warn_of_news(self) -> None:
        """For a script. A window takes the news itself."""
        for sentence in () if self._background.live else self.take_news():
            warnings.warn(sentence, stacklevel=3)

    def close(self) -> None:
        self._background.close()
        try:
            self._store.keep_in_place()
            self._stored_pool.save_facts_quietly(everything=True)
            if self._backs_up:
                self._backups.wait()
                self._store.back_up(Progress())
        finally:
            self._store.close()
        self.warn_of_news()

    def _check(self) -> None:
        self._store.require_open()
        try:
            self._store.keep_in_place()
        except NotSaved as error:
            self._background.fail(error)
        self._stored_pool.save_facts_quietly()
