"""The blocks that the known labels imply. They depend on which labels are known, never on their order.

Here a point goes by its *rank*, its place in the tree's priority order, so a block is an ascending array.
A block's *head* is its first point.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import isqrt

import numpy as np

from alapp.acquire.blocks.tree import DensityTree
from alapp.core.arrays import Ints, Mask

UNLABELED = -1
SKIPPED = -2
SMALL_BLOCK = 3
"""ALEC never splits a block of this size or less."""


@dataclass(eq=False)
class Block:
    """A block, or once it is split, its two parts. A split block's `members` and `known` are empty."""

    members: Ints
    known: Ints
    parent: Block | None
    parts: tuple[Block, ...] = ()
    seeds: tuple[int, int] = (0, 0)
    horizon: int = 0
    """The split holds until the answer changes at a rank up to this one, or at `witness`."""
    witness: int = 0
    """The first member whose label differs from the head's."""
    version: object = field(default_factory=object)
    """Replaced whenever a label in the block changes."""

    def walk(self) -> Iterator[Block]:
        """This block and all those within it: each before its parts, and a head's part before the other."""
        stack = [self]
        while stack:
            yield (block := stack.pop())
            stack += block.parts[::-1]

    def leaves(self) -> Iterator[Block]:
        return (block for block in self.walk() if not block.parts)


class Partition:
    """The blocks of `alec`, `cadu` or `cats`. An update redoes only the splits that a change can affect."""

    def __init__(self, tree: DensityTree, strategy: str) -> None:
        self.strategy = strategy
        self.points = tree.order
        self.answers: Ints = np.full(len(tree.order), UNLABELED)
        """By rank: a class, `UNLABELED` or `SKIPPED`."""
        self._skips = 0
        self._entries, self._exits = (ends[tree.order] for ends in _subtree_spans(tree))
        self.root = Block(np.arange(len(tree.order)), np.arange(0), None)
        self._split_fully(self.root)

    def update(self, answers: Ints) -> None:
        """Take each point's class, `UNLABELED` or `SKIPPED`."""
        answers = answers[self.points]
        changed = np.flatnonzero(answers != self.answers)
        self.answers, self._skips = answers, int(np.count_nonzero(answers == SKIPPED))
        stack = [(self.root, changed)] if len(changed) else []
        while stack:
            block, ranks = stack.pop()
            if block.parts and ranks[0] > block.horizon and block.witness not in ranks:
                second = self._joins_second(ranks, *block.seeds)
                shares = zip(block.parts, (ranks[~second], ranks[second]), strict=True)
                stack += [(part, share) for part, share in shares if len(share)]
                continue
            if block.parts:
                block.members = np.sort(np.concatenate([leaf.members for leaf in block.leaves()]))
            block.known = block.members[answers[block.members] >= 0]
            block.parts, block.version = (), object()
            self._split_fully(block)

    def leading(self, block: Block, count: int) -> Ints:
        """The block's first members, passing over the skipped ones."""
        first = block.members[: count + self._skips]
        kept: Mask = self.answers[first] != SKIPPED
        return first[kept][:count]

    def unanswered(self, ranks: Ints) -> Ints:
        still_open: Mask = self.answers[ranks] == UNLABELED
        return ranks[still_open]

    def known_in_turn(self, block: Block) -> Ints:
        """The labeled members before the first open one: those that the block would have asked for."""
        waiting = self.unanswered(self.leading(block, len(block.known)))
        return block.known[: np.searchsorted(block.known, waiting[0])] if len(waiting) else block.known

    def _split_fully(self, top: Block) -> None:
        stack = [top]
        while stack:
            block = stack.pop()
            if self._finds_split(block):
                second = self._joins_second(block.members, *block.seeds)
                known_second = self._joins_second(block.known, *block.seeds)
                block.parts = (
                    Block(block.members[~second], block.known[~known_second], block),
                    Block(block.members[second], block.known[known_second], block),
                )
                block.members = block.known = np.arange(0)
                stack += block.parts

    def _finds_split(self, block: Block) -> bool:
        """Whether the block must be split now. If so, notes where, and on what evidence."""
        size, alec = len(block.members), self.strategy == "alec"
        if alec and size <= SMALL_BLOCK:
            return False
        leading = self.leading(block, max(2, isqrt(size)) if alec else 2)
        if len(leading) < 2:
            return False
        head, second = int(leading[0]), int(leading[1])
        block.seeds, block.horizon, block.witness = (head, second), int(leading[-1]), head
        if self.strategy == "cats" and block.parent is None:
            return True
        if len(self.unanswered(leading if alec else leading[:1])):
            return False
        differing = block.known[self.answers[block.known] != self.answers[head]]
        if not len(differing):
            return False
        block.witness = int(differing[0])
        if self.strategy == "cadu":
            block.seeds, block.horizon = (head, block.witness), block.witness
        return True

    def _joins_second(self, ranks: Ints, head: int, second: int) -> Mask:
        """Which of `ranks` meet `second` before `head` on their way up the tree."""
        entries = self._entries[ranks]
        joins = (entries >= self._entries[second]) & (entries < self._exits[second])
        if self._entries[second] < self._entries[head] < self._exits[second]:
            joins &= (entries < self._entries[head]) | (entries >= self._exits[head])
        return np.asarray(joins)


def _subtree_spans(tree: DensityTree) -> tuple[Ints, Ints]:
    """When an Euler tour enters and leaves each point, so that descent is a range test.

    SciPy's depth-first search would hold Python's lock for a quarter of a second at a million points.
    """
    count, children = len(tree.order), tree.order[1:]
    children = children[np.argsort(tree.parents[children], kind="stable")]
    is_first_child = np.diff(tree.parents[children], prepend=-1) != 0
    # Step p enters point p, and step count + p leaves it. Leaving the root leads nowhere else.
    following = np.r_[np.arange(count), tree.parents] + count
    following[tree.parents[children[is_first_child]]] = children[is_first_child]
    following[children[:-1][~is_first_child[1:]] + count] = children[~is_first_child]
    steps_left = (following != np.arange(2 * count)).astype(np.int32)
    for _ in range((2 * count).bit_length()):
        steps_left += steps_left[following]
        following = following[following]
    return -steps_left[:count], -steps_left[count:]
