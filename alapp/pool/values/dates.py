"""Dates as people write them: `2024-01-31 14:05`, `31.01.2024`, `1/31/24`, `31 Jan 2024`, `2024年1月31日`."""

from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Floats
from alapp.pool.values.cells import Cells, matches, only, trimmed, with_plain_digits

_MONTHS = (
    *("jan|jän|ene|gen", "feb|f[ée]v", "mar|mär|mrz|mrt|maa", "apr|avr|abr", "ma[yijg]|mei", "jun|juin|giu"),
    *("jul|juil|lug", "aug|ao[uû]|ago", "se[pt]", "o[cktu]t", "nov", "d[eé]c|dez|dic"),
)
# Hours ahead of UTC. CST, IST, BST and others name several zones, so their times are taken as written.
_ZONES = {
    "est": -5,
    "edt": -4,
    "mst": -7,
    "mdt": -6,
    "pst": -8,
    "pdt": -7,
    "akst": -9,
    "akdt": -8,
    "hst": -10,
    "cet": 1,
    "cest": 2,
    "mez": 1,
    "mesz": 2,
    "west": 1,
    "eet": 2,
    "eest": 3,
    "oez": 2,
    "oesz": 3,
    "msk": 3,
    "sast": 2,
    "sgt": 8,
    "hkt": 8,
    "jst": 9,
    "kst": 9,
    "brt": -3,
    "awst": 8,
    "acst": 9.5,
    "acdt": 10.5,
    "aest": 10,
    "aedt": 11,
    "nzst": 12,
    "nzdt": 13,
}
# Each brings some forms' or programs' way of writing a time to the one that `_TIME` reads.
_REWRITES = (
    (r" ?\(([a-z]+ )+time\)$|\[[a-z_/]+\]$| [a-z]+/[a-z_/]+$| uhr$", ""),
    (r"\(((?:utc|gmt)[-+\d:]*|[a-z]{3,4})\)$", r"\1"),
    (r"([\d ])(?:a\. ?m\.?|上午|午前|오전|ص|π\.μ\.|vorm\.)", r"\1 am "),
    (r"([\d ])(?:p\. ?m\.?|下午|午後|오후|م|μ\.μ\.|nachm\.)", r"\1 pm "),
    ("غرينتش", "gmt"),
    (r" (at|de|à|um|kl\.?|klo|-) |\s+", " "),
    (r" ([ap]m) ?(\d[\d:]*)", r" \2 \1"),
    (r"^(.* \d\d?) (\d\d:\d\d:\d\d(?: \S+)?) (\d{4})$", r"\1 \3 \2"),
    (r" (\d\d?) ?([ap]m)", r" \1:00 \2"),
    (r"^(\d{4})(\d\d)(\d\d)[t_](\d\d)(\d\d)(\d\d)", r"\1-\2-\3 \4:\5:\6"),
    (r" +( |$)", r"\1"),
)
_YEAR = r"(?P<year>\d{4}|\d\d)"
_WEEKDAY = r"^(?:[a-zà-ÿ]+\.?,? )?"
_TIME = (
    r"(?:[t ,:_]+(?P<hour>\d\d?)[:.h](?P<minute>[0-5]\d)(?:[:.](?P<second>\d\d(?:[.,]\d+)?))?"
    r" ?(?P<half>[ap]m\b)? ?(?P<zone>z|[a-z]{2,5})?"
    r" ?(?:(?P<sign>[-+])(?P<zone_hour>\d\d??):?(?P<zone_minute>\d\d)?)?(?: [a-z]{3,5})?)?$"
)
_YEAR_LAST = r"^(?:[a-z]{3,9},? )?(?P<first>\d\d?)[-/.] ?(?P<next>\d\d?)[-/.] ?" + _YEAR
_SPELLINGS = (
    r"^(?P<year>\d{4}) ?[-/.:年년] ?(?P<month>\d\d?) ?[-/.:月월] ?(?P<day>\d\d?)(?: ?[日일.])?",
    _YEAR_LAST + r"\.?",
    _WEEKDAY + r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?[- /]?(?P<name>[a-zà-ÿ]{3,10})\.?[- /,]*" + _YEAR,
    _WEEKDAY + r"(?P<name>[a-zà-ÿ]{3,10})\.?[- /](?P<day>\d\d?)(?:st|nd|rd|th)?,?[- /]" + _YEAR,
    r"^(?P<year>\d{4})[- /](?P<name>[a-z]{3,9})[- /](?P<day>\d\d?)",
)
_ISO = r"^\d{4}-\d\d-\d\d([T ]\d\d:\d\d:\d\d)?$"
_LONGEST = 80
_DAY_SECONDS = 86_400
# The number that spreadsheets give to 1 January 1970.
_SERIAL_1970 = 25_569


def parse_dates(cells: Cells, *, day_first: bool, serials: bool = True) -> Floats:
    """Days since 1970, and NaN for cells that hold no date. `day_first` decides where both orders fit.

    `serials` are the numbers of five digits that a spreadsheet shows for a date that has lost its format.
    """
    cells = trimmed(cells)
    if matches(cells[:20].drop_null(), _ISO).all():
        with suppress(pa.ArrowInvalid):
            seconds = cells.cast(pa.timestamp("s")).cast(pa.int64()).cast(pa.float64())
            return np.asarray(seconds) / _DAY_SECONDS
    encoded = pc.dictionary_encode(cells, null_encoding="encode")
    text = _plain(encoded.dictionary)
    days = np.full(len(text), np.nan)
    _read_spellings(text, days, day_first)
    if len(rest := np.flatnonzero(np.isnan(days) & matches(text, r"\d{5}|\d\D+\d"))):
        text, found = text.take(rest), days[rest]
        if serials and (is_serial := matches(text, r"^[1-6]\d{4}([.,]\d+)?$")).any():
            numbers = pc.replace_substring(text.filter(is_serial), ",", ".").cast(pa.float64())
            found[is_serial] = ((np.asarray(numbers) - _SERIAL_1970) * _DAY_SECONDS).round() / _DAY_SECONDS
        for pattern, replacement in _REWRITES:
            text = pc.replace_substring_regex(text, pattern, replacement)
        _read_spellings(text, found, day_first)
        days[rest] = found
    return np.asarray(days[np.asarray(encoded.indices)])


