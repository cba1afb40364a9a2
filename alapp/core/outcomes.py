"""Every item's final label, as export, status, the report and the audit all see it."""

from dataclasses import dataclass

from alapp.core.arrays import Floats, Ints


@dataclass(frozen=True)
class Outcomes:
    """One entry per item: a position in `class_names` or `NO_CLASS`, a `LabelSource`, a confidence or NaN."""

    class_names: tuple[str, ...]
    classes: Ints
    sources: Ints
    confidences: Floats
    certified: Ints | None = None
    """A `Certified` for each item, if there is a certificate."""
