"""Applies what a project has learned to new data, which stays out of the project."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from alapp.core.errors import AlappError
from alapp.core.goals import LeastCost
from alapp.core.places import cache_folder
from alapp.core.progress import Progress
from alapp.core.sources import ExportResult
from alapp.core.text import tr
from alapp.export.writing import export_items
from alapp.pool.updating import append
from alapp.project.exporting import protected
from alapp.project.project import Project


def predict(
    project: Project, source: Path, out: Path, *, exact: bool = False, progress: Progress | None = None
) -> ExportResult:
    """No model is stored: the answers are the model, and it is fitted again with the new items in view."""
    snapshot = project.workspace.snapshot
    labels = {item: snapshot.classes.names[snapshot.given[item]] for item in snapshot.answered.tolist()}
    if len(set(labels.values())) < 2:
        raise AlappError(tr("There is no model yet. Label examples of at least two classes first."))
    joined = append(snapshot.pool, source.resolve(), progress).pool
    with (
        TemporaryDirectory(dir=cache_folder()) as folder,
        Project.from_pool(
            Path(folder) / "model.alapp",
            joined,
            classes=snapshot.classes.names,
            labels=labels,
            seed=project.workspace.settings.seed,
            scratch=True,
            progress=progress,
        ) as both,
    ):
        if project.goals.goal is not None:
            # Under any goal the costs of mistakes decide the class, here as in the project.
            costs, names = project.workspace.pricing.mistake_costs(), snapshot.classes.names
            both.set_costs(
                error={(names[true], names[given]): cost for (true, given), cost in np.ndenumerate(costs)}
            )
            both.set_goal(LeastCost())
        both.wait(progress)
        outcomes = both.resolver.outcomes(with_predictions=True, progress=progress)
        pool = both.data.pool
    new_items = pool.order[pool.order >= len(snapshot.pool)]
    guarded = [*protected(project.workspace), source]
    return export_items(
        pool, outcomes, out.resolve(), items=new_items, exact=exact, protected=guarded, progress=progress
    )
