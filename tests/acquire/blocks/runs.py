"""Whole runs of the cluster strategies on points with known classes."""

import numpy as np
from scipy.spatial.distance import pdist

from alapp.acquire.blocks.models import Uniform
from alapp.acquire.blocks.partition import UNLABELED, Partition
from alapp.acquire.blocks.plan import BlockPlanner, block_labels
from alapp.acquire.blocks.quota import BlockCosts
from alapp.acquire.blocks.tree import density_tree
from alapp.jobs.progress import Progress

AUTHORS_COSTS = ((0, 4), (2, 0))


def published_tree(points, recipe):
    """With the radius exactly as the authors set it."""
    return density_tree(points, recipe, Progress(), recipe.ratio * pdist(points, recipe.metric).max())


class Replay:
    """A plan at fixed costs."""

    def __init__(self, tree, strategy, model=None, mistakes=AUTHORS_COSTS):
        self.partition = Partition(tree, strategy)
        self.economy = BlockCosts(model or Uniform(), 1, mistakes)
        self._plan = BlockPlanner(self.partition)

    def statuses(self):
        return self._plan.statuses(self.economy, Progress())


def run(plan, truth, budget=None):
    """Finish each block before the next, as the authors do. Returns the rows asked, errors and cost."""
    answers, asked = np.full(len(truth), UNLABELED), []
    while len(asked) != budget and (waiting := [block for block in plan.statuses() if len(block.wanted)]):
        asked.append(int(waiting[0].wanted[0]))
        answers[asked[-1]] = truth[asked[-1]]
        plan.partition.update(answers)
    given = np.where(answers == UNLABELED, block_labels(plan.statuses())[0], answers)
    return (
        asked,
        int((given != truth).sum()),
        len(asked) + np.array(plan.economy.mistakes)[truth, given].sum(),
    )


def alec_2017(tree, truth, centres, per_round, budget):
    """The first release of ALEC, which the product does not offer. It checks the tree against that code's."""

    def blocks(count):
        owners = np.arange(len(truth))
        while (climbing := ~np.isin(owners, tree.order[:count])).any():
            owners[climbing] = tree.parents[owners[climbing]]
        return [tree.order[owners[tree.order] == centre] for centre in tree.order[:count]]

    given, asked = np.full(len(truth), UNLABELED), []
    while (given == UNLABELED).any() and len(asked) < budget:
        for block in blocks(centres):
            asked += block[given[block] == UNLABELED][: min(per_round, budget - len(asked))].tolist()
            given[asked] = truth[asked]
            seen = np.unique(truth[np.intersect1d(block, asked)])
            if len(seen) == 1:
                given[block[given[block] == UNLABELED]] = seen[0]
        centres += 1
    for block in blocks(truth.max() + 1):
        given[block[given[block] == UNLABELED]] = np.bincount(given[block][given[block] >= 0]).argmax()
    return asked, int((given != truth).sum())
