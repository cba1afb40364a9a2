"""Runs the feature passes in the background, and takes in each better set of features."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from alapp.core.errors import SourceUnavailable
from alapp.core.learning import Features
from alapp.core.sources import FileFact
from alapp.jobs.progress import Progress, Stage
from alapp.pool.pool import Pool

if TYPE_CHECKING:
    from alapp.features.analysis import Analysis
    from alapp.features.encoders.catalogue import Subject
    from alapp.project.workspace import Workspace

_RETRY_SECONDS = 5.0
# Bounded, so that a slow model and a quick labeler cannot starve the features.
_LONGEST_YIELD_SECONDS = 1.0


class Analyser:
    def __init__(self, workspace: Workspace) -> None:
        self.features: Features | None = None
        self.encoder = ""
        self.notice = ""
        """Says so when built-in features stand in for a pretrained encoder."""
        self.lacking: Subject | None = None
        """The encoder that this pool wants and that is not installed."""
        self.finished = False
        self.paused: SourceUnavailable | None = None
        self.on_replaced_picture: Callable[[], None] = lambda: None
        self.worker = workspace.background.worker(on_stage=self._give_way)
        self._workspace = workspace
        self._run = 0

    def restart(self, delay: float = 0.0) -> None:
        self._run += 1
        self.finished = False
        self.worker.cancel()
        job = partial(self._analyse, self._run, self._workspace.pool, self._workspace.settings.seed)
        self.worker.submit(job, partial(self._stopped, self._run), delay=delay)

    def _analyse(self, run: int, pool: Pool, seed: int, progress: Progress) -> SourceUnavailable | None:
        # Imported here, on the worker, so that the first question does not wait for the encoders' libraries.
        from alapp.features.analysis import analyse

        passed_on: Mapping[int, FileFact] = pool.files
        try:
            for analysis in analyse(pool, seed, progress):
                news = {item: fact for item, fact in analysis.files.items() if passed_on.get(item) != fact}
                passed_on = {**passed_on, **news}
                self._workspace.background.post(partial(self._accept, run, analysis, news))
        except SourceUnavailable as error:
            return error
        return None

    def _give_way(self, _stage: Stage) -> None:
        self._workspace.background.notify()
        if self._workspace.live:
            self._workspace.ranker.worker.wait(_LONGEST_YIELD_SECONDS, hurry=False)

    def _accept(self, run: int, analysis: Analysis, news: dict[int, FileFact]) -> None:
        if run != self._run:
            return
        workspace = self._workspace
        self.paused, self.notice, self.finished = None, analysis.notice, analysis.final
        self.encoder, self.lacking = analysis.encoder, analysis.lacking
        # After a restart, the old features serve until the new ones cover as much.
        if (
            analysis.final
            or self.features is None
            or analysis.features.ready.sum() >= self.features.ready.sum()
        ):
            self.features = analysis.features
        # A label belongs to the picture that was seen. A rescan makes a changed one a new item.
        known, handled = workspace.pool.files, workspace.ledger.states
        replaced = [
            item
            for item, fact in news.items()
            if (old := known.get(item)) is not None
            and old.digest not in ("", fact.digest)
            and (handled[item] or not old.problem)
        ]
        for item in replaced:
            del news[item]
        workspace.learn_files(news)
        workspace.changed()
        if replaced:
            self.on_replaced_picture()

    def _stopped(self, run: int, error: SourceUnavailable | None) -> None:
        if run == self._run:
            self.paused = error
            if error is not None and self._workspace.live:
                self.restart(_RETRY_SECONDS)
