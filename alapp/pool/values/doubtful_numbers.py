"""Columns that parse as numbers, but may be ticked survey options (`1,2`) or spreadsheet dates."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from alapp.core.sources import Column, Problem, ReadOptions, Role
from alapp.core.text import tr
from alapp.pool.values.cells import matches, means_no_value, with_plain_digits
from alapp.pool.values.dates import respell_dates
from alapp.pool.values.numbers import parse_numbers, plain_numbers
from alapp.pool.values.spellings import in_column, uses_decimal_comma

_DATE_NAME = re.compile(
    r"(?i:(^|[\W_])(date|datetime|timestamp|datum|fecha|dob)($|[\W_]))|[a-z]Date$|日期|日付"
)
# As spreadsheets count days: 1928 to 2064 under a name that says so, and otherwise 2009 to 2036.
_NAMED_SERIALS = (10_228, 60_000)
_RECENT_SERIALS = (40_000, 50_000)
_FEWEST_SERIALS = 10
_OPTION = r"(0|[1-9]\d?)"
_LIST = rf"^{_OPTION}(( ?[,;|] ?| ){_OPTION})*[,;|]?$"
_MOST_OPTIONS = 20
# Surveys give codes such as 88 and 99 to “other” and “don't know”.
_SPECIAL = (77, 88, 96, 97, 98, 99)


def numbers_in_doubt(
    columns: Sequence[Column],
    roles: Mapping[str, Role],
    samples: Mapping[str, pa.Array],
    options: ReadOptions,
    separator: str | None,
) -> tuple[dict[str, Role], list[Problem]]:
    """Better roles than `roles` for some of these columns, and notes where the cells allow either."""
    better: dict[str, Role] = {}
    notes = []
    lists = {
        column: choices
        for column in columns
        if roles[column.name] in ("number", "text", "id") and (choices := _as_choices(samples[column.name]))
    }
    numbers = [column for column in columns if roles[column.name] == "number" and column not in lists]
    shown = uses_decimal_comma(numbers, samples) if lists else None
    comma = shown if options.decimal_comma is None else options.decimal_comma
    for column, choices in lists.items():
        if choices.is_certain:
            better[column.name] = "category"
        elif options.decimal_comma:
            continue
        elif choices.are_likely(decimal_comma=True if comma is None and separator == ";" else comma):
            better[column.name] = "category"
            reason = tr(
                "“{cell}” was read as a list of ticked options. If it is a decimal, set the role to number.",
                cell=choices.example,
            )
            notes.append(Problem(in_column(column), reason))
        elif not comma:
            reason = tr(
                "“{cell}” was read as a decimal. If it lists ticked options, set the role to category.",
                cell=choices.example,
            )
            notes.append(Problem(in_column(column), reason))
    for column in numbers:
        if codes := _as_long_codes(samples[column.name]):
            if codes.recurs:
                better[column.name] = "category"
            notes.append(Problem(in_column(column), _on_codes(codes.example, codes.recurs)))
        is_named = bool(_DATE_NAME.search(column.name))
        if _are_serials(samples[column.name], is_named):
            if is_named:
                better[column.name] = "date"
            notes.append(Problem(in_column(column), _on_serials(samples[column.name][:1], is_named)))
    return better, notes


def _on_codes(cell: str, are_options: bool) -> str:
    if are_options:
        return tr(
            "“{cell}” was read as a list of ticked options. If it is one number, set the role to number.",
            cell=cell,
        )
    return tr(
        "“{cell}” was read as one number. If it lists ticked options, set the role to category.", cell=cell
    )


def _are_serials(sample: pa.Array, is_named: bool) -> bool:
    if not re.fullmatch(r"\d{5}([.,]\d+)?", sample[0].as_py()):
        return False
    values = parse_numbers(sample, decimal_comma=False)
    values = values[np.isfinite(values)]
    low, high = _NAMED_SERIALS if is_named else _RECENT_SERIALS
    return (is_named or len(values) >= _FEWEST_SERIALS) and bool(((low <= values) & (values < high)).all())


def _on_serials(first: pa.Array, is_date: bool) -> str:
    example = {"cell": first[0].as_py(), "date": respell_dates(first, day_first=True)[0]}
    if is_date:
        return tr(
            "“{cell}” was read as the date {date}, as spreadsheets count days. "
            "If that is wrong, set the role to number.",
            **example,
        )
    return tr(
        "“{cell}” was read as a number. If it is a spreadsheet's date, {date}, set the role to date.",
        **example,
    )


@dataclass(frozen=True)
class _Choices:
    """A column whose cells can all be lists of options."""

    example: str
    is_certain: bool
    """Whether some cells cannot be numbers."""
    ascends: bool
    """Whether each list is in the order of its options, as forms write them."""
    recurs: bool
    """Whether what follows a comma also stands alone or first, as options do and decimals need not."""

    def are_likely(self, *, decimal_comma: bool | None) -> bool:
        """`decimal_comma` is what the rest of the table uses."""
        if self.is_certain or decimal_comma is False:
            return True
        return self.ascends and (self.recurs or not decimal_comma)


def _as_long_codes(sample: pa.Array) -> _Choices | None:
    """`None` unless the cells are a few repeated codes in ascending lists, which also read as thousands."""
    if not matches(sample, r"^\d{3},\d{3}").any():
        return None
    text = sample.filter(~means_no_value(sample)).unique()
    if not matches(text, r"^([1-9]\d?|[1-9]\d\d(, ?[1-9]\d\d)*)$").all():
        return None
    lists = {cell: [int(part) for part in cell.split(",")] for cell in text.to_pylist()}
    counts = Counter(code for codes in lists.values() for code in codes)
    if len(counts) > 2 * _MOST_OPTIONS or max(counts.values()) < 2:
        return None
    if any(codes != sorted(set(codes)) for codes in lists.values()):
        return None
    later = {code for codes in lists.values() for code in codes[1:]}
    leading = {codes[0] for codes in lists.values()}
    # Round amounts, such as 100,500 and 200,500, recur too.
    is_plain = any(code % 50 for code in later) and (
        max(counts) - min(counts) < 100 or len(later & leading) > len(later) / 2
    )
    return _Choices(max(lists, key=len), False, True, is_plain)


def _as_choices(sample: pa.Array) -> _Choices | None:
    """`None` if the cells cannot be lists of options."""
    if plain_numbers(sample) is not None or not matches(sample, r"^\p{Nd}{1,2}[,;| ،，]").any():
        return None
    text = with_plain_digits(sample.filter(~means_no_value(sample))).unique()
    fits = matches(text, _LIST)
    if fits.mean() < 0.8:
        return None
    lists = {cell: [int(part) for part in re.findall(r"\d+", cell)] for cell in text.filter(fits).to_pylist()}
    several = {cell: options for cell, options in lists.items() if len(options) > 1}
    if not several or any(len(set(options)) < len(options) for options in several.values()):
        return None
    no_numbers = [cell for cell in several if not re.fullmatch(r"\d+,\d+", cell)]
    ascends = all(options == sorted(options) for options in several.values())
    later = {options[-1] for options in several.values()}
    highest = max((o for options in lists.values() for o in options if o not in _SPECIAL), default=0)
    # One such cell among many measurements is a typing slip.
    if len(no_numbers) > 1 or (no_numbers and highest <= _MOST_OPTIONS):
        return _Choices(no_numbers[0], True, ascends, True)
    if highest > _MOST_OPTIONS or later == {5} or any(0 in options for options in several.values()):
        return None
    leading = {options[0] for options in lists.values()}
    return _Choices(next(iter(several)), False, ascends, len(later & leading) > len(later) / 2)
