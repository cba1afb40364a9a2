"""Asks, and infers labels, by cluster blocks when the strategy is `alec`, `cadu` or `cats`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from alapp.acquire.strategies import STRATEGIES
from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.core.blocks import BlockView
from alapp.core.costs import PerHour
from alapp.core.errors import AlappError
from alapp.core.learning import Features
from alapp.core.progress import Progress
from alapp.core.text import tr, trn
from alapp.core.values import Query
from alapp.project.queries import joined, make_queries
from alapp.project.snapshot import Snapshot
from alapp.project.workspace import Workspace

# `acquire.blocks` is imported where it is used, so that opening a project does not wait for SciPy.
if TYPE_CHECKING:
    from alapp.acquire.blocks.plan import Plan, Verdict
    from alapp.acquire.blocks.quota import Economy


@dataclass(frozen=True, eq=False)
class _Built:
    features: Features
    items: Ints
    """The item at each point of the tree: one for each group of exact copies."""
    plan: "Plan"


class Blocks:
    """Nothing here is stored: the tree follows from the features and the seed, the blocks from the labels."""

    def __init__(self, workspace: Workspace) -> None:
        self.ranked: Callable[[int], list[Query]] = lambda _: []
        """The questions that the ranking would ask."""
        self._workspace = workspace
        self._worker = workspace.background.worker()
        self._ordered: tuple[str, Features] | None = None
        self._built: _Built | None = None
        self._judged: tuple[int, list[Verdict]] | None = None

    @property
    def chosen(self) -> bool:
        return STRATEGIES[self._workspace.settings.strategy].uses_blocks

    @staticmethod
    def check_options(name: str, options: Mapping[str, object]) -> None:
        if STRATEGIES[name].uses_blocks:
            from alapp.acquire.blocks.choice import distribution_for

            distribution_for(name, options, 2)
        elif options:
            raise AlappError(tr("The strategy {name} takes no options. Leave them out.", name=name))

    def wait(self) -> None:
        self._order_tree()
        self._worker.wait()
        self._workspace.poll()

    def questions(self, count: int) -> list[Query] | None:
        if (current := self._current()) is None:
            return None
        from alapp.acquire.blocks.plan import next_questions

        built, verdicts = current
        questions = next_questions(verdicts, count)
        if not questions and self._is_behind(built):
            return None
        items = built.items[[point for point, _ in questions]]
        shares = np.array([len(block.members) / len(built.items) for _, block in questions])
        queries = make_queries(self._workspace, items, [_reason(block) for _, block in questions], shares)
        if len(queries) == count or self._workspace.ranker.has_goal():
            return queries
        # Only a goal may end the questions while items are left.
        return joined(queries, self.ranked(count), count) if queries else None

    def answers_left(self) -> int | None:
        """If they all agree with their blocks. At least 1 while blocks are still to come."""
        if not self.chosen:
            return None
        if (current := self._current()) is None:
            return int(self._workspace.snapshot.askable.any())
        built, verdicts = current
        return sum(len(block.wanted) for block in verdicts) or int(self._is_behind(built))

    def inferred(self) -> tuple[Ints, Floats] | None:
        """For each item, its block's class or `NO_CLASS`, and the model's estimate that this is right."""
        if (current := self._current()) is None:
            return None
        from alapp.acquire.blocks.plan import block_labels

        built, verdicts = current
        pool = self._workspace.pool
        classes, confidences = np.full(len(pool), NO_CLASS), np.full(len(pool), np.nan)
        classes[built.items], confidences[built.items] = block_labels(verdicts)
        classes = classes[pool.copy_of]
        classes[~pool.usable | (classes >= len(self._workspace.ledger.classes))] = NO_CLASS
        return classes, np.where(classes == NO_CLASS, np.nan, confidences[pool.copy_of])

    def views(self) -> list[BlockView] | None:
        """Open blocks, then closed ones, each largest first. `None` until there are blocks."""
        if (current := self._current()) is None:
            return None
        built, verdicts = current
        # A block's class is a prediction for its members, and those stay hidden during an audit.
        names = {} if len(self._workspace.hidden()) else dict(enumerate(self._workspace.ledger.classes.names))
        return [
            BlockView(
                built.items[block.members],
                sum(block.counts),
                len(block.wanted),
                names.get(block.given),
                block.confidence,
            )
            for block in sorted(verdicts, key=lambda block: (not len(block.wanted), -len(block.members)))
        ]

    def _current(self) -> "tuple[_Built, list[Verdict]] | None":
        self._order_tree()
        workspace, built = self._workspace, self._built
        if built is None or built.plan.partition.strategy != workspace.settings.strategy:
            return None
        if self._judged is None or self._judged[0] != workspace.revision:
            built.plan.partition.update(_answers(workspace.snapshot, built.items))
            self._judged = (workspace.revision, built.plan.verdicts(self._economy()))
        return built, self._judged[1]

    def _is_behind(self, built: _Built) -> bool:
        """Items that were added since the tree was built are in no block yet."""
        analyser = self._workspace.analyser
        return built.features is not analyser.features or not analyser.finished

    def _order_tree(self) -> None:
        """Only final features will do, or the blocks would change under the user with every better pass."""
        workspace = self._workspace
        strategy, features = workspace.settings.strategy, workspace.analyser.features
        if self.chosen and features and workspace.analyser.finished and self._ordered != (strategy, features):
            self._ordered = (strategy, features)
            self._worker.cancel()
            job = partial(
                _build, strategy, features, workspace.snapshot, workspace.settings.seed, self._economy()
            )
            self._worker.submit(job, self._accept)

    def _accept(self, built: _Built | None) -> None:
        self._built, self._judged = built, None

    def _economy(self) -> "Economy":
        from alapp.acquire.blocks.choice import distribution_for
        from alapp.acquire.blocks.quota import Economy

        settings, pricing = self._workspace.settings, self._workspace.pricing
        mistakes = pricing.mistake_costs()
        if len(mistakes) < 2:
            # A class that nobody has named yet may still turn up.
            mistakes = pricing.costs.mistake * (1 - np.eye(2))
        price = pricing.typical_price()
        if isinstance(pricing.costs.label, PerHour):
            # The pace shifts with every answer, and must not keep reopening blocks.
            price = float(f"{price:.1g}")
        model = distribution_for(settings.strategy, settings.strategy_options, len(mistakes))
        return Economy(model, price, tuple(map(tuple, mistakes.tolist())))


def _build(
    strategy: str, features: Features, snapshot: Snapshot, seed: int, economy: "Economy", progress: Progress
) -> _Built | None:
    from alapp.acquire.blocks.partition import Partition
    from alapp.acquire.blocks.plan import RECIPES, Plan
    from alapp.acquire.blocks.tree import density_tree

    items = np.flatnonzero(features.ready)
    items = items[snapshot.pool.usable[items] & (snapshot.pool.copy_of[items] == items)]
    if not len(items):
        return None
    items = np.random.default_rng(seed).permutation(items)
    plan = Plan(Partition(density_tree(features.main_view[items], RECIPES[strategy], progress), strategy))
    # The first replay is the long one, so it is done here.
    plan.partition.update(_answers(snapshot, items))
    plan.verdicts(economy)
    return _Built(features, items, plan)


def _answers(snapshot: Snapshot, items: Ints) -> Ints:
    from alapp.acquire.blocks.partition import SKIPPED

    labels = snapshot.shared_labels
    return np.where((labels != NO_CLASS) | snapshot.askable, labels, SKIPPED)[items]


def _reason(block: "Verdict") -> str:
    return trn(
        "One of a block of {size} similar items, which needs {count} more answer",
        "One of a block of {size} similar items, which needs {count} more answers",
        len(block.wanted),
        size=f"{len(block.members):,}",
    )
