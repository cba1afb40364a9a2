"""Takes a label set's model out of its project."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from alapp.assess.novelty import strangeness, usual_limit
from alapp.core.errors import AlappError
from alapp.core.sources import ExportResult
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.project.audit.auditor import Auditor
from alapp.project.model.analyser import Analyser
from alapp.project.model.predictor import Predictor
from alapp.project.model.ranked import Ranked
from alapp.project.model.ranker import Ranker
from alapp.project.state.label_state import LabelState

if TYPE_CHECKING:
    from alapp.kept.model import KeptModel

_MOST_FAMILIAR = 3000
_SAMPLE = 5000


@dataclass(eq=False)
class Keeper:
    """The rest is imported when it is first used, so that opening a project does not wait for it."""

    _state: LabelState
    _analyser: Analyser
    _ranker: Ranker
    _predictor: Predictor
    _auditor: Auditor

    def check(self) -> None:
        """Whether there is a model that may leave the project now."""
        if not self._state.snapshot.can_learn:
            raise AlappError(tr("There is no model yet. Label examples of at least two classes first."))
        if len(self._predictor.hidden):
            raise AlappError(
                tr(
                    "A sample or an audit is running, and a saved model would give its predictions away. "
                    "Finish it first."
                )
            )

    def kept(self, progress: Progress) -> KeptModel:
        """With its accuracy, which takes several more fits."""
        from alapp.project.model.accuracy import estimate_accuracy

        model = self._model_of(ranked := self._portable(progress), progress)
        self.check()
        # An audit judged the project's model, which may have leaned on the vectors.
        audits = () if model.lacks_own_vectors else self._auditor.audits
        return replace(model, accuracy=estimate_accuracy(ranked, audits, progress))

    def write(self, model: KeptModel, path: Path) -> ExportResult:
        from alapp.export.writing import closed_to_files
        from alapp.kept.saving import write_model

        self.check()
        return write_model(model, path, closed_to_files(self._state.pool, [self._state.path]))

    def unblinded(self, progress: Progress) -> KeptModel:
        """It knows the items under audit too, so the caller must withhold their labels."""
        return self._model_of(self._portable(progress), progress)

    def _portable(self, progress: Progress) -> Ranked:
        """The latest ranking, made again if it had the user's own vectors, which new data lacks."""
        from alapp.project.model.ranking import rank

        self._predictor.wait(progress)
        state, ranked = self._state, self._ranker.usable
        if ranked is None or ranked.model is None or len(ranked.snapshot.answered) < 2:
            raise AlappError(
                tr(
                    "The labeled items of {source} cannot be read, so there is nothing to learn from. "
                    "Reconnect their drive, or say where they have moved to.",
                    source=state.pool.source,
                )
            )
        if ranked.features.own is None:
            return ranked
        if ranked.features.has_only_own:
            raise AlappError(
                tr(
                    "This model learns from your own vectors alone, which new data lacks. "
                    "Add the data to this project, and give vectors for all its items."
                )
            )
        features = replace(ranked.features, own=None)
        return replace(ranked, features=features, ranking=rank(features, ranked.request, progress))

    def _model_of(self, ranked: Ranked, progress: Progress) -> KeptModel:
        from alapp.features.columns import empty_cells
        from alapp.features.threads import while_reporting
        from alapp.kept.inputs import Inputs
        from alapp.kept.model import KeptModel
        from alapp.learn.model import PoolModel

        state = self._state
        fitted, features, featurizer = ranked.model, ranked.features, self._analyser.featurizer
        assert isinstance(fitted, PoolModel) and featurizer is not None
        rng = np.random.default_rng(state.settings.seed % 2**64)
        sample = rng.permutation(np.flatnonzero(features.ready))[:_SAMPLE]
        familiar = features.main_view[rng.permutation(fitted.trained_on)[:_MOST_FAMILIAR]]
        prepared = while_reporting(featurizer, progress, tr("Preparing the model"))
        gaps = {name: empty_cells(state.pool, name)[state.pool.present] for name, _ in prepared.columns}
        return KeptModel(
            label_set=state.name,
            classes=state.classes.names,
            inputs=Inputs.of(state.pool.without_path_column()),
            featurizer=prepared,
            classifier=fitted.classifier,
            mistake_costs=None if state.goal is None else state.pricing.mistake_costs(),
            familiar=familiar,
            usual_limit=usual_limit(strangeness(features.main_view[sample], familiar)),
            never_empty=tuple(name for name, empty in gaps.items() if not empty.any()),
            lacks_own_vectors=state.pool.vectors is not None,
        )
