"""Applies what a project has learned to new data, which stays out of the project."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from alapp.core.arrays import Mask
from alapp.core.errors import AlappError
from alapp.core.goals.definitions import LeastCost
from alapp.core.labels import Outcomes
from alapp.core.places import cache_folder
from alapp.core.sources import ExportResult
from alapp.core.text import tr, trn
from alapp.core.values import LabelSource
from alapp.export.writing import check_format, export_items
from alapp.jobs.progress import Progress
from alapp.pool.item_index import MISSING
from alapp.pool.pool import Pool
from alapp.pool.reading import absolute
from alapp.pool.sync.placing import Contents, place
from alapp.pool.sync.row_changes import aligned
from alapp.pool.sync.updating import read_like
from alapp.pool.values.spellings import spelling_differences
from alapp.project.project import Project
from alapp.project.results.exporting import withheld_note

# Unlabeled items shape the features, but more than this many would only make the user wait.
_MOST_UNLABELED = 20_000


def predict(
    project: Project,
    source: Path | str,
    out: Path | str,
    *,
    exact: bool = False,
    progress: Progress | None = None,
) -> ExportResult:
    """Write the items of `source` to `out` with the model's labels, as an export would.

    No model is stored: the answers are the model, and it is fitted again with the new items in view.
    """
    progress = progress or Progress()
    check_format(absolute(out))
    project.resolver.check_pictures(progress, every_item=False)
    pool = project.data.pool
    if not project.snapshot.can_learn:
        raise AlappError(tr("There is no model yet. Label examples of at least two classes first."))
    # The new rows need no keys, so their ids may be missing or repeat.
    keyless = replace(pool.imports[0], options=replace(pool.options, id_column=None))
    fresh = read_like(replace(pool, imports=(keyless, *pool.imports[1:])), absolute(source), progress)
    alike = _checked(pool, fresh)
    nobody = np.full(len(fresh), -1)
    shared = [name for name in alike.cells.column_names if name in pool.cells.column_names]
    contents = Contents(
        fresh.imports[0], fresh.keys, nobody, nobody, alike.cells.select(shared) if shared else None
    )
    joined = place(_thinned(project), len(pool.imports), contents).pool
    outcomes, audited = _outcomes(project, joined, progress)
    new = slice(len(pool), None)
    withheld = int(np.count_nonzero(audited[new]))
    outcomes = Outcomes(
        outcomes.class_names, outcomes.labels[new], outcomes.sources[new], outcomes.confidences[new]
    )
    result = export_items(
        fresh,
        outcomes,
        absolute(out),
        items=fresh.order,
        exact=exact,
        protected=project.exports.protected,
        progress=progress,
    )
    notes = [
        f"{each.where}: {each.reason}"
        for each in spelling_differences(pool.columns, alike.columns, alike.cells)
    ]
    if withheld:
        notes.append(withheld_note(withheld))
    if unread := int(np.count_nonzero(~outcomes.labels.known)) - withheld:
        notes.append(
            trn(
                "{count} item could not be read, so it has no label.",
                "{count} items could not be read, so they have no label.",
                unread,
            )
        )
    return replace(result, notes=(*result.notes, *notes))


def _checked(pool: Pool, fresh: Pool) -> Pool:
    """`fresh` with our names for its columns, if it holds all that the model goes by."""
    if (fresh.kind, bool(fresh.columns)) != (pool.kind, bool(pool.columns)):
        raise AlappError(
            tr(
                "{name} is another kind of data than the model learned from. Choose data like {source}.",
                name=fresh.source.name,
                source=pool.source.name,
            )
        )
    alike = aligned(pool, fresh)
    learned = (each.name for each in pool.columns if each.learned and each.role not in ("id", "ignored"))
    if lacking := [name for name in learned if name not in alike.cells.column_names]:
        raise AlappError(
            tr(
                "{name} lacks columns that the model learned from: {columns}. "
                "Add them, or stop learning from them in the project.",
                name=fresh.source.name,
                columns=", ".join(lacking),
            )
        )
    return alike


def _thinned(project: Project) -> Pool:
    snapshot = project.snapshot
    unlabeled = project.model.visible(np.flatnonzero(snapshot.pool.present & ~snapshot.labels.known))
    positions = snapshot.pool.index.positions.copy()
    positions[np.random.default_rng(project.settings.seed).permutation(unlabeled)[_MOST_UNLABELED:]] = MISSING
    return replace(snapshot.pool, index=replace(snapshot.pool.index, positions=positions))


def _outcomes(project: Project, joined: Pool, progress: Progress) -> tuple[Outcomes, Mask]:
    """The mask marks the copies of a running audit's items, whose predictions stay hidden."""
    snapshot = project.snapshot
    names = snapshot.classes.names
    with (
        TemporaryDirectory(dir=cache_folder()) as folder,
        Project.from_pool(
            Path(folder) / "model.alapp",
            joined,
            classes=names,
            labels={
                item: snapshot.classes.name_of(snapshot.given.at(item)) for item in snapshot.answered.tolist()
            },
            seed=project.settings.seed,
            scratch=True,
            progress=progress,
        ) as both,
    ):
        if project.goals.goal is not None:
            # Under any goal the costs of mistakes decide the class, here as in the project.
            costs = np.ndenumerate(project.costs.mistake_costs())
            both.set_costs(
                error={
                    (names[true], names[given]): float(cost) for (true, given), cost in costs if true != given
                }
            )
            both.set_goal(LeastCost())
        both.wait(progress)
        if not both.model.exists:
            raise AlappError(
                tr(
                    "The labeled items of {source} cannot be read, so there is nothing to learn from. "
                    "Reconnect their drive, or say where they have moved to.",
                    source=joined.source,
                )
            )
        outcomes = both.resolver.outcomes(with_predictions=True, progress=progress)
        audited = both.snapshot.with_copies(project.model.hidden)
    outcomes.labels[audited], outcomes.confidences[audited] = None, np.nan
    outcomes.sources[audited] = LabelSource.NONE
    return outcomes, audited