def _plain(text: pa.Array) -> pa.Array:
    return pc.utf8_lower(with_plain_digits(only(text, pc.less_equal(pc.utf8_length(text), _LONGEST))))


def _read_spellings(text: pa.Array, days: Floats, day_first: bool) -> None:
    """Fills in those of `days` that are NaN."""
    possible = matches(text, r"\d\D+\d")
    for spelling in _SPELLINGS:
        if not len(unread := np.flatnonzero(np.isnan(days) & possible)):
            break
        # Matching without the groups is many times faster.
        if len(fitting := unread[matches(text.take(unread), spelling + _TIME)]):
            days[fitting] = _days(pc.extract_regex(text.take(fitting), spelling + _TIME), day_first)


def respell_dates(cells: Cells, *, day_first: bool) -> list[str]:
    """In ISO spelling, and empty for cells that hold no date."""
    return [
        "" if np.isnan(day) else str(np.datetime64(round(day * _DAY_SECONDS), "s")).removesuffix("T00:00:00")
        for day in parse_dates(cells, day_first=day_first)
    ]


def order_evidence(cells: Cells) -> tuple[int, int, list[str]]:
    """How many dates need the day first, how many the month, and those that can be read both ways."""
    text = trimmed(cells)
    parts = pc.extract_regex(_plain(text), _YEAR_LAST + r"(?:\D|$)")
    first, second = _field(parts, "first"), _field(parts, "next")
    either = text.filter((first <= 12) & (second <= 12) & (first != second))
    return int((first > 12).sum()), int((second > 12).sum()), either.to_pylist()


def may_start_with_year(cells: Cells) -> bool:
    """Whether all are like `24-01-31`, and the first part varies less than the last, as years would."""
    pattern = r"^(?P<first>\d\d)[-/.](?:0[1-9]|1[0-2])[-/.](?P<last>0[1-9]|[12]\d|3[01])(?:\D|$)"
    text = _plain(trimmed(cells).drop_null())
    fits = matches(text, pattern)
    if not fits.any() or (matches(text, _YEAR_LAST) & ~fits).any():
        return False
    parts = pc.extract_regex(text.filter(fits), pattern)
    first, last = _field(parts, "first"), _field(parts, "last")
    return bool(first.max() > 12 and np.ptp(first) < np.ptp(last) and np.ptp(last) > 10)


def _field(parts: pa.StructArray, name: str) -> Floats:
    text = pc.replace_substring(pc.struct_field(parts, name), ",", ".")
    return np.asarray(only(text, pc.not_equal(text, "")).cast(pa.float64()))


def _days(parts: pa.StructArray, day_first: bool) -> Floats:
    year = _field(parts, "year")
    year = np.where(year < 69, year + 2000, np.where(year < 100, year + 1900, year))
    month, day = _month_and_day(parts, day_first)
    start = ((year - 1970) * 12 + month - 1).astype(np.int64).astype("datetime64[M]")
    date = start.astype("datetime64[D]") + (day - 1).astype(np.int64).astype("timedelta64[D]")
    real = (month >= 1) & (month <= 12) & (date.astype("datetime64[M]") == start)
    return np.asarray(
        np.where(real, date.astype(np.int64) * _DAY_SECONDS + _seconds(parts), np.nan) / _DAY_SECONDS
    )


def _month_and_day(parts: pa.StructArray, day_first: bool) -> tuple[Floats, Floats]:
    fields = parts.type.names
    if "first" in fields:
        first, second = _field(parts, "first"), _field(parts, "next")
        day_leads = (first > 12) | (day_first & (second <= 12))
        return np.where(day_leads, second, first), np.where(day_leads, first, second)
    if "month" in fields:
        return _field(parts, "month"), _field(parts, "day")
    month = np.zeros(len(parts))
    for number, starts in enumerate(_MONTHS, 1):
        month[np.asarray(pc.match_substring_regex(parts.field("name"), f"^({starts})"))] = number
    return month, _field(parts, "day")


def _seconds(parts: pa.StructArray) -> Floats:
    hour, minute, second, zone_hour, zone_minute = (
        np.nan_to_num(_field(parts, name))
        for name in ("hour", "minute", "second", "zone_hour", "zone_minute")
    )
    morning, afternoon = (matches(parts.field("half"), half) for half in ("am", "pm"))
    clock = np.where(morning | afternoon, hour % 12 + 12 * (afternoon | (hour > 12)), hour)
    zones = pc.index_in(parts.field("zone"), pa.array(_ZONES.keys())).fill_null(len(_ZONES))
    named = np.array([*_ZONES.values(), 0])[np.asarray(zones)] * 60
    ahead, behind = (matches(parts.field("sign"), sign) for sign in (r"\+", "-"))
    offset = np.select([ahead, behind], [given := zone_hour * 60 + zone_minute, -given], named)
    return np.asarray(np.where(hour <= 24, (clock * 60 + minute - offset) * 60 + second, np.nan))
