"""What each block still needs, what to ask next, and the labels that the blocks give."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isqrt

import numpy as np

from alapp.acquire.blocks.models import Counts, Uniform
from alapp.acquire.blocks.partition import SMALL_BLOCK, Block, Partition
from alapp.acquire.blocks.quota import BlockCosts, best_count
from alapp.acquire.blocks.tree import Recipe
from alapp.core.arrays import NO_CLASS, Floats, Ints
from alapp.jobs.progress import Progress

RECIPES = {
    "alec": Recipe("euclidean", "gaussian", 0.15, counts_itself=True),
    "cadu": Recipe("euclidean", "cutoff", 0.1),
    "cats": Recipe("cityblock", "gaussian", 0.1),
}


@dataclass(frozen=True, eq=False)
class BlockStatus:
    """One block's standing. It is closed when nothing is `wanted`."""

    members: Ints
    """Points, the head first."""
    counts: Counts
    """Of the labels that speak for the rest."""
    wanted: Ints
    """The points to ask, in order. All of them close the block, if they agree."""
    given: int
    """The class of its unlabeled members if the work stopped now, or `NO_CLASS`."""
    confidence: float


class BlockPlanner:
    """Judges the blocks of a partition, remembering those that have not changed."""

    def __init__(self, partition: Partition) -> None:
        self.partition = partition
        self._economy: BlockCosts | None = None
        self._verdicts: dict[object, BlockStatus] = {}

    def verdicts(self, economy: BlockCosts, progress: Progress) -> list[BlockStatus]:
        """For every block, a head's part before the other."""
        kept, verdicts = self._verdicts if economy == self._economy else {}, {}
        for block in self.partition.root.leaves():
            progress.check()
            verdicts[block.version] = kept.get(block.version) or self._judge(block, economy)
        self._economy, self._verdicts = economy, verdicts
        return self._with_inherited_guesses(economy)

    def _judge(self, block: Block, economy: BlockCosts) -> BlockStatus:
        points, answers = self.partition.points, self.partition.answers
        # A label that was sought out may split a block, but says nothing of how common its class is.
        sample = self.partition.known_in_turn(block)
        counts = tuple(np.bincount(answers[sample], minlength=len(economy.mistakes)).tolist())
        guess = self._guess(len(block.members), counts, economy)
        return BlockStatus(
            points[block.members], counts, points[self._wanted(block, counts, economy)], *guess
        )

    def _with_inherited_guesses(self, economy: BlockCosts) -> list[BlockStatus]:
        """A block with no counted labels goes by those of the nearest block around it that has some."""
        verdicts = list(self._verdicts.values())
        if all(verdict.given != NO_CLASS for verdict in verdicts):
            return verdicts
        totals: dict[Block, Ints] = {}
        for block in reversed(list(self.partition.root.walk())):
            own = None if block.parts else self._verdicts[block.version].counts
            totals[block] = totals[block.parts[0]] + totals[block.parts[1]] if own is None else np.array(own)
        for place, block in enumerate(self.partition.root.leaves()):
            if verdicts[place].given == NO_CLASS:
                while block.parent is not None and not totals[block].any():
                    block = block.parent
                if totals[block].any():
                    # These counts change with every answer, and only the uniform model is quick enough.
                    chances = Uniform().chances(0, tuple(totals[block]))
                    given = int(np.argmin(chances @ np.array(economy.mistakes)))
                    verdicts[place] = replace(verdicts[place], given=given, confidence=float(chances[given]))
        return verdicts

    def _wanted(self, block: Block, counts: Counts, economy: BlockCosts) -> Ints:
        size, known, partition = len(block.members), sum(counts), self.partition
        if partition.strategy == "alec":
            sample = 0 if size <= SMALL_BLOCK and known else isqrt(size)
            return partition.unanswered(partition.leading(block, sample))
        head = partition.unanswered(partition.leading(block, 1))
        if len(np.unique(partition.answers[block.known])) > 1 or known == size:
            return head
        possible = np.flatnonzero(counts).tolist() or range(len(counts))
        quota = min(best_count(economy, size, given) for given in possible)
        missing = max(quota - known, len(head))
        return partition.unanswered(partition.leading(block, missing + known))[:missing]

    def _guess(self, size: int, counts: Counts, economy: BlockCosts) -> tuple[int, float]:
        if not any(counts):
            return NO_CLASS, np.nan
        given = int(np.argmax(counts))
        if sum(counts) == size:
            return given, counts[given] / size
        # A pure block that met its quota keeps the class that was seen, even if another would cost less.
        if self.partition.strategy != "alec" and (
            counts[given] < sum(counts) or counts[given] < best_count(economy, size, given)
        ):
            given = economy.cheapest_class(size, counts)
        return given, float(economy.model.chances(size, counts)[given])


def questions_in_turn(verdicts: list[BlockStatus]) -> Iterator[tuple[int, BlockStatus]]:
    """Points to ask, each with its block.

    Blocks take turns, since an answer may split a block and spare its later questions. Those with the most
    members for each answer so far go first, which spreads the labels well if the user stops early.
    """
    waiting = [verdict for verdict in verdicts if len(verdict.wanted)]
    waiting.sort(key=lambda verdict: -len(verdict.members) / (sum(verdict.counts) + 1))
    turn = 0
    while waiting:
        yield from ((int(verdict.wanted[turn]), verdict) for verdict in waiting)
        turn += 1
        waiting = [verdict for verdict in waiting if len(verdict.wanted) > turn]


def block_labels(verdicts: list[BlockStatus]) -> tuple[Ints, Floats]:
    """For each point, the class that its block gives once it is closed, and the chance that this is right."""
    sizes = [len(verdict.members) for verdict in verdicts]
    points = np.concatenate([verdict.members for verdict in verdicts])
    classes, confidences = np.empty(len(points), np.int64), np.empty(len(points))
    classes[points] = np.repeat([NO_CLASS if len(each.wanted) else each.given for each in verdicts], sizes)
    confidences[points] = np.repeat([verdict.confidence for verdict in verdicts], sizes)
    return classes, confidences
