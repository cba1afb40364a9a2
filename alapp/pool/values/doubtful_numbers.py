"""Columns that look like numbers and may be something else: ticked options, or dates."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
import pyarrow as pa

from alapp.core.sources import Column, Problem, ReadOptions, Role
from alapp.core.text import tr
from alapp.pool.values.choices import as_choices, as_long_codes
from alapp.pool.values.dates import respell_dates
from alapp.pool.values.numbers import parse_numbers
from alapp.pool.values.spellings import in_column, uses_decimal_comma

_DATE_NAME = re.compile(
    r"(?i:(^|[\W_])(date|datetime|timestamp|datum|fecha|dob)($|[\W_]))|[a-z]Date$|日期|日付"
)
# As spreadsheets count days: 1928 to 2064 under a name that says so, and otherwise 2009 to 2036.
_NAMED_SERIALS = (10_228, 60_000)
_RECENT_SERIALS = (40_000, 50_000)
_FEWEST_SERIALS = 10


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
        if roles[column.name] in ("number", "text", "id") and (choices := as_choices(samples[column.name]))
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
        if codes := as_long_codes(samples[column.name]):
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
