"""What drove a prediction: the parts of an item without which the fitted model changes its mind most."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from alapp.core.arrays import Floats
from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.core.words import is_unspaced
from alapp.features.item_parts import Part, Word
from alapp.jobs.progress import Progress
from alapp.project.model.analyser import Analyser
from alapp.project.model.predictor import BlindModel, Predictor
from alapp.project.state.label_state import LabelState

if TYPE_CHECKING:
    from alapp.features.featurizer import Featurizer
    from alapp.pool.pool import Pool

_MOST_TRIED_SINGLY = 45
_GROUPS = 20
_SLOW_REGIONS = 3
_MOST_CLASSES = 3
# In log-odds, where a part still shows when the model is nearly sure.
_LEAST_EFFECT = 0.02
_LEAST_SHARE_OF_STRONGEST = 0.15
_WORDS_TO_JUDGE_NOISE = 12
_LEAST_TIMES_NOISE = 3
_TOLERANCE = 0.05


@dataclass(frozen=True)
class Effect:
    part: Part
    without: float
    """The class's probability without this part."""
    strength: float
    """How much the part adds to the class's log-odds. It is negative if the part speaks against it."""


@dataclass(frozen=True)
class Explanation:
    name: str
    probability: float
    effects: tuple[Effect, ...]
    """Those that stand out, strongest first."""


@dataclass(eq=False)
class Explainer:
    _state: LabelState
    _analyser: Analyser
    _predictor: Predictor

    def obstacle(self, item: int) -> str:
        """Why the item cannot be explained now, or an empty string."""
        predictor, analyser = self._predictor, self._analyser
        # Not for any item: what the model goes by in one would hint at its guess for those under audit.
        if len(predictor.hidden):
            return tr("The model's reasons stay hidden during an audit or a random sample.")
        if (model := predictor.current) is None:
            return tr("The model has no guess yet. Label examples of two classes first.")
        if not analyser.finished or predictor.features is not analyser.features:
            return tr("The reasons will appear once the items have been analysed.")
        return "" if model.knows(np.array([item]))[0] else tr("The model has no guess for this item.")

    def explaining(self, item: int) -> Callable[[Progress], list[Explanation]]:
        """A job for any thread. It explains the classes that are sought, or else the predicted ones."""
        if obstacle := self.obstacle(item):
            raise AlappError(obstacle)
        state, model, featurizer = self._state, self._predictor.current, self._analyser.featurizer
        assert model is not None and featurizer is not None
        names, chances = state.classes.names, model.probabilities(np.array([item]))
        wanted = np.isin(names, state.sought)
        if not wanted.any():
            wanted = model.space.likeliest(chances).members(len(names))[0]
        order = np.argsort(-chances[0], kind="stable")
        places = (order[wanted[order]] if wanted.any() else order[:1])[:_MOST_CLASSES]
        classes = {names[place]: int(place) for place in places}
        return partial(_explain, model, featurizer, state.pool, item, classes, state.settings.seed)


def _explain(
    model: BlindModel,
    featurizer: Callable[[], Featurizer],
    pool: Pool,
    item: int,
    classes: dict[str, int],
    seed: int,
    progress: Progress,
) -> list[Explanation]:
    # Imported here, on the worker, so that opening a project does not wait for SciPy.
    from alapp.features.variants import Variants

    progress.report(tr("Working it out…"))
    variants, places = Variants(featurizer(), pool, item, seed), list(classes.values())
    shown = model.probabilities(np.array([item]))[0, places]

    def measure(removals: Sequence[Sequence[Part]], *, roughly: bool = False) -> tuple[Floats, Floats]:
        """The probabilities without each group of parts, and the strengths, shaped (groups, classes)."""
        features, owners = variants.without([(), *removals], progress, roughly=roughly)
        chances = model.of_variants(item, features)[:, places].astype(float)
        means = np.array([chances[owners == owner].mean(axis=0) for owner in range(len(removals) + 1)])
        if not np.allclose(means[0], shown, atol=_TOLERANCE):
            raise AlappError(
                tr("The model's guess for this item cannot be traced. Its file may have changed.")
            )
        return means[1:], _log_odds(means[0]) - _log_odds(means[1:])

    def narrowed(parts: list[Part]) -> list[Part]:
        """Of too many to try one by one, those in the groups that matter most."""
        while len(parts) > _MOST_TRIED_SINGLY:
            groups = [parts[start::_GROUPS] for start in range(_GROUPS)]
            weights = np.abs(measure(groups)[1]).max(axis=1)
            parts = [part for at in np.argsort(-weights)[: _GROUPS // 4] for part in groups[at]]
        return parts

    regions = variants.regions()
    if featurizer().looks:
        weights = np.abs(measure([[each] for each in regions], roughly=True)[1]).max(axis=1)
        regions = [regions[at] for at in np.argsort(-weights)[:_SLOW_REGIONS]]
    parts = [*narrowed(variants.words()), *narrowed(variants.cells()), *regions, *variants.spots()]
    without, strengths = measure([[part] for part in parts])
    return [
        Explanation(name, float(shown[at]), _standing_out(parts, without[:, at], strengths[:, at]))
        for at, name in enumerate(classes)
    ]


def _log_odds(chances: Floats) -> Floats:
    chances = chances.clip(1e-7, 1 - 1e-7)
    return np.asarray(np.log(chances / (1 - chances)))


def _standing_out(parts: list[Part], without: Floats, strengths: Floats) -> tuple[Effect, ...]:
    least = max(_LEAST_EFFECT, _LEAST_SHARE_OF_STRONGEST * np.abs(strengths).max(initial=0))
    # Taking any word out moves the rest, and the encoder with them, so a word has to do more than most.
    of_words = np.abs(strengths[[isinstance(part, Word) for part in parts]])
    noise = float(np.median(of_words)) if len(of_words) >= _WORDS_TO_JUDGE_NOISE else 0.0
    effects, characters = [], set[str]()
    for at in np.argsort(-np.abs(strengths), kind="stable"):
        part = parts[at]
        # Pairs of Chinese characters overlap, so a word's neighbours would repeat half of it.
        own = set(part.text) if isinstance(part, Word) and is_unspaced(part.text) else set()
        needed = max(least, _LEAST_TIMES_NOISE * noise * isinstance(part, Word))
        if abs(strengths[at]) >= needed and not own & characters:
            effects.append(Effect(part, float(without[at]), float(strengths[at])))
            characters |= own
    return tuple(effects)
