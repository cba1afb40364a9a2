"""Learning curves, and the labels that each strategy needs."""

from dataclasses import dataclass

import numpy as np

from alapp.acquire.strategies import STRATEGIES
from alapp.core.arrays import Floats, Ints
from alapp.core.text import tr
from alapp.core.version import __version__
from alapp.simulate.setup import Setup, split_choice


@dataclass(frozen=True, eq=False)
class Curve:
    """One strategy's runs. Scores are shaped (seeds, checkpoints), and stay level once a run has stopped."""

    strategy: str
    accuracy: Floats
    macro_f1: Floats
    labels_used: Ints
    """For each seed. Less than the budget if the strategy had nothing more to ask."""

    @property
    def title(self) -> str:
        name, options = split_choice(self.strategy)
        title = tr(STRATEGIES[name].title)
        return tr("{title} ({distribution})", title=title, **options) if options else title


@dataclass(frozen=True, eq=False)
class Comparison:
    """A score is that of the finished data set: the answers so far, and the machine's labels for the rest."""

    setup: Setup
    items: int
    classes: tuple[str, ...]
    encoder: str
    checkpoints: Ints
    curves: tuple[Curve, ...]
    """Random choice comes last."""

    @property
    def target(self) -> float:
        return self.setup.target or float(self.curves[-1].accuracy.mean(axis=0)[-1])

    def labels_to_reach(self, curve: Curve, runs: slice = slice(None)) -> int | None:
        """The answers given by the first checkpoint at which these runs' mean meets the target, if any."""
        reached = np.flatnonzero(curve.accuracy[runs].mean(axis=0) >= self.target - 1e-12)
        # A strategy may have stopped short of that checkpoint.
        return int(min(self.checkpoints[reached[0]], curve.labels_used[runs].max())) if len(reached) else None

    def table(self) -> list[tuple[str, ...]]:
        """A header, then a row for each strategy."""
        header = (
            tr("Strategy"),
            tr("Answers to reach {accuracy:.1%}", accuracy=self.target),
            tr("Answers given"),
            tr("Right at the end"),
            tr("Worst to best run"),
        )
        return [header, *map(self._row, self.curves)]

    def as_json(self) -> dict[str, object]:
        return {
            "version": __version__,
            "encoder": self.encoder,
            "items": self.items,
            "classes": list(self.classes),
            "budget": int(self.checkpoints[-1]),
            "batch": self.setup.batch,
            "seeds": self.setup.seeds,
            "wrong_share": self.setup.wrong_share,
            "target": self.target,
            "labels": self.checkpoints.tolist(),
            "strategies": {curve.strategy: self._curve_json(curve) for curve in self.curves},
        }

    def _row(self, curve: Curve) -> tuple[str, ...]:
        needed, last = self.labels_to_reach(curve), curve.accuracy[:, -1]
        return (
            curve.title,
            tr("not reached") if needed is None else f"{needed:,}",
            f"{curve.labels_used.mean():,.0f}",
            f"{last.mean():.1%}",
            tr("{low:.1%} to {high:.1%}", low=last.min(), high=last.max()),
        )

    def _curve_json(self, curve: Curve) -> dict[str, object]:
        return {
            "labels_to_target": self.labels_to_reach(curve),
            "labels_to_target_by_seed": [
                self.labels_to_reach(curve, slice(seed, seed + 1)) for seed in range(self.setup.seeds)
            ],
            "labels_used_by_seed": curve.labels_used.tolist(),
            "accuracy": _spread(curve.accuracy),
            "macro_f1": _spread(curve.macro_f1),
        }


def _spread(scores: Floats) -> dict[str, object]:
    parts = {
        "mean": scores.mean(0),
        "std": scores.std(0),
        "min": scores.min(0),
        "max": scores.max(0),
        "by_seed": scores,
    }
    return {name: values.round(6).tolist() for name, values in parts.items()}
