"""Dates as people write them: `2024-01-31 14:05`, `31.01.2024`, `1/31/24`, `31 Jan 2024`, `2024年1月31日`."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Floats
from alapp.pool.cells import Cells, matches, only, trimmed

_MONTHS = (
    *("jan|jän", "feb|fév", "mar|mär|mrz", "apr|avr|abr", "may|mai", "jun|juin"),
    *("jul|juil", "aug|aoû|ago", "sep", "oct|okt", "nov", "dec|dez|déc|dic"),
)
_YEAR = r"(?P<year>\d{4}|\d\d)"
_TIME = (
    r"(?:[t ,]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))? ?(?P<half>[ap]m)?"
    r" ?(?:z|utc|gmt)?(?:(?P<sign>[-+])(?P<zone_hour>\d\d):?(?P<zone_minute>\d\d)?)?)?$"
)
_YEAR_LAST = r"^(?P<first>\d\d?)[-/.] ?(?P<next>\d\d?)[-/.] ?" + _YEAR
_SPELLINGS = (
    r"^(?P<year>\d{4})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)日?",
    _YEAR_LAST,
    r"^(?:[a-zà-ÿ]+,? )?(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- /]?(?P<name>[a-zà-ÿ]{3,9})\.?[- /,]*" + _YEAR,
    r"^(?:[a-zà-ÿ]+,? )?(?P<name>[a-zà-ÿ]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? " + _YEAR,
)
_DAY_SECONDS = 86_400


def parse_dates(cells: Cells, *, day_first: bool) -> Floats:
    """Days since 1970, and NaN for cells that hold no date. `day_first` decides where both orders fit."""
    encoded = pc.dictionary_encode(trimmed(cells), null_encoding="encode")
    text = pc.utf8_lower(pc.utf8_normalize(encoded.dictionary, "NFKC"))
    days = np.full(len(text), np.nan)
    possible = matches(text, r"\d\D+\d\d")
    for spelling in _SPELLINGS:
        if not len(unread := np.flatnonzero(np.isnan(days) & possible)):
            break
        parts = pc.extract_regex(text.take(unread), spelling + _TIME)
        fits = np.asarray(parts.is_valid())
        if fits.any():
            days[unread[fits]] = _days(parts.filter(fits), day_first)
    return np.asarray(days[np.asarray(encoded.indices)])


def respell_dates(cells: Cells, *, day_first: bool) -> list[str]:
    """In ISO spelling, and empty for cells that hold no date."""
    return [
        "" if np.isnan(day) else str(np.datetime64(round(day * _DAY_SECONDS), "s")).removesuffix("T00:00:00")
        for day in parse_dates(cells, day_first=day_first)
    ]


def order_evidence(cells: Cells) -> tuple[int, int, list[str]]:
    """How many dates need the day first, how many the month, and those that can be read both ways."""
    text = trimmed(cells)
    parts = pc.extract_regex(text, _YEAR_LAST + r"\b")
    first, second = _field(parts, "first"), _field(parts, "next")
    either = text.filter((first <= 12) & (second <= 12) & (first != second))
    return int((first > 12).sum()), int((second > 12).sum()), either.to_pylist()


def _field(parts: pa.StructArray, name: str) -> Floats:
    text = pc.struct_field(parts, name)
    return np.asarray(only(text, pc.not_equal(text, "")).cast(pa.float64()))


def _days(parts: pa.StructArray, day_first: bool) -> Floats:
    year = _field(parts, "year")
    year = np.where(year < 69, year + 2000, np.where(year < 100, year + 1900, year))
    month, day = _month_and_day(parts, day_first)
    start = ((year - 1970) * 12 + month - 1).astype(np.int64).astype("datetime64[M]")
    date = start.astype("datetime64[D]") + (day - 1).astype(np.int64).astype("timedelta64[D]")
    real = (month >= 1) & (month <= 12) & (date.astype("datetime64[M]") == start)
    return np.asarray(np.where(real, date.astype(np.int64) + _seconds(parts) / _DAY_SECONDS, np.nan))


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
    half, sign = np.asarray(parts.field("half")), np.asarray(parts.field("sign"))
    hour = np.where(half == "", hour, hour % 12 + 12 * (half == "pm"))
    offset = np.where(sign == "-", -1, 1) * (zone_hour * 60 + zone_minute)
    return np.asarray((hour * 60 + minute - offset) * 60 + second)
