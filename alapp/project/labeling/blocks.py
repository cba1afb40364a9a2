"""Asks, and infers labels, by cluster blocks when the strategy is `alec`, `cadu` or `cats`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from alapp.acquire.strategies import STRATEGIES
from alapp.core.arrays import Floats, Ints
from alapp.core.blocks import BlockView
from alapp.core.goals.costs import PerHour
from alapp.core.labels import Labels
from alapp.core.learning import Features
from alapp.core.text import trn
from alapp.core.values import Query
from alapp.jobs.background import Background, Worker
from alapp.jobs.progress import Progress, Stage
from alapp.project.labeling.queries import Queries, joined
from alapp.project.model.analyser import Analyser
from alapp.project.model.predictor import Predictor
from alapp.project.state.label_state import LabelState
from alapp.project.state.snapshot import Snapshot

# `acquire.blocks` is imported where it is used, so that opening a project does not wait for SciPy.
if TYPE_CHECKING:
    from alapp.acquire.blocks.plan import BlockPlanner, BlockStatus
    from alapp.acquire.blocks.quota import BlockCosts

# With more items, judging the blocks again would keep a window's next question waiting.
_MOST_JUDGED_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class _Built:
    features: Features
    items: Ints
    """The item at each point of the tree: one for each group of exact copies."""
    plan: BlockPlanner


@dataclass(frozen=True, eq=False)
class _Judged:
    built: _Built
    revision: int
    class_ids: tuple[int, ...]
    statuses: list[BlockStatus]


class BlockStrategy:
    """Nothing here is stored: the tree follows from the features and the seed, the blocks from the labels."""

    def __init__(
        self,
        state: LabelState,
        analyser: Analyser,
        predictor: Predictor,
        queries: Queries,
        background: Background,
    ) -> None:
        self._state = state
        self._analyser = analyser
        self._predictor = predictor
        self._queries = queries
        self._background = background
        self._worker = Worker(self._background, on_stage=self._announce)
        self._announced: Stage | None = None
        self._judging = Worker(self._background)
        self._ordered: tuple[str, Features] | None = None
        self._built: _Built | None = None
        self._judged: _Judged | None = None
        self._judging_at: int | None = None

    @property
    def chosen(self) -> bool:
        return STRATEGIES[self._state.settings.strategy].uses_blocks

    @property
    def revision(self) -> int | None:
        """That of the label set when the blocks were last judged. In a window it may lag."""
        return None if self._judged is None else self._judged.revision

    @property
    def is_judging(self) -> bool:
        return self._judging_at not in (None, self.revision)

    @property
    def stage(self) -> Stage | None:
        """How far the tree has come, while it is being built."""
        return self._worker.stage

    def wait(self) -> None:
        self._order_tree()
        self._worker.wait()
        self._background.poll()
        self._current()
        self._judging.wait()
        self._background.poll()

    def questions(self, count: int) -> list[Query] | None:
        if (current := self._current()) is None:
            return None
        from alapp.acquire.blocks.plan import questions_in_turn

        if self._lags_an_undo:
            # The ranking brings the item back, which statuses that lag take for answered.
            return None
        built, statuses = current
        askable = self._state.snapshot.askable
        # Statuses that lag still list the points that have been answered since.
        waiting = (question for question in questions_in_turn(statuses) if askable[built.items[question[0]]])
        questions = list(islice(waiting, count))
        items = built.items[[point for point, _ in questions]]
        shares = np.array([len(block.members) / len(built.items) for _, block in questions])
        queries = self._queries.make(items, [_reason(block) for _, block in questions], shares)
        if not queries:
            # Only a goal may end the questions while items are left.
            return None
        is_enough = len(queries) == count or self._state.goal is not None
        return queries if is_enough else joined(queries, self._queries.ranked(count), count)

    def answers_left(self) -> int | None:
        """If they all agree with their blocks. At least 1 while blocks are still to come."""
        if not self.chosen:
            return None
        if (current := self._current()) is None:
            return int(self._state.snapshot.askable.any())
        built, statuses = current
        return sum(len(block.wanted) for block in statuses) or int(
            self._is_behind(built) or self._lags_an_undo
        )

    def inference(self) -> Callable[[], tuple[Labels, Floats]] | None:
        """A job for any thread: the class that each item's closed block gives, and the chance of that."""
        if (current := self._current()) is None:
            return None
        return partial(_infer, self._state.snapshot, *current)

    def views(self) -> list[BlockView] | None:
        """Open blocks, then closed ones, each largest first. `None` until there are blocks."""
        if (current := self._current()) is None:
            return None
        built, statuses = current
        # A block's class is a prediction for its members, and those stay hidden during an audit.
        names = {} if len(self._predictor.hidden) else dict(enumerate(self._state.classes.names))
        return [
            BlockView(
                built.items[block.members],
                sum(block.counts),
                len(block.wanted),
                names.get(block.given),
                block.confidence,
            )
            for block in sorted(statuses, key=lambda block: (not len(block.wanted), -len(block.members)))
        ]

    def _current(self) -> tuple[_Built, list[BlockStatus]] | None:
        self._order_tree()
        state, built = self._state, self._built
        if built is None or built.plan.partition.strategy != state.settings.strategy:
            return None
        if state.revision not in (self.revision, self._judging_at):
            job = partial(_judge, built, state.revision, state.snapshot, self._costs())
            if self._background.live and len(built.items) > _MOST_JUDGED_AT_ONCE:
                self._judging_at = state.revision
                self._judging.submit(job, self._take_statuses)
            else:
                self._judged = job(Progress())
        if self._judged is None or self._judged.class_ids != state.classes.ids:
            return None
        return built, self._judged.statuses

    def _take_statuses(self, judged: _Judged) -> None:
        if judged.built is self._built:
            self._judged = judged

    @property
    def _lags_an_undo(self) -> bool:
        return self.is_judging and self._state.log.just_undone is not None

    def _is_behind(self, built: _Built) -> bool:
        """Items that were added since the tree was built are in no block yet."""
        analyser = self._analyser
        return built.features is not analyser.features or not analyser.finished

    def _order_tree(self) -> None:
        """Only final features will do, or the blocks would change under the user with every better pass."""
        state = self._state
        strategy, features = state.settings.strategy, self._analyser.features
        if self._ordered is not None and self._ordered[0] != strategy:
            # A large pool's tree, and the features that it holds on to, take hundreds of megabytes.
            self._ordered = None
            self._worker.cancel()
            self._accept(None)
        if self.chosen and features and self._analyser.finished and self._ordered != (strategy, features):
            self._ordered = (strategy, features)
            self._worker.cancel()
            job = partial(_build, strategy, features, state.snapshot, state.settings.seed, self._costs())
            self._worker.submit(job, self._accept)

    def _announce(self, stage: Stage) -> None:
        if stage != self._announced:
            self._announced = stage
            self._background.on_news()

    def _accept(self, built: _Built | None) -> None:
        self._judging.cancel()
        self._built, self._judged, self._judging_at = built, None, None

    def _costs(self) -> BlockCosts:
        from alapp.acquire.blocks.choice import distribution_for
        from alapp.acquire.blocks.quota import BlockCosts

        settings, pricing = self._state.settings, self._state.pricing
        mistakes = pricing.mistake_costs()
        if len(mistakes) < 2:
            # A class that nobody has named yet may still turn up.
            mistakes = pricing.costs.mistake * (1 - np.eye(2))
        price = pricing.typical_price()
        if isinstance(pricing.costs.label, PerHour):
            # The pace shifts with every answer, and must not keep reopening blocks.
            price = float(f"{price:.1g}")
        model = distribution_for(settings.strategy, settings.strategy_options, len(mistakes))
        return BlockCosts(model, price, tuple(map(tuple, mistakes.tolist())))


