"""Which labels mean "include", and the label set that holds the reasons for the others."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from alapp.core.arrays import Mask
from alapp.core.goals.definitions import Certificate, MissBound
from alapp.core.labels import Outcomes
from alapp.core.values import LabelSource
from alapp.pool.readers.references.decisions import DECIDED
from alapp.project.state.label_state import LabelState

REASONS = "exclusion reason"
"""The label set of this name is about excluded records only. It heads a column, so it is not translated."""
_MEANS_INCLUDE = ("include", "included", "relevant", "eligible", "纳入", "相关")


def sought_classes(state: LabelState, certificate: Certificate | None) -> list[int]:
    """Positions. A certificate still tells what was sought after its goal has been taken away."""
    names = state.sought
    if not names and certificate is not None and isinstance(certificate.goal, MissBound):
        names = tuple(certificate.goal.classes)
    return [at for at, name in enumerate(state.classes.names) if name in names]


def relevant_classes(state: LabelState, certificate: Certificate | None) -> list[int]:
    """Those that are sought, or else those whose name says so."""
    named = [at for at, name in enumerate(state.classes.names) if name.casefold() in _MEANS_INCLUDE]
    return sought_classes(state, certificate) or named


def excluded(outcomes: Outcomes, relevant: list[int]) -> Mask:
    """By a decision, and not by a model's guess."""
    return np.asarray(np.isin(outcomes.sources, DECIDED) & ~outcomes.labels.has_any(relevant))


def with_standing_reasons(
    every: Mapping[str, Outcomes], label_set: str, relevant: list[int]
) -> dict[str, Outcomes]:
    """No reason is guessed, and none stays with a record that has since been included."""
    if REASONS not in every or not relevant:
        return dict(every)
    reasons = every[REASONS]
    stands = excluded(every[label_set], relevant) & np.isin(reasons.sources, DECIDED)
    sources = np.where(stands, reasons.sources, LabelSource.NONE).astype(np.int8)
    return {**every, REASONS: replace(reasons, labels=reasons.labels.only(stands), sources=sources)}
