"""The public face of a project. The window, the commands and the simulator all go through it."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from alapp.core.errors import AlappError, SimpleFeaturesWarning
from alapp.core.goals.costs import Budget, LabelPrice
from alapp.core.goals.definitions import Certificate, Goal
from alapp.core.sources import Changes, ExportResult, ReadOptions
from alapp.core.values import Prediction, Query
from alapp.export.writing import check_format
from alapp.jobs.progress import Progress
from alapp.pool.existing import labels_in_column, labels_in_folders
from alapp.pool.pool import Pool
from alapp.pool.reading import read_source
from alapp.project.data.creation import first_classes, first_settings, write_project
from alapp.project.data.data import Data
from alapp.project.data.traces import Traces
from alapp.project.explore.charts import Charts
from alapp.project.explore.items import Items
from alapp.project.goals.goals import Goals
from alapp.project.labeling.answers import Answers
from alapp.project.labeling.blocks import BlockStrategy
from alapp.project.labeling.classes import Classes
from alapp.project.labeling.questions import Questions, check_strategy
from alapp.project.labeling.stream import Stream
from alapp.project.model.waiting import await_first_model, catch_up
from alapp.project.results.exporting import Exports
from alapp.project.results.resolver import Resolver
from alapp.project.results.status import Status, take_status
from alapp.project.team.team import MergeResult, Team
from alapp.project.workspace import Workspace
from alapp.store.store import Store, refuse_existing

type AnyPath = str | os.PathLike[str]


class Project:
    """One pool of items and its answers. Call it from one thread at a time. docs/api.md describes it."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.goals = Goals(workspace)
        self.stream = Stream(workspace)
        self.blocks = BlockStrategy(workspace)
        self.goals.block_answers_left = self.blocks.answers_left
        workspace.hidden = self.goals.hidden
        workspace.after_step.append(self.goals.after_step)
        workspace.ranker.has_goal = lambda: self.goals.goal is not None
        self.questions = Questions(workspace, [self.goals, self.stream, self.blocks])
        self.blocks.ranked = self.questions.ranked
        self.resolver = Resolver(workspace, self.goals, self.blocks)
        self.answers = Answers(workspace, self.questions)
        self.classes = Classes(workspace)
        self.items = Items(workspace)
        self.charts = Charts(workspace)
        self.data = Data(workspace, self.answers)
        self.exports = Exports(workspace, self.resolver, self.data, self.goals)
        self.team = Team(workspace)
        self.traces = Traces(workspace)
        self._notice_given = ""
        if not workspace.store.read_only:
            workspace.analyser.restart()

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
            return cls(Workspace(store, progress, pool=pool, scratch=scratch))
        except BaseException:
            store.close()
            raise

    def close(self) -> None:
        self.stream.close()
        self.workspace.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def path(self) -> Path:
        return self.workspace.path

    @property
    def person(self) -> str:
        """Who is labeling. Each answer records it."""
        return self.workspace.person

    @person.setter
    def person(self, name: str) -> None:
        self.workspace.person = name.strip() or self.workspace.person

    def wait(self, progress: Progress | None = None) -> None:
        """Block until every feature pass is done and the ranking reflects every label."""
        progress = progress or Progress()
        self.stream.look_now()
        catch_up(self.workspace, progress)
        self.blocks.wait()
        self.stream.poll()
        catch_up(self.workspace, progress)
        self.workspace.warn_of_news()
        if (notice := self.workspace.analyser.notice) != self._notice_given:
            self._notice_given = notice
            if notice and not self.workspace.live:
                warnings.warn(notice, SimpleFeaturesWarning, stacklevel=2)

    def next(self, n: int = 1) -> list[Query]:
        """The best `n` items of the latest ranking. It neither blocks nor consumes them."""
        self.poll()
        return self.questions.next(n)

    def label(self, key: str, name: str, *, seconds: float = 0.0) -> None:
        """A name that no class has yet adds that class."""
        self.answers.give({self.workspace.item_of(key): name}, seconds=seconds)

    def skip(self, key: str, *, seconds: float = 0.0) -> None:
        self.answers.skip([self.workspace.item_of(key)], seconds=seconds)

    def undo(self) -> bool:
        """Returns whether there was anything to undo."""
        return self.answers.undo() is not None

    def redo(self) -> bool:
        return self.answers.redo() is not None

    def labels(self) -> dict[str, str]:
        return self.answers.by_key()

    def predictions(self) -> Mapping[str, Prediction]:
        """Waits, so that they reflect every label."""
        self.wait()
        return self.resolver.predictions()

    def status(self) -> Status:
        return take_status(self.workspace)

    def rescan(self, source: AnyPath | None = None, progress: Progress | None = None) -> Changes:
        return self.data.rescan(None if source is None else _absolute(source), progress)

    def add(self, source: AnyPath, progress: Progress | None = None) -> Changes:
        return self.data.add(_absolute(source), progress)

    def set_strategy(self, name: str, **options: Any) -> None:
        check_strategy(name)
        self.blocks.check_options(name, options)
        self.questions.set_strategy(name, options)

    def set_stream(self, share: float | None) -> None:
        self.stream.set(share)

    def set_costs(
        self,
        label: LabelPrice = 1.0,
        error: float | Mapping[tuple[str, str], float] = 4.0,
        budget: float | Budget | None = None,
    ) -> None:
        self.workspace.pricing.set(label, error, budget)

    def set_goal(self, goal: Goal | None) -> None:
        self.goals.set(goal)

    def certificate(self, progress: Progress | None = None) -> Certificate | None:
        """First makes sure that no picture which it covers has been replaced."""
        pool, progress = self.workspace.pool, progress or Progress()
        if pool.files and not self.workspace.closed and self.goals.certificate() is not None:
            # A project that may only be read has no check running in the background.
            thorough = self.workspace.store.read_only
            if not self.data.catch_changed_pictures(pool.present, progress, thorough=thorough, gone_too=True):
                return None
        return self.goals.certificate()

    def merge(self, other_path: AnyPath, progress: Progress | None = None) -> MergeResult:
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
        self.workspace.live = True
        self.workspace.background.listeners.append(listener)

    def warm_up(self, *, just_opened: bool = False) -> None:
        """For a window, on another thread: works out what the next question would stall it with."""
        if just_opened:
            await_first_model(self.workspace)
        self.status()
        self.questions.ranked(1)

    def poll(self) -> bool:
        """Take in finished background work. Returns whether there was any, besides progress."""
        arrived = self.workspace.poll()
        self.stream.poll()
        return arrived

    def take_failure(self) -> AlappError | None:
        return self.workspace.take_failure()


def _absolute(path: AnyPath) -> Path:
    return Path(path).expanduser().resolve()
