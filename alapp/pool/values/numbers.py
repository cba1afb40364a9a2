"""Numbers as people write them: `1,234.5`, `1.234,5`, `1 234,5`, `(4)`, `4-`, `$12`, `7 kg`, `١٢٫٥`."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Floats
from alapp.pool.values.cells import Cells, as_mask, matches, only, spread, trimmed, with_plain_digits

_EXPONENT = r"([eE][-+]?\d+)?$"
PLAIN_NUMBER = r"^[-+]?(\d+\.?\d*|\.\d+)" + _EXPONENT
_WITH_POINT = r"^[-+]?(([1-9]\d{0,2}(,\d{2,3})*,\d{3}|\d+)(\.\d*)?|\.\d+)" + _EXPONENT
_WITH_COMMA = r"^[-+]?(([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?|,\d+)" + _EXPONENT
_REWRITES = (
    (r" ?[x×*·] ?10\^([-+]?\d+)$", r"e\1"),
    (r"^(.*\d)[.,]-+$", r"\1"),
    (r"\s*[\p{Sc}%]\s*", ""),
    (r"^\((.+)\)$|^(.+)-$", r"-\1\2"),
    (r"[ '’](\d{3})\b", r"\1"),
    (r"^([-+]) ", r"\1"),
)
_LONGEST = 64
_UNITS_COUNTED = 2000
_CURRENCY = (
    r"USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY|RMB|INR|SEK|NOK|DKK|PLN|CZK|BRL|MXN"
    r"|(?:US|AU?|CA?|R|HK|NZ)\$|kr\.?|Rs\.?"
)
_COUNTED = "second|sec|minute|min|hour|hr|day|week|month|year|yr|lb"
# Codes and ordinals, such as 12B and 3rd, must not pass for measures.
_UNIT = (
    r"(?:[kcmμun]?m(?:\^?[23])?|[kmμun]?g|[mμud]?[lL]|[mμn]?s|h|[mμn]?mol|in|ft|mi|oz|ha)"
    r"(?:/(?:[mμud]?[lL]|k?g|c?m[23]?|s|min|h))?"
    r"|° ?[CF]?|[kMG]?Hz|[kMh]?Pa|[kM]?Wh?|m?V|mA|[kMGT]B|m?bar|psi|mmHg|ppm|ppb|dB|bpm|rpm|mph|kcal|px|‰"
    rf"|{_COUNTED}|zł|Kč|元|円|岁"
)
_MEASURE = rf"^(?P<before>{_CURRENCY}) ?-?\d[\d.,' ]*$|^[-+]?[\d.,' ]*\d ?(?P<after>{_UNIT}|{_CURRENCY})$"


def parse_numbers(cells: Cells, *, decimal_comma: bool) -> Floats:
    """NaN for every cell that holds no finite number."""
    values = None if decimal_comma else plain_numbers(cells)
    if values is None:
        values = np.asarray(respell_numbers(cells, decimal_comma=decimal_comma).cast(pa.float64()))
    return np.where(np.isfinite(values), values, np.nan)


def plain_numbers(cells: Cells) -> Floats | None:
    """The quick way, which works if every cell is empty or spelled as programs spell numbers."""
    try:
        used = pc.not_equal(cells, "")
        return np.asarray((cells if pc.all(used).as_py() else only(cells, used)).cast(pa.float64()))
    except pa.ArrowInvalid:
        return None


def respell_numbers(cells: Cells, *, decimal_comma: bool) -> pa.Array:
    """Each number with a decimal point and no other mark; null for the rest.

    A cell that can be read only one way is read that way. `decimal_comma` decides the others.
    """
    text = trimmed(cells)
    settled = matches(text, r"^[-+]?\d+$" if decimal_comma else PLAIN_NUMBER)
    if settled.sum() + text.null_count == len(text):
        return text
    rest = _bare(text.filter(~settled))
    rest = pc.replace_substring(rest, "٫", "," if decimal_comma else ".")
    point, comma = matches(rest, _WITH_POINT), matches(rest, _WITH_COMMA)
    respelled = pc.if_else(
        comma & (~point | decimal_comma),
        pc.replace_substring(pc.replace_substring(rest, ".", ""), ",", "."),
        pc.replace_substring(rest, ",", ""),
    )
    return pc.replace_with_mask(text, pa.array(~settled), only(respelled, point | comma))


def decimal_evidence(cells: Cells) -> tuple[int, int, list[str]]:
    """How many cells need a decimal comma, how many a decimal point, and some that can be read both ways."""
    if plain_numbers(cells) is not None:
        # Compiling the full patterns for each of thousands of columns would take seconds.
        grouped = matches(cells, r"^[-+]?[1-9]\d?\d?\.\d\d\d$")
        points = as_mask(pc.match_substring(cells, ".")) & ~grouped
        return 0, int(points.sum()), cells.filter(grouped)[:1].to_pylist()
    text = _bare(trimmed(cells))
    point, comma = matches(text, _WITH_POINT), matches(text, _WITH_COMMA)
    either = text.filter(point & comma & matches(text, "[.,]"))
    return int((comma & ~point).sum()), int((point & ~comma).sum()), either.to_pylist()


def _bare(text: pa.Array) -> pa.Array:
    """Without signs, spaces and units, and in plain digits."""
    if not (adorned := matches(text, r"[^-\d.,]|.-")).any():
        return text
    rest = text.filter(adorned)
    rest = _without_unit(with_plain_digits(only(rest, pc.less_equal(pc.utf8_length(rest), _LONGEST))))
    for pattern, replacement in _REWRITES:
        rest = pc.replace_substring_regex(rest, pattern, replacement)
    return pc.replace_with_mask(text, pa.array(adorned), rest)


def _without_unit(text: pa.Array) -> pa.Array:
    """Only the commonest unit or currency code goes, since 5 kg and 5 g are not the same."""
    if not matches(text, r"[^-+\d.,'’ ()%\p{Sc}]").any():
        return text
    text = pc.replace_substring_regex(text, rf"({_COUNTED})s$", r"\1")
    if not len(measures := text.filter(matches(text, _MEASURE))):
        return text
    found = pc.extract_regex(measures.take(spread(len(measures), _UNITS_COUNTED)), _MEASURE)
    ((unit, _),) = Counter(pc.binary_join_element_wise(*found.flatten(), "").to_pylist()).most_common(1)
    return pc.replace_substring_regex(text, rf"^\Q{unit}\E ?| ?\Q{unit}\E$", "")
