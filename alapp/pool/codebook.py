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
from alapp.pool.values.label_cells import list_members, plain_code, unguarded

type _Row = Sequence[str]

_OF_A_CLASS = (
    r"(?:(?:class|code|label|category|theme|topic|tag|intent|answer|response|value) ?|类别|标签|编码|主题)?"
)
_NAME = _OF_A_CLASS + "(?:names?|名称|名字)"
_LABEL = _OF_A_CLASS + "(?:labels?|class(?:es)?|tags?|intents?|标签|类名)"
_GROUPING = _OF_A_CLASS + "(?:[ck]at[eé]gor(?:y|ies?|ien|[ií]as?)|th[eè]mes?|thema|topics?|类别|分类|主题)"
_CODE = _OF_A_CLASS + "(?:(?:sub ?)?cod(?:es?|ing)(?: ?(?:frame|book|list|system|scheme))?|编码|代码)"
_NAME_HEADINGS = (_NAME, _LABEL, _GROUPING, _CODE)
_NUMBER = _OF_A_CLASS + "(?:values?|id|no|nr|number|编号)"
_DESCRIPTION = _OF_A_CLASS + "(?:descrip(?:tions?|ción)|d[eé]finitions?|meaning|beschreibung|描述|说明|定义)"
_REMARKS = "comments?|memos?|notes?|备注"
_KEYWORDS = "key ?words?|关键词|关键字"
_EXAMPLES = r"examples?(?: \w+)?|示例|例子|举例"
_DETAILS = (_DESCRIPTION, _REMARKS, _KEYWORDS, _EXAMPLES)
_A_NUMBER = r"[A-Za-z]{0,2}[-\d._]+"
_LONGEST_TITLE = 20


@dataclass(frozen=True)
class CodebookEntry:
    name: str
    description: str = ""
    keywords: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    code: str = ""


def read_codebook(path: Path | str) -> list[CodebookEntry]:
    path = absolute(path)
    header, rows = _header_and_rows(path)
    name_at = _name_column(header, rows, path)
    descriptions = _headed(header, _DESCRIPTION) or _headed(header, _REMARKS)
    keywords, examples = _headed(header, _KEYWORDS), _headed(header, _EXAMPLES)
    entries = []
    for row, code in zip(rows, _codes(header, rows, name_at), strict=True):
        entry = CodebookEntry(
            " ".join(row[name_at].splitlines()),
            "\n".join(row[at] for at in descriptions if row[at]),
            _parts([row[at] for at in keywords], r"[,;|\r\n，；、]"),
            _parts([row[at] for at in examples], r"[|\r\n]"),
            code,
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
    ((folded, count),) = Counter(fold(entry.name) for entry in entries).most_common(1)
    if count > 1:
        raise AlappError(
            tr(
                "{file} lists “{name}” more than once. Give each class one row.",
                file=path.name,
                name=shorten(next(entry.name for entry in entries if fold(entry.name) == folded)),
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
    if _headed(names, *_NAME_HEADINGS, *_DETAILS):
        return names, rows
    for at, row in enumerate(rows[:_LONGEST_TITLE]):
        is_first = at == 0 if len(row) == 1 else all(sum(map(bool, above)) < 2 for above in rows[:at])
        is_top = is_first and sum(map(bool, row)) >= min(2, len(row))
        has_name, has_details = _headed(row, *_NAME_HEADINGS), _headed(row, *_DETAILS)
        if (has_name and (has_details or is_top)) or (is_top and has_details and len(row) > 1):
            return row, rows[at + 1 :]
    if len(names) == 1:
        return [] if _headed(rows[0], _DESCRIPTION, _KEYWORDS) else ["name"], rows
    return _without_known_heading([row for row in rows if any(row)], path)


def _without_known_heading(rows: list[_Row], path: Path) -> tuple[_Row, list[_Row]]:
    """Names and then descriptions, perhaps after a column of numbers."""
    first, *others = rows
    if others and _are_numbers(_cells(others, 0)):
        return ["code", "name", "description"][: len(first)], rows if _are_numbers(first[:1]) else others
    # Two single words may as well be headings in another language.
    if len(first[1].split()) == 1:
        raise AlappError(
            tr(
                "It is not clear whether “{text}” in {file} is a heading or a class. "
                "Head the column of class names “name”.",
                text=shorten(first[0]),
                file=path.name,
            )
        )
    return ["name", "description"], rows


def _cells(rows: Sequence[_Row], at: int) -> list[str]:
    return [row[at] for row in rows if row[at]]


def _are_numbers(cells: Sequence[str]) -> bool:
    return all(re.fullmatch(_A_NUMBER, cell) for cell in cells)


def _headed(header: _Row, *headings: str) -> list[int]:
    """The columns under one of `headings`. A remark in brackets, as in “Keywords (optional)”, may follow."""
    plain = (re.sub(r"\s*\(.*\)|[\W_]+", " ", fold(cell)).strip() for cell in header)
    return [at for at, cell in enumerate(plain) if re.fullmatch("|".join(headings), cell)]


def _name_column(header: _Row, rows: Sequence[_Row], path: Path) -> int:
    def are_names(cells: Sequence[str]) -> bool:
        """As opposed to numbers, or to one abbreviation for each row."""
        are_short = all(re.fullmatch(r"[A-Z\d_]{1,4}", cell) for cell in cells)
        return not _are_numbers(cells) and not (are_short and len(set(cells)) == len(cells))

    has_named_codes = any(are_names(_cells(rows, at)) for at in _headed(header, _CODE))

    def doubts(at: int, heading: str) -> tuple[bool, bool, bool]:
        cells = _cells(rows, at)
        # A theme groups the classes if it repeats, is written only once above them, or stands beside names.
        is_grouping = heading == _GROUPING and (has_named_codes or len(set(cells)) < sum(map(any, rows)))
        return heading != _NAME, _are_numbers(cells), is_grouping

    found = {at: doubts(at, heading) for heading in _NAME_HEADINGS for at in _headed(header, heading)}
    if not found:
        others = sorted(set(range(len(header))).difference(_headed(header, *_DETAILS)))
        found = {at: doubts(at, _NAME) for at in others[:2]}
    if not found:
        raise AlappError(tr("{file} has no column of class names. Head that column “name”.", file=path.name))
    return min(found, key=found.__getitem__)


def _codes(header: _Row, rows: Sequence[_Row], name_at: int) -> list[str]:
    """What stands for each row's class in coded data. No code may be another class's code or name."""
    names = {row[name_at] for row in rows}
    numbered = [0] if _are_numbers(_cells(rows, 0)) and header[0].strip() else []
    for at in (*_headed(header, _CODE), *_headed(header, _NUMBER), *numbered):
        codes = [plain_code(row[at]) if row[name_at] not in ("", row[at]) else "" for row in rows]
        given = list(filter(None, codes))
        if given and at != name_at and len(set(given) - names) == len(given):
            return codes
    return [""] * len(rows)


def _parts(cells: Sequence[str], separators: str) -> tuple[str, ...]:
    parts: list[str] = []
    for cell in cells:
        listed = list_members(cell) if cell.startswith(('["', "['", "[]")) else None
        parts += re.split(separators, cell) if listed is None else listed
    return tuple(dict.fromkeys(filter(None, map(str.strip, parts))))
