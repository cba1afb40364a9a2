"""The public face of a project. The window, the commands and the simulator all go through it."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from alapp.core.errors import AlappError, NotSaved
from alapp.core.sources import Changes, ExportResult, ReadOptions
from alapp.export.writing import check_format
from alapp.jobs.progress import Progress
from alapp.pool.existing import labels_in_column, labels_in_folders
from alapp.pool.pool import Pool
from alapp.pool.reading import read_source
from alapp.project.data.creation import first_classes, first_settings, write_project
from alapp.project.data.traces import Traces
from alapp.project.label_set import LabelSet, SharedParts
from alapp.project.results.exporting import Exports
from alapp.project.state.stored_pool import read_pool
from alapp.project.team.team import MergeResult, Team
from alapp.store.pool_copy import read_files
from alapp.store.store import Store, refuse_existing

type AnyPath = str | os.PathLike[str]


class Project(LabelSet):
    """One pool of items, and its first label set. docs/api.md describes it."""

    def __init__(self, shared: SharedParts) -> None:
        super().__init__(shared)
        state, store, analyser = self._state, shared.store, shared.analyser
        self.exports = Exports(
            state, shared.remarks, self.resolver, self.goals, self.model, analyser, store.path
        )
        self.team = Team(state, shared.stored_pool, store.path)
        self.traces = Traces(store, shared.stored_pool, analyser, shared.upkeep, shared.background)
        if not store.read_only:
            analyser.restart()

    @classmethod
    def create(
        cls,
        path: AnyPath,
        source: AnyPath,
        *,
        classes: Iterable[str] = (),
        label_column: str | None = None,
        id_column: str | None = None,
        ignore: Iterable[str] = (),
        strategy: str = "auto",
        seed: int = 0,
        labels_from_folders: bool = False,
        options: ReadOptions | None = None,
        progress: Progress | None = None,
    ) -> Self:
        """Import a folder or table into a new project file. `options` corrects how the source is read."""
        refuse_existing(_absolute(path))
        ignored = (ignore,) if isinstance(ignore, str) else tuple(ignore)
        options = options or ReadOptions()
        options = replace(
            options,
            label_column=options.label_column if label_column is None else label_column,
            id_column=options.id_column if id_column is None else id_column,
            ignore=(*options.ignore, *ignored),
        )
        pool = read_source(_absolute(source), options, progress)
        labels = {}
        if options.label_column is not None:
            labels = labels_in_column(pool, options.label_column).names
        elif labels_from_folders:
            labels = labels_in_folders(pool).names
        return cls.from_pool(
            path, pool, classes=classes, labels=labels, strategy=strategy, seed=seed, progress=progress
        )

    @classmethod
    def from_pool(
        cls,
        path: AnyPath,
        pool: Pool,
        *,
        classes: Iterable[str] = (),
        labels: Mapping[int, str] | None = None,
        strategy: str = "auto",
        seed: int = 0,
        scratch: bool = False,
        progress: Progress | None = None,
    ) -> Self:
        """As `create`, for a source already read. A `scratch` project is neither synced nor backed up."""
        path, progress = _absolute(path), progress or Progress()
        write_project(
            path, pool, first_classes(classes), labels or {}, first_settings(strategy, seed), progress
        )
        return cls._opened(Store.open(path, durable=not scratch), progress, pool, scratch)

    @classmethod
    def open(cls, path: AnyPath, *, read_only: bool = False, progress: Progress | None = None) -> Self:
        """A `read_only` project can be open beside its one writer, and analyses nothing until `wait`."""
        return cls._opened(
            Store.open(_absolute(path), read_only=read_only), progress or Progress(), None, False
        )

    @classmethod
    def _opened(cls, store: Store, progress: Progress, pool: Pool | None, scratch: bool) -> Self:
        try:
            pool = read_pool(store, progress) if pool is None else replace(pool, files=read_files(store))
            return cls(SharedParts(store, pool, scratch=scratch))
        except BaseException:
            store.close()
            raise

    def close(self) -> None:
        if not self.closed:
            with suppress(NotSaved):
                self._ranker.save_queue()
            self._shared.upkeep.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self._shared.store.path

    @property
    def closed(self) -> bool:
        return self._shared.store.closed

    @property
    def person(self) -> str:
        """Who is labeling. Each answer records it."""
        return self.log.person

    @person.setter
    def person(self, name: str) -> None:
        self.log.person = name.strip() or self.log.person

    def rescan(self, source: AnyPath | None = None, progress: Progress | None = None) -> Changes:
        return self.data.rescan(None if source is None else _absolute(source), progress)

    def add(self, source: AnyPath, progress: Progress | None = None) -> Changes:
        return self.data.add(_absolute(source), progress)

    def merge(self, other_path: AnyPath, progress: Progress | None = None) -> MergeResult:
        self._shared.store.require_open()
        return self.team.merge(_absolute(other_path), progress)

    def export(
        self,
        path: AnyPath,
        *,
        with_predictions: bool = False,
        exact: bool = False,
        batch: int | None = None,
        progress: Progress | None = None,
    ) -> ExportResult:
        check_format(_absolute(path))
        if with_predictions:
            self.wait(progress)
        return self.exports.items(
            _absolute(path), with_predictions=with_predictions, exact=exact, batch=batch, progress=progress
        )

    def go_live(self, listener: Callable[[], None]) -> None:
        """For a window. Background threads call `listener` when there is something to `poll` for."""
        self._shared.background.live = True
        self._shared.background.on_news.append(listener)

    def take_failure(self) -> AlappError | None:
        return self._shared.background.take_failure()

    def take_news(self) -> list[str]:
        return self._shared.upkeep.take_news()


def _absolute(path: AnyPath) -> Path:
    return Path(path).expanduser().resolve()
