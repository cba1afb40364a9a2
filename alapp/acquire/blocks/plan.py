"""What each block still needs, what to ask next, and the labels that the blocks give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isqrt

import numpy as np

from alapp.acquire.blocks.models import Counts, Uniform
from alapp.acquire.blocks.partition import SMALL_BLOCK, UNLABELED, Block, Partition
from alapp.acquire.blocks.quota import BlockCosts, best_count
from alapp.acquire.blocks.tree import DensityRule
from alapp.core.arrays import Floats, Ints
from alapp.jobs.progress import Progress

RECIPES = {
    "alec": DensityRule("euclidean", "gaussian", 0.15, counts_itself=True),
    "cadu": DensityRule("euclidean", "cutoff", 0.1),
    "cats": DensityRule("cityblock", "gaussian", 0.1),
}


@dataclass(frozen=True, eq=False)
class BlockStatus:
    """What is known about one block. It is closed when nothing is `wanted`."""

    members: Ints
    """Points, the head first."""
    counts: Counts
    """Of the labels that are a fair sample of the block."""
    wanted: Ints
    """The points to ask, in order. All of them close the block, if they agree."""
    given: int
    """The class of its unlabeled members if the work stopped now, or `UNLABELED`."""
    confidence: float


class BlockPlanner:
    """Gives the status of each block of a partition, and caches those that have not changed."""

    def __init__(self, partition: Partition) -> None:
        self.partition = partition
        self._costs: BlockCosts | None = None
        self._statuses: dict[object, BlockStatus] = {}

    def statuses(self, costs: BlockCosts, progress: Progress) -> list[BlockStatus]:
        """For every block, in the order of `Block.walk`."""
        kept, statuses = self._statuses if costs == self._costs else {}, {}
        for block in self.partition.root.leaves():
            progress.check()
            statuses[block.version] = kept.get(block.version) or self._status(block, costs)
        self._costs, self._statuses = costs, statuses
        return self._with_inherited_guesses(costs)

    def _status(self, block: Block, costs: BlockCosts) -> BlockStatus:
        points, answers = self.partition.points, self.partition.answers
        # A label that was sought out may split a block, but says nothing of how common its class is.
        sample = self.partition.known_in_turn(block)
        counts = tuple(np.bincount(answers[sample], minlength=len(costs.mistakes)).tolist())
        guess = self._guess(len(block.members), counts, costs)
        return BlockStatus(points[block.members], counts, points[self._wanted(block, counts, costs)], *guess)

    def _with_inherited_guesses(self, costs: BlockCosts) -> list[BlockStatus]:
        """A block with no counted labels goes by those of the nearest block around it that has some."""
        statuses = list(self._statuses.values())
        if all(status.given != UNLABELED for status in statuses):
            return statuses
        totals: dict[Block, Ints] = {}
        for block in reversed(list(self.partition.root.walk())):
            own = None if block.parts else self._statuses[block.version].counts
            totals[block] = totals[block.parts[0]] + totals[block.parts[1]] if own is None else np.array(own)
        for place, block in enumerate(self.partition.root.leaves()):
            if statuses[place].given == UNLABELED:
                while block.parent is not None and not totals[block].any():
                    block = block.parent
                if totals[block].any():
                    # These counts change with every answer, and only the uniform model is quick enough.
                    chances = Uniform().chances(0, tuple(totals[block]))
                    given = int(np.argmin(chances @ np.array(costs.mistakes)))
                    statuses[place] = replace(statuses[place], given=given, confidence=float(chances[given]))
        return statuses

    def _wanted(self, block: Block, counts: Counts, costs: BlockCosts) -> Ints:
        size, known, partition = len(block.members), sum(counts), self.partition
        if partition.strategy == "alec":
            sample = 0 if size <= SMALL_BLOCK and known else isqrt(size)
            return partition.unanswered(partition.leading(block, sample))
        head = partition.unanswered(partition.leading(block, 1))
        if len(np.unique(partition.answers[block.known])) > 1 or known == size:
            return head
        possible = np.flatnonzero(counts).tolist() or range(len(counts))
        quota = min(best_count(costs, size, given) for given in possible)
        missing = max(quota - known, len(head))
        return partition.unanswered(partition.leading(block, missing + known))[:missing]

    def _guess(self, size: int, counts: Counts, costs: BlockCosts) -> tuple[int, float]:
        if not any(counts):
            return UNLABELED, np.nan
        given = int(np.argmax(counts))
        if sum(counts) == size:
            return given, counts[given] / size
        # A pure block that met its quota keeps the class that was seen, even if another would cost less.
        if self.partition.strategy != "alec" and (
            counts[given] < sum(counts) or counts[given] < best_count(costs, size, given)
        ):
            given = costs.cheapest_class(size, counts)
        return given, float(costs.model.chances(size, counts)[given])


def questions_in_turn(statuses: list[BlockStatus]) -> Iterator[tuple[int, BlockStatus]]:
    """Points to ask, each with its block.

    Blocks take turns, since an answer may split a block and spare its later questions. Those with the most
    members for each answer so far go first, which spreads the labels well if the user stops early.
    """
    waiting = [status for status in statuses if len(status.wanted)]
    waiting.sort(key=lambda status: -len(status.members) / (sum(status.counts) + 1))
    turn = 0
    while waiting:
        yield from ((int(status.wanted[turn]), status) for status in waiting)
        turn += 1
        waiting = [status for status in waiting if len(status.wanted) > turn]


def block_labels(statuses: list[BlockStatus]) -> tuple[Ints, Floats]:
    """For each point, the class that its block gives once it is closed, and the chance that this is right."""
    sizes = [len(status.members) for status in statuses]
    points = np.concatenate([status.members for status in statuses])
    classes, confidences = np.empty(len(points), np.int64), np.empty(len(points))
    classes[points] = np.repeat([UNLABELED if len(each.wanted) else each.given for each in statuses], sizes)
    confidences[points] = np.repeat([status.confidence for status in statuses], sizes)
    return classes, confidences
