"""Searches, the map and groups of similar items. Each call returns a job that any thread may run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from alapp.core.arrays import Ints
from alapp.core.labels import Outcomes
from alapp.jobs.progress import Progress
from alapp.project.explore.groups import SimilarItems, find_groups
from alapp.project.explore.map_layout import MapLayout, lay_out
from alapp.project.explore.search import Search, find
from alapp.project.model.analyser import Analyser
from alapp.project.model.predictor import Predictor
from alapp.project.state.label_state import LabelState
from alapp.project.state.remarks import Remarks


@dataclass(eq=False)
class Explorer:
    _state: LabelState
    _remarks: Remarks
    _analyser: Analyser
    _predictor: Predictor

    def search(self, search: Search, outcomes: Outcomes | None) -> Callable[[Progress], Ints]:
        """`outcomes` may be `None` unless the search `needs_predictions`."""
        notes = {item: note.text or "" for item, note in self._remarks.standing("note").items()}
        flagged = list(self._remarks.standing("flag"))
        return partial(find, search, self._state.snapshot, self._analyser.features, outcomes, notes, flagged)

    def map(self) -> Callable[[Progress], MapLayout] | None:
        """`None` until some items are analysed."""
        if (features := self._analyser.features) is None:
            return None
        items = np.flatnonzero(features.ready & self._state.pool.usable[: len(features.ready)])
        return partial(lay_out, features.main_view, items, self._state.settings.seed) if len(items) else None

    def groups(self, count: int, shown: int) -> Callable[[Progress], list[SimilarItems]] | None:
        """Up to `count` groups of open items. `None` until there are features."""
        if (features := self._analyser.features) is None:
            return None
        items = np.flatnonzero(self._state.snapshot.askable[: len(features.ready)] & features.ready)
        visible, seed = self._predictor.visible(items), self._state.settings.seed
        return partial(find_groups, features.main_view, visible, count, shown, seed)