def _build(
    strategy: str, features: Features, snapshot: Snapshot, seed: int, costs: BlockCosts, progress: Progress
) -> _Built | None:
    from alapp.acquire.blocks.partition import Partition
    from alapp.acquire.blocks.plan import RECIPES, BlockPlanner
    from alapp.acquire.blocks.tree import density_tree

    items = np.flatnonzero(features.ready)
    items = items[snapshot.pool.usable[items] & (snapshot.pool.copy_of[items] == items)]
    if not len(items):
        return None
    items = np.random.default_rng(seed).permutation(items)
    plan = BlockPlanner(
        Partition(density_tree(features.main_view[items], RECIPES[strategy], progress), strategy)
    )
    # The first replay is the long one, so it is done here.
    plan.partition.update(_answers(snapshot, items))
    plan.statuses(costs, progress)
    return _Built(features, items, plan)


def _judge(
    built: _Built, revision: int, snapshot: Snapshot, costs: BlockCosts, progress: Progress
) -> _Judged:
    """Changes the plan, which only one thread at a time may do."""
    built.plan.partition.update(_answers(snapshot, built.items))
    return _Judged(built, revision, snapshot.classes.ids, built.plan.statuses(costs, progress))


def _infer(snapshot: Snapshot, built: _Built, statuses: list[BlockStatus]) -> tuple[Labels, Floats]:
    from alapp.acquire.blocks.plan import block_labels

    pool = snapshot.pool
    labels, confidences = Labels.none(len(pool)), np.full(len(pool), np.nan)
    classes, confidences[built.items] = block_labels(statuses)
    labels[built.items] = Labels.single(classes).only(classes < len(snapshot.classes))
    labels = snapshot.groups.spread(labels).only(pool.usable)
    return labels, np.where(labels.known, snapshot.groups.spread(confidences), np.nan)


def _answers(snapshot: Snapshot, items: Ints) -> Ints:
    from alapp.acquire.blocks.partition import SKIPPED

    labels = snapshot.shared_labels
    return np.where(labels.known | snapshot.askable, labels.classes, SKIPPED)[items]


def _reason(block: BlockStatus) -> str:
    return trn(
        "One of a block of {size} similar items, which needs {count} more answer",
        "One of a block of {size} similar items, which needs {count} more answers",
        len(block.wanted),
        size=f"{len(block.members):,}",
    )
