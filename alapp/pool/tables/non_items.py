"""Finding the rows under the header of a spreadsheet or a text table that are not items."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.sources import AsideKind, Layout, Problem, ReadOptions
from alapp.pool.tables.header import Header
from alapp.pool.tables.header_rows import joined_names
from alapp.pool.tables.raw_table import RawTable, used_rows
from alapp.pool.tables.row_sample import COLUMNS_JUDGED, RowSample
from alapp.pool.tables.totals import find_totals
from alapp.pool.values.cells import as_mask, few_rows

_NONE: Ints = np.zeros(0, np.int64)
_LAST_ROWS = 60
_MOST_REMARKS = 20
_FAR_BELOW = 10
_NOTE = re.compile(
    r"(?i)(data )?(sources?|notes?|quellen?|hinweise?|anmerkung(en)?|fuentes?|fonte|notas?|remarques?"
    r"|bron|注|备注|说明|(数据|资料)?来源|出典|источник|примечание)\s*[:：]|[-=_`]{3,}$"
)
_MARK = re.compile(r"[*†‡#©]|\(?\d\) |[^:]{2,30}:\s|\(\d+ \D+\)$")


def marked_table(
    header: Header,
    columns: Sequence[pa.ChunkedArray],
    options: ReadOptions,
    layout: Layout,
    notes: Sequence[Problem],
    *,
    complete: bool,
    hidden: Ints = _NONE,
) -> RawTable:
    """Marks the non-items in `columns`, the rows under the header. If not `complete`, more follow."""
    if not columns:
        return RawTable(header.cells, columns)
    used = used_rows(columns)
    free = used.copy()
    found: dict[AsideKind, Ints] = {}

    def take(kind: AsideKind, rows: Ints) -> None:
        # With nothing left, they were items after all.
        if 0 < len(rows) < np.count_nonzero(free):
            found[kind], free[rows] = rows, False

    leading = np.flatnonzero(free)[: len(header.further)] if header.further else _NONE
    kinds = np.array(header.further[: len(leading)])
    take("headers", leading[kinds == "headers"])
    take("units", leading[kinds == "units"])
    if header.cells:
        take("repeats", _repeats(columns, [header.cells, *_cells(columns, leading)], free))
    if complete:
        take("totals", find_totals(columns, np.flatnonzero(free), hidden))
        take("remarks", _remarks(columns, np.flatnonzero(free)))
    found["hidden"] = hidden[free[hidden]]
    further = _cells(columns, found.get("headers", _NONE)) if "headers" not in options.put_back else []
    names = joined_names([header.cells, *further]) if further else ()
    return RawTable(
        header.cells, columns, (), layout, tuple(notes), names, title=header.title, non_items=found, used=used
    )


def _cells(columns: Sequence[pa.ChunkedArray], rows: Ints) -> list[list[str]]:
    if not len(rows):
        return []
    taken = (few_rows(cells, rows).fill_null("").to_pylist() for cells in columns)
    return [list(row) for row in zip(*taken, strict=True)]


def _repeats(columns: Sequence[pa.ChunkedArray], header: Sequence[Sequence[str]], free: Mask) -> Ints:
    """Copies of the header, left by pasting one export under another."""
    found = _NONE
    for names in header:
        named = [(cells, name) for cells, name in zip(columns, names, strict=False) if name.strip()]
        if len({name for _, name in named}) < 2:
            continue
        rows = np.flatnonzero(as_mask(pc.equal(*named[0])) & free)
        for cells, name in named[1:]:
            rows = rows[as_mask(pc.equal(few_rows(cells, rows), name))] if len(rows) else rows
        # A further header row of a few answers may equal an item, so it counts only under a repeated first.
        found = np.union1d(found, rows if names is header[0] else rows[np.isin(rows - 1, found)])
    return found


def _remarks(columns: Sequence[pa.ChunkedArray], rows: Ints) -> Ints:
    """The last rows, if they hold far less than any item and read like a footnote or lie far below."""
    rows = rows[-_LAST_ROWS:]
    cells = _cells(columns[:COLUMNS_JUDGED], rows)
    counts = np.array([sum(bool(cell.strip()) for cell in row) for row in cells])
    full = np.flatnonzero(counts > max(1, int(counts.max(initial=0)) // 3))
    if len(full) < 3 or not 0 < len(rows) - 1 - full[-1] <= _MOST_REMARKS:
        return _NONE
    sample, data = RowSample(cells), np.arange(full[-1] + 1)
    for row in range(len(data), len(rows)):
        at = int(np.argmax(sample.filled[row]))
        text, distance = sample.text[row, at], rows[row] - rows[row - 1]
        is_marked = _NOTE.match(text) or _MARK.match(text)
        if distance > 1 and (_NOTE.match(text) or (is_marked and len(full) == len(data))):
            return rows[row:]
        # In a column of phrases, or among rows as empty, one more is an item that lacks its other cells.
        if np.median([_words(cell) for cell in sample.text[data, at]]) >= 2 and distance <= _FAR_BELOW:
            continue
        if _NOTE.match(text) and row == len(data):
            return rows[row:]
        if len(full) < len(data) or (row > len(data) and distance == 1):
            continue
        compared = sample.compare(row, data)
        is_phrase = sample.word[row, at] and (_words(text) >= 4 or is_marked)
        is_apart = distance > 1 or compared.over_values[at] or is_marked
        if distance > _FAR_BELOW or (is_phrase and is_apart and not compared.like_data.any()):
            return rows[row:]
    return _NONE


def _words(text: str) -> float:
    """In Chinese and Japanese, about two characters make one."""
    return max(len(text.split()), len(re.findall(r"[\u3040-\u9fff]", text)) / 2)
