"""Reading a codebook: a sheet of classes, with their descriptions, keywords and examples."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.sources import ASIDE_KINDS, ReadOptions
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.readers.registry import read_tables
from alapp.pool.reading import absolute, explained
from alapp.pool.tables.loading import fold
from alapp.pool.values.cells import shorten
from alapp.pool.values.label_cells import list_members, unguarded

type _Row = Sequence[str]

_OF_A_CLASS = r"(?:(?:class|code|label|category|theme|topic|tag|intent) ?|类别|标签|编码|主题)?"
_NAME = _OF_A_CLASS + "(?:names?|名称|名字)"
_LABEL = _OF_A_CLASS + "(?:labels?|class(?:es)?|tags?|intents?|标签|类名)"
_GROUPING = "categor(?:y|ies)|themes?|topics?|类别|分类|主题"
_CODE = "(?:sub ?)?codes?|编码|代码"
_NAME_HEADINGS = (_NAME, _LABEL, _GROUPING, _CODE)
_DESCRIPTION = _OF_A_CLASS + "(?:descriptions?|definitions?|meaning|描述|说明|定义)"
_KEYWORDS = "key ?words?|关键词|关键字"
_EXAMPLES = r"examples?(?: \w+)?|示例|例子|举例"
_LONGEST_TITLE = 20


@dataclass(frozen=True)
class CodebookEntry:
    name: str
    description: str = ""
    keywords: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


def read_codebook(path: Path | str) -> list[CodebookEntry]:
    path = absolute(path)
    header, rows = _header_and_rows(path)
    name_at = _name_column(header, rows, path)
    descriptions, keywords, examples = (
        _headed(header, each) for each in (_DESCRIPTION, _KEYWORDS, _EXAMPLES)
    )
    entries = []
    for row in rows:
        entry = CodebookEntry(
            " ".join(row[name_at].splitlines()),
            "\n".join(row[at] for at in descriptions if row[at]),
            _parts([row[at] for at in keywords], r"[,;|\r\n，；、]"),
            _parts([row[at] for at in examples], r"[|\r\n]"),
        )
        if entry.name:
            entries.append(entry)
        elif entry != CodebookEntry(""):
            raise AlappError(
                tr(
                    "{file}: the row with “{text}” has no name. Give it one, or remove the row.",
                    file=path.name,
                    text=shorten(entry.description or (*entry.keywords, *entry.examples)[0]),
                )
            )
    if not entries:
        raise AlappError(tr("{file} names no class. Write one in each row.", file=path.name))
    ((name, count),) = Counter(entry.name for entry in entries).most_common(1)
    if count > 1:
        raise AlappError(
            tr(
                "{file} lists “{name}” more than once. Give each class one row.",
                file=path.name,
                name=shorten(name),
            )
        )
    return entries


def _header_and_rows(path: Path) -> tuple[_Row, list[_Row]]:
    # A codebook is all words, and a class may be called “Total”, so the readers' guesses do not apply.
    with explained(path):
        table = read_tables(path, [path], ReadOptions(header_row=0, put_back=ASIDE_KINDS), Progress())
    columns = (unguarded(cells).fill_null("").to_pylist() for cells in table.cells.columns)
    rows: list[_Row] = list(zip(*columns, strict=True))
    names = table.cells.column_names
    if _headed(names, *_NAME_HEADINGS):
        return names, rows
    for at, row in enumerate(rows[:_LONGEST_TITLE]):
        is_first = at == 0 if len(row) == 1 else all(sum(map(bool, above)) < 2 for above in rows[:at])
        is_full = sum(map(bool, row)) >= min(2, len(row))
        has_details = _headed(row, _DESCRIPTION, _KEYWORDS, _EXAMPLES)
        if _headed(row, *_NAME_HEADINGS) and (has_details or (is_first and is_full)):
            return row, rows[at + 1 :]
    is_list = len(names) == 1 and not _headed(rows[0], _DESCRIPTION, _KEYWORDS)
    return ["name"] if is_list else [], rows


def _headed(header: _Row, *headings: str) -> list[int]:
    """The columns under one of `headings`. A remark in brackets, as in “Keywords (optional)”, may follow."""
    plain = (re.sub(r"\s*\(.*\)|[\W_]+", " ", fold(cell)).strip() for cell in header)
    return [at for at, cell in enumerate(plain) if re.fullmatch("|".join(headings), cell)]


def _name_column(header: _Row, rows: Sequence[_Row], path: Path) -> int:
    def doubts(at: int, heading: str) -> tuple[bool, bool, bool]:
        cells = [row[at] for row in rows if row[at]]
        are_numbers = all(re.fullmatch(r"[A-Za-z]{0,2}[-\d._]+", cell) for cell in cells)
        # A theme that repeats, or is written only once above its codes, groups the classes.
        is_grouping = heading == _GROUPING and len(set(cells)) < sum(map(any, rows))
        return heading != _NAME, are_numbers, is_grouping

    found = {at: doubts(at, heading) for heading in _NAME_HEADINGS for at in _headed(header, heading)}
    if not found:
        raise AlappError(tr("{file} has no column of class names. Head that column “name”.", file=path.name))
    return min(found, key=found.__getitem__)


def _parts(cells: Sequence[str], separators: str) -> tuple[str, ...]:
    parts: list[str] = []
    for cell in cells:
        listed = list_members(cell) if cell.startswith(('["', "['", "[]")) else None
        parts += re.split(separators, cell) if listed is None else listed
    return tuple(dict.fromkeys(filter(None, map(str.strip, parts))))
