"""Headers of several rows, and the row of units that may follow them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from alapp.core.arrays import Mask
from alapp.core.sources import AsideKind
from alapp.pool.tables.row_sample import RowComparison, RowSample

MOST_ROWS = 4
_ENOUGH_SIGNS = 3
# Qualtrics ends its header with a row of these, and SurveyMonkey puts the others under plain questions.
_IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']""")
_ANSWER_KINDS = ("Response", "Open-Ended Response")
_UNIT_PART = (
    r"(?:[pnuµμmcdhkKMG]?(?:m|g|s|[lL]|mol|M|Pa|bar|Hz|V|A|W|Wh|J|N|S|B|eV|Ω|cal|Gy|Sv|Bq|U|IU|t)"
    r"|[°º℃℉]\s?[CFK]?|deg(?:rees?)?\s?[CF]?|K|%|‰|pp[mbt]|min|h|hrs?|d|a|y|yrs?|ha|in|ft|mi|lbs?|oz|px|dB|rpm|bpm"
    r"|mmHg|psi|PSU|NTU|lux|lx|mph|pH|sec|pcs|rad|[$€£¥]|USD|EUR|GBP|CHF|CNY|JPY|[мкс]?[мгл]|шт|руб"
    r"|(?:second|minute|hour|day|week|month|year|count|percent|gram|meter|metre|cell)s?"
    r"|[千毫厘公]?[米克升斤]|万?元|[个件岁天年秒人次度円個歳])(?:\^?-?[1-3]|⁻?[¹²³])?"
)
_UNIT = re.compile(rf"\[.+\]|\(\D.*\)|（.+）|(?:1/)?{_UNIT_PART}(?:[ ·*./]+{_UNIT_PART})*\.?")
# A rule of dashes, or the types of QIIME 2.
_MARKUP = re.compile(r"-{2,}(\t-{2,})+|#q2:types(\t(categorical|numeric))+")
_USGS_TYPE = re.compile(r"\d+[sdn]")
_HXL_TAG = re.compile(r"#[a-z]\w*( ?\+\w+)*")


def further_rows(sample: RowSample, header: int, known: int) -> list[AsideKind]:
    """What each filled row under the header is, up to the first item. The `known` first are header rows."""
    below = sample.used[sample.used > header].tolist()
    for count, row in enumerate(below[:MOST_ROWS], 1):
        if 2 * sum(bool(_IMPORT_ID.match(cell)) for cell in sample.text[row]) > sample.counts[row]:
            return ["headers"] * count
    kinds: list[AsideKind] = ["headers"] * known
    if below and not known and (_is_markup(sample, below[0]) or _has_survey_wording(sample, header, below)):
        kinds.append("headers")
    for row in below[:-2][len(kinds) : MOST_ROWS]:
        compared = sample.compare(row, sample.data_under(row))
        if _holds_units(sample, row, compared):
            kinds.append("units")
        elif _holds_names(sample, header, row, compared, is_second=not kinds):
            kinds.append("headers")
        else:
            break
    return kinds


def _has_survey_wording(sample: RowSample, header: int, below: list[int]) -> bool:
    """Whether the first row `below` is worded like a survey's header. This works with a single response."""
    row, *responses = below
    cells = sample.text[row]
    if not responses or sample.value[row].any():
        return False
    if _ANSWER_KINDS[1] in set(cells) - set(sample.text[responses].ravel()):
        return True
    signs = (_repeats_name(sample, header, row) | _is_question(sample, row)) & sample.word[row]
    signs &= sample.value[responses].all(axis=0)
    return len(responses) == 1 and bool(signs.sum() >= 2)


def _is_markup(sample: RowSample, row: int) -> bool:
    """Whether it is meant for a program, or underlines the names."""
    cells, data = sample.text[row, sample.filled[row]], sample.data_under(row)
    if not len(data):
        return False
    if len(cells) > 2 and len(set(cells)) > 1 and all(map(_USGS_TYPE.fullmatch, cells)):
        # These read as seconds and days, so they are compared by their spelling.
        return not any(map(_USGS_TYPE.fullmatch, sample.text[data].ravel()))
    compared = sample.compare(row, data)
    if compared.like_data.any():
        return False
    if all(map(_HXL_TAG.fullmatch, cells)):
        return len(cells) > 1 and bool((compared.has_values & sample.filled[row]).any())
    # Dashes of one length may be an item without answers.
    return len(set(cells)) > 1 and bool(_MARKUP.fullmatch("\t".join(cells)))


