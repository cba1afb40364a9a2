"""An open project's state, and the one door through which it changes."""

import getpass
import os
import secrets
import time
import warnings
import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import numpy as np

from alapp.core.arrays import Floats, Ints
from alapp.core.errors import AlappError, NotSaved
from alapp.core.events import Event, Step
from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.jobs.background import Background
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.saving import pack, unpack
from alapp.project.model.analyser import Analyser
from alapp.project.model.ranker import Ranker
from alapp.project.state import stored_notes
from alapp.project.state.additions import record_addition, without_undone
from alapp.project.state.ledger import Ledger
from alapp.project.state.pricing import Pricing
from alapp.project.state.settings import Settings, read_settings, write_settings
from alapp.project.state.snapshot import CopyGroups, Snapshot
from alapp.store import log, pool_copy
from alapp.store.store import Store

_FILE_FACTS_AT_ONCE = 2_000
_BACKUP_SECONDS = 600
# The next question is being fetched and painted, and should not wait for the disk a second time.
_SECONDS_RESERVED_AFTER_STEP = 0.1


class Workspace:
    """Only its owner's thread may call it. Background jobs get a `snapshot` instead."""

    def __init__(
        self,
        store: Store,
        progress: Progress,
        *,
        pool: Pool | None = None,
        like: Pool | None = None,
        scratch: bool = False,
    ) -> None:
        """`pool` is the stored one, if that is at hand. `like` is one that may have the same rows."""
        self.store = store
        self.settings = read_settings(store)
        steps = log.read_steps(store)
        files = pool_copy.read_files(store)
        if pool is None:
            tables = pool_copy.read_tables(store, progress, {} if like is None else pack(like)[1])
            pool = unpack(store.setting("pool"), tables, files, store.path.parent)
        else:
            pool = replace(pool, files=files)
        self.ledger = Ledger(len(pool), steps)
        self._stored_pool = pool
        self._groups = CopyGroups(without_undone(pool, store, self.ledger))
        self.person = self.settings.person or _login_name()
        self.revision = 0
        """Goes up with every change to the labels, classes, pool, features or settings."""
        self.live = False
        """A window is watching, so spare time may be used, at the price of repeatability."""
        self.after_step: list[Callable[[], None]] = []
        self.hidden: Callable[[], Ints] = lambda: np.zeros(0, np.int64)
        """The items whose predictions nothing may show."""
        self.background = Background()
        # With no cycle, a colleague's project gives its memory back as soon as it has been merged.
        weakly = weakref.proxy(self)
        self.pricing = Pricing(weakly)
        self.ranker = Ranker(weakly)
        self.analyser = Analyser(weakly)
        self.closed = False
        self._backups = None if scratch or store.read_only else self.background.worker(awaited=False)
        self._snapshot: Snapshot | None = None
        self._unsaved_files: dict[int, FileFact] = {}
        self._reserved_until = 0.0
        self._under_audit: Ints = np.zeros(0, np.int64)
        store.keep_with(self._write_all)
        if not store.read_only:
            with suppress(NotSaved):
                if stored_notes.erase_former(self.ledger, store):
                    store.compact()

    @property
    def path(self) -> Path:
        return self.store.path

    @property
    def pool(self) -> Pool:
        return self._groups.pool

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            self._snapshot = Snapshot.take(self._groups, self.ledger)
        return self._snapshot

    def item_of(self, key: str) -> int:
        item = self.pool.find(str(key))
        if item is None:
            raise AlappError(tr("This project has no item with the key {key}.", key=repr(key)))
        return int(item)

    def probabilities(self, items: Ints) -> Floats:
        """Shaped (items, classes). A row is NaN where the model has no opinion, or may not show it."""
        ranked, hidden = self.ranker.usable, self.hidden()
        if ranked is None:
            return np.full((len(items), len(self.ledger.classes)), np.nan)
        probabilities = ranked.probabilities(items)
        probabilities[np.isin(items, hidden)] = np.nan
        return probabilities

    def commit(
        self, action: str, events: Iterable[Event] = (), *, target: int | None = None, undoable: bool = True
    ) -> Step:
        """Append one step. It is on disk before anything in memory changes."""
        self.require_open()
        step = self._write_step(action, events, target, undoable=undoable and not target)
        self._take_step(step)
        return step

    def set_settings(self, settings: Settings) -> None:
        self.require_open()
        write_settings(self.store, settings)
        self.settings = settings
        self.changed()

    def set_pool(
        self,
        pool: Pool,
        progress: Progress | None = None,
        *,
        analyse: bool = True,
        events: Sequence[Event] = (),
    ) -> None:
        """Store a changed pool, with the old one's items and perhaps more, and `events` that come with it.

        Only a further import is a step of undo.
        """
        self.require_open()
        self.save_files()
        (description, tables), stored = pack(pool), self._stored_pool
        with self.store.transaction():
            self.store.set_setting("pool", description)
            pool_copy.write_tables(self.store, tables, pack(stored)[1], progress or Progress())
            pool_copy.write_files(self.store, pool.files, {**stored.files, **self.pool.files})
            step = None
            if len(pool.imports) > len(self.pool.imports):
                step = self._write_step("add", events, None, undoable=True)
                record_addition(self.store, step.id, self.pool, pool)
            elif len(stored.imports) > len(self.pool.imports):
                step = self._write_step("drop added data", events, None, undoable=False)
            elif events:
                step = self._write_step("rescan", events, None, undoable=False)
        self._stored_pool = pool
        self.ledger.grow(len(pool))
        self._take_pool(pool)
        if analyse:
            self.analyser.restart()
        if step is None:
            self.changed()
        else:
            self._take_step(step)

    def learn_files(self, facts: Mapping[int, FileFact]) -> None:
        """Take in facts about pictures. Most can be found again, so they are saved bit by bit."""
        if not facts:
            return
        self._unsaved_files.update(facts)
        self._take_pool(replace(self.pool, files={**self.pool.files, **facts}))
        self.changed()

    def withhold(self, sample: Ints) -> None:
        """No label from outside shows on these items or their copies before a person has answered blind."""
        self._under_audit, self._snapshot = sample, None
        self.ledger.withhold(np.flatnonzero(self._groups.with_copies(sample)).tolist() if len(sample) else ())

    def save_files(self, most: int | None = None) -> None:
        if facts := dict(islice(self._unsaved_files.items(), most)):
            if not self.store.read_only:
                pool_copy.write_files(self.store, facts, {})
            for item in facts:
                del self._unsaved_files[item]

    def changed(self) -> None:
        self.revision += 1
        self._snapshot = None
        self.ranker.request()
        if self._backups is not None and not self._backups.busy:
            self._backups.submit(self.store.back_up, lambda _: None, delay=_BACKUP_SECONDS)

    def poll(self) -> bool:
        """Take in what the background has finished. Returns whether there was anything."""
        self.require_open()
        arrived = self.background.deliver()
        self._keep_file_in_place()
        if time.monotonic() > self._reserved_until:
            self._save_files_quietly(_FILE_FACTS_AT_ONCE)
        return arrived

    def take_failure(self) -> AlappError | None:
        """What last went wrong in the background. Each failure is handed out once."""
        failure, self.background.failure = self.background.failure, None
        return failure

    def take_news(self) -> list[str]:
        """What has happened to the project file. Each sentence is handed out once."""
        news, self.store.news = self.store.news, []
        return news

    def warn_of_news(self) -> None:
        """For a script. A window takes the news itself."""
        for sentence in () if self.live else self.take_news():
            warnings.warn(sentence, stacklevel=3)

    def stop_backups(self) -> None:
        if self._backups is not None:
            self._backups.cancel()
            self._backups.wait()
            self._backups = None

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        self.background.close()
        try:
            self.store.keep_in_place()
            self._save_files_quietly(None)
            if not self.store.read_only:
                with suppress(NotSaved):
                    self.ranker.save_queue()
            if self._backups is not None:
                self._backups.wait()
                self.store.back_up(Progress())
        finally:
            self.store.close()
        self.warn_of_news()

    def require_open(self) -> None:
        if self.closed:
            raise AlappError(tr("{path} is closed. Open it again to go on.", path=self.path))

    def _write_step(
        self, action: str, events: Iterable[Event], target: int | None, *, undoable: bool
    ) -> Step:
        number = self.ledger.last_step_id + 1
        step = replace(new_step(number, action, events, self.person, undoable=undoable), target=target)
        if (ranked := self.ranker.usable) is not None:
            step = replace(step, uncertainty=ranked.uncertainty, mistake_cost=ranked.mistake_cost)
        with self.store.transaction():
            log.append_step(self.store, step)
            self.ranker.save_queue()
            if stored_notes.touches_notes(step, self.ledger):
                stored_notes.restore_for(step, self.ledger, self.store)
            # An answer can follow its picture through a rename only if the picture's digest is on disk too.
            facts = {item: self._unsaved_files[item] for item in step.items if item in self._unsaved_files}
            if facts:
                pool_copy.write_files(self.store, facts, {})
        return step

    def _take_step(self, step: Step) -> None:
        self._reserved_until = time.monotonic() + _SECONDS_RESERVED_AFTER_STEP
        touches_notes = stored_notes.touches_notes(step, self.ledger)
        self.ledger.apply(step)
        if step.target is not None and self.ledger.log[step.target - 1].action == "add":
            self._stored_pool = replace(
                self._stored_pool, files={**self._stored_pool.files, **self.pool.files}
            )
            self._take_pool(without_undone(self._stored_pool, self.store, self.ledger))
            self.analyser.restart()
        self.changed()
        if touches_notes:
            # The step itself is saved, and opening the project erases what is left.
            with suppress(NotSaved):
                stored_notes.erase_former(self.ledger, self.store)
        if step.action == "undo":
            self.ranker.discard_running()
        for listener in self.after_step:
            listener()

    def _take_pool(self, pool: Pool) -> None:
        self._groups = CopyGroups(pool)
        self.withhold(self._under_audit)

    def _write_all(self, store: Store) -> None:
        pool_copy.write_tables(store, pack(self._stored_pool)[1], {}, Progress())
        with store.transaction():
            pool_copy.write_files(store, {**self._stored_pool.files, **self.pool.files}, {})
            for step in self.ledger.log:
                log.append_step(store, step)
        stored_notes.erase_former(self.ledger, store)

    def _keep_file_in_place(self) -> None:
        try:
            self.store.keep_in_place()
        except NotSaved as error:
            self.background.fail(error)

    def _save_files_quietly(self, most: int | None) -> None:
        try:
            self.save_files(most)
        except NotSaved:
            # The next answer will report the disk's trouble; these facts are no loss.
            self._unsaved_files.clear()


def new_step(number: int, action: str, events: Iterable[Event], person: str, *, undoable: bool) -> Step:
    """Stamps each event that was not merged from another project."""
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    stamped = (
        event if event.merged else event._replace(person=person, at=now, uid=secrets.randbits(63))
        for event in events
    )
    return Step(number, action, now, tuple(stamped), undoable=undoable)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except KeyError, OSError:
        return f"user {os.getuid()}" if hasattr(os, "getuid") else "user"
