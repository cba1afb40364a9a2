"""How a folder or table is read, and what reading it found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Role = Literal["number", "category", "text", "date", "id", "ignored"]


@dataclass(frozen=True)
class Column:
    """`name` is unique within the pool; `header` is the cell as the source has it."""

    name: str
    header: str
    role: Role
    shown: bool = True
    learned: bool = True


@dataclass(frozen=True)
class ReadOptions:
    """The user's corrections. `None` leaves the choice to the reader."""

    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    """Counted from 1; 0 means that the table has no header."""
    id_column: str | None = None
    label_column: str | None = None
    ignore: tuple[str, ...] = ()
    roles: Mapping[str, Role] = field(default_factory=dict)


@dataclass(frozen=True)
class ImageSettings:
    """How every picture of a project is decoded."""

    page: int | Literal["max", "mean"] = 0
    """The page of a multi-page file to learn from, or a projection of all pages."""
    intensity_range: tuple[float, float] | None = None
    """The values that 16-bit and float pictures show as black and white."""


@dataclass(frozen=True)
class Problem:
    where: str
    reason: str


@dataclass(frozen=True)
class FileFact:
    """What reading one picture file showed. `problem` is empty if it decodes."""

    size: int
    modified_ns: int
    digest: str
    problem: str = ""


@dataclass(frozen=True)
class Changes:
    """What a rescan or an added source did, as keys."""

    added: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    moved: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