def _holds_units(sample: RowSample, row: int, compared: RowComparison) -> bool:
    if set(sample.text[row]) <= {"", "-", "–", "—"}:
        # A dash is how a row of units says that a column has none. Text has no units at all.
        return bool(compared.has_values.any())
    units = np.array([bool(_UNIT.fullmatch(cell)) for cell in sample.text[row]]) & compared.over_values
    if compared.like_data.any() or not units.any():
        return False
    other_words = sample.word[row] & ~units & ~compared.unusual
    # One letter beside a name is more likely a slip in an item.
    distinct = len(set(sample.text[row, units]))
    return bool(not other_words.any() or distinct >= max(2, other_words.sum()))


def _holds_names(
    sample: RowSample, header: int, row: int, compared: RowComparison, *, is_second: bool
) -> bool:
    top, cells = sample.text[header], sample.text[row]
    in_use = sample.filled[row:].any(axis=0)
    unnamed = in_use & ~sample.filled[header]
    grouped = _grouped(top.tolist(), in_use)
    # Under a question that spans several columns are its answers, which the data repeat.
    if (compared.like_data & ~(grouped & is_second)).any():
        return False
    words = len(set(cells[compared.over_values]))
    gaps = int((compared.gaps & compared.has_values).sum())
    if is_second and grouped.any() and sample.filled[row, grouped].all():
        # An item under a header that lacks one name may well lack one cell too.
        is_plain = (
            sample.value[row] | (sample.word[row] & ~grouped & ~compared.unusual & ~compared.over_values)
        ).any()
        if words >= 2 or ((compared.gaps | compared.over_values) & ~grouped).sum() >= 1 + is_plain:
            return _tells_apart(top[grouped].tolist(), cells[grouped].tolist())
    if compared.like_data.any():
        return False
    index = slice(sample.counts[row])
    if unnamed[index].all() and sample.filled[row, index].all() and not is_second:
        # pandas gives the names of its index a row of their own.
        return bool(sample.word[row, index].all() and gaps >= 2)
    if words and compared.gaps.any() and not sample.word[row, ~compared.has_values].any():
        # It has no word in a text column, as an item would.
        return words + int(compared.gaps.sum()) >= _ENOUGH_SIGNS
    if any(cell in _ANSWER_KINDS for cell in cells[sample.filled[header]]) and compared.gaps.any():
        return True
    repeats = int(_repeats_name(sample, header, row).sum())
    if repeats == sample.counts[header]:
        return False
    questions = int((_is_question(sample, row) * (2 * compared.over_values + compared.unusual)).sum())
    signs = words + min(2, repeats) + min(2, questions)
    # An item may well lack its values and have rare levels, so those signs alone are not enough.
    return signs >= 2 and signs + min(2, int(compared.unusual.sum())) + min(1, gaps) >= _ENOUGH_SIGNS


def _repeats_name(sample: RowSample, header: int, row: int) -> Mask:
    """The cells that say their column's name again, apart from case and spaces."""
    pairs = zip(sample.text[row], sample.text[header], strict=True)
    return np.array([bool(cell) and _letters(cell) == _letters(name) for cell, name in pairs])


def _is_question(sample: RowSample, row: int) -> Mask:
    return np.array([cell.endswith(("?", "？")) for cell in sample.text[row]])


def _letters(cell: str) -> str:
    return "".join(cell.casefold().split())


def _grouped(top: Sequence[str], in_use: Mask) -> Mask:
    """The columns that share a name, which is either repeated or written once over the first."""
    filled = _filled_rightwards(top)
    counts = Counter(name for name, used in zip(filled, in_use, strict=True) if used and name)
    return np.array([counts[name] > 1 for name in filled]) & in_use


def _tells_apart(top: Sequence[str], cells: Sequence[str]) -> bool:
    return len(set(zip(_filled_rightwards(top), cells, strict=True))) == len(cells)


def _filled_rightwards(row: Sequence[str]) -> list[str]:
    names, last = [], ""
    for cell in row:
        last = cell.strip() or last
        names.append(last)
    return names


def joined_names(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first row's names, with those under them where it takes these to tell the columns apart."""
    names = [cell.strip() for cell in rows[0]]
    for row in rows[1:]:
        pairs = [(name, cell.strip()) for name, cell in zip_longest(names, row, fillvalue="")]
        pairs = [(name, "" if _IMPORT_ID.match(cell) else cell) for name, cell in pairs]
        filled = _filled_rightwards([name for name, _ in pairs])
        groups = [name or (group if cell else "") for (name, cell), group in zip(pairs, filled, strict=True)]
        counts = Counter(filter(None, groups))
        # A row in which many names repeat holds nothing but groups, even those of one column.
        repeated = sum(count for count in Counter(filter(None, names)).values() if count > 1)
        only_groups = 3 * repeated > len(names)
        names = [
            f"{group} {cell}".strip() if cell != group and (only_groups or counts[group] != 1) else group
            for group, (_, cell) in zip(groups, pairs, strict=True)
        ]
    return names
