"""The ways to divide a pool for its shares: by a column's values or months, by folder or by batch."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints
from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.pool.pool import Pool

MOST_VALUES = 20_000


@dataclass(frozen=True)
class Breakdown:
    kind: Literal["column", "month", "folder", "batch"]
    column: str = ""

    @property
    def title(self) -> str:
        return {
            "column": self.column,
            "month": tr("Month of {column}", column=self.column),
            "folder": tr("Folder"),
            "batch": tr("Batch"),
        }[self.kind]

    def divide(self, pool: Pool) -> tuple[list[str], Ints]:
        """The values in order, and each item's position among them, or -1 if it is not counted."""
        if self.kind == "batch":
            names = pool.batch_names
            names = tuple(
                f"{name} ({at})" if names.count(name) > 1 else name for at, name in enumerate(names)
            )
            return list(names), np.where(pool.usable, pool.batches, -1)
        encoded = pc.if_else(pool.usable, self._texts(pool).fill_null(""), None).dictionary_encode()
        if len(encoded.dictionary) > MOST_VALUES:
            raise AlappError(
                tr(
                    "{name} has more than {count:,} different values. Choose another column.",
                    name=self.title,
                    count=MOST_VALUES,
                )
            )
        spellings, codes = encoded.dictionary.to_pylist(), np.asarray(encoded.indices.fill_null(-1))
        # People type "North" and "north" for the same thing. The commonest spelling stands for all.
        spelled: dict[str, str] = {}
        for code in np.argsort(-np.bincount(codes[codes >= 0]), kind="stable").tolist():
            spelled.setdefault(self._meaning(spellings[code]), spellings[code])
        meanings = sorted(spelled, key=_in_order)
        places = {meaning: place for place, meaning in enumerate(meanings)}
        positions = np.array([*(places[self._meaning(each)] for each in spellings), -1])
        return [spelled[each] for each in meanings], positions[codes]

    def _meaning(self, value: str) -> str:
        return value if self.kind == "folder" else " ".join(value.casefold().split())

    def _texts(self, pool: Pool) -> pa.Array:
        if self.kind == "column":
            return pool.texts(self.column)
        if self.kind == "month":
            days = pool.numbers(self.column)
            dates = pa.array(np.floor(np.nan_to_num(days)).astype(np.int32), mask=np.isnan(days))
            return pc.strftime(dates.cast(pa.date32()), "%Y-%m")
        paths = pool.texts(pool.image_column) if pool.image_column else pool.keys
        return pc.replace_substring_regex(paths, r"[/\\]?[^/\\]*$", "", max_replacements=1)


def breakdowns(pool: Pool) -> list[Breakdown]:
    """Those worth offering."""
    columns = [each for each in pool.columns if each.name not in (*pool.label_columns, pool.image_column)]
    return [
        *(Breakdown("month", each.name) for each in columns if each.role == "date"),
        *(Breakdown("column", each.name) for each in columns if each.role not in ("date", "text", "id")),
        *([Breakdown("folder")] if pool.item_kind.has_files else []),
        *([Breakdown("batch")] if pool.imports[1:] else []),
        # Last, since most differ in every row. A patient's does not.
        *(Breakdown("column", each.name) for each in columns if each.role == "id"),
    ]


def breakdown_named(pool: Pool, name: str, *, monthly: bool) -> Breakdown:
    """A column comes before the folder or batch of the same name."""
    names = [column.name for column in pool.columns]
    if name in names and monthly and pool.column(name).role != "date":
        raise AlappError(tr("The column “{name}” holds no dates, so it has no months.", name=name))
    if name in names:
        return Breakdown("month" if monthly else "column", name)
    if name == "batch":
        return Breakdown("batch")
    if name == "folder" and pool.item_kind.has_files:
        return Breakdown("folder")
    others = ["folder", "batch"] if pool.item_kind.has_files else ["batch"]
    raise AlappError(
        tr(
            "There is no column named {name}. Use one of: {names}.",
            name=repr(name),
            names=", ".join(names + others),
        )
    )


def _in_order(value: str) -> tuple[bool, list[tuple[int, str]]]:
    """9 comes before 10, and the empty value last."""
    return not value, [(len(part) * part.isdecimal(), part) for part in re.split(r"(\d+)", value)]
