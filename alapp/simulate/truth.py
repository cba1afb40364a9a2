"""Pools whose right answers are known."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.core.text import tr
from alapp.core.values import Answer
from alapp.jobs.progress import Progress
from alapp.pool.existing import labels_in_column, labels_in_folders
from alapp.pool.pool import Pool
from alapp.pool.reading import read_source
from alapp.pool.sync.sharing import subset
from alapp.project.project import Project

FOLDERS = "folders"


@dataclass(frozen=True, eq=False)
class LabeledPool:
    """`truth` names the class of some items. Nothing in `pool` that a learner reads may give it away."""

    pool: Pool
    truth: Mapping[int, Answer]
    multiple: bool = False

    def without_unlabeled(self) -> LabeledPool:
        items = np.array(sorted(self.truth), np.int64)
        items = items[self.pool.usable[items]]
        truth = {place: self.truth[item] for place, item in enumerate(items.tolist())}
        if len(set(truth.values())) < 2:
            raise AlappError(
                tr("A comparison needs labeled items of at least two classes. Label some more first.")
            )
        return LabeledPool(_narrowed(self.pool, items), truth, self.multiple)


def read_labeled(
    source: Path, truth: str, options: ReadOptions, progress: Progress, *, multiple: bool = False
) -> LabeledPool:
    """`truth` names a column, or is `folders` for pictures sorted into a subfolder for each class."""
    if truth == FOLDERS and source.is_dir():
        pool = read_source(source, options, progress)
        if not pool.columns:
            return LabeledPool(pool, labels_in_folders(pool, multiple=multiple).names, multiple)
    # Another column of labels would give the answers away just as well.
    ignore = (*options.ignore, *{options.label_column or truth} - {truth})
    pool = read_source(source, replace(options, label_column=truth, ignore=ignore), progress)
    return LabeledPool(pool, labels_in_column(pool, truth, multiple=multiple).names, multiple)


def labeled_so_far(project: Project) -> LabeledPool:
    """The answers that people gave or imported. The result may go to another thread."""
    snapshot = project.snapshot
    return LabeledPool(snapshot.pool, snapshot.answers_for(snapshot.answered), project.multiple)


def _narrowed(pool: Pool, items: Ints) -> Pool:
    """Only these items, which must ascend, with every column that the learner reads."""
    if len(items) == len(pool):
        return pool
    kept = tuple(replace(column, shown=column.shown or column.learned) for column in pool.columns)
    return subset(replace(pool, columns=kept), items)
