"""Deciding how a column's ambiguous numbers and dates are read, and saying so where nothing decides it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import pyarrow as pa

from alapp.core.sources import Column, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.values.cells import shorten
from alapp.pool.values.dates import may_start_with_year, order_evidence, respell_dates
from alapp.pool.values.numbers import decimal_evidence, respell_numbers

type _Evidence = tuple[int, int, list[str]]
_CELLS_COMPARED = 2000
_FLOAT_TYPES = ("double", "float", "decimal", "json")


def with_spellings(
    columns: Sequence[Column], samples: Mapping[str, pa.Array], options: ReadOptions, separator: str | None
) -> tuple[tuple[Column, ...], list[Problem]]:
    """The user decides first, then a column's own cells, then the other columns."""
    marks = _marks([column for column in columns if column.role == "number"], samples)
    orders = {c.name: order_evidence(samples[c.name]) for c in columns if c.role == "date"}
    table_comma, table_day_first = _majority(*marks.values()), _majority(*orders.values())
    spelled, notes = [], []
    for column in columns:
        if evidence := marks.get(column.name):
            comma = _first(options.decimal_comma, _majority(evidence), table_comma)
            example = next((cell for cell in evidence[2] if "," in cell or separator == ";"), None)
            guess = separator == ";" and example is not None and "," in example
            column = replace(column, decimal_comma=guess if comma is None else comma)
            if options.decimal_comma is None and _is_mixed(evidence):
                example = evidence[2][0]
            elif comma is not None:
                example = None
            if example:
                reading = respell_numbers(pa.array([example]), decimal_comma=column.decimal_comma)[0].as_py()
                reason = tr(
                    "“{cell}” can be read two ways, and was read as {reading}. "
                    "If that is wrong, set the decimal mark.",
                    cell=shorten(example),
                    reading=reading,
                )
                notes.append(Problem(in_column(column), reason))
        elif evidence := orders.get(column.name):
            day_first = _first(options.day_first, _majority(evidence), table_day_first)
            column = replace(column, day_first=day_first is not False)
            if (day_first is None and evidence[2]) or (options.day_first is None and _is_mixed(evidence)):
                reason = tr(
                    "“{cell}” can be read two ways, and was read as {reading}. "
                    "If that is wrong, set the date order.",
                    cell=shorten(evidence[2][0]),
                    reading=respell_dates(pa.array(evidence[2][:1]), day_first=column.day_first)[0],
                )
                notes.append(Problem(in_column(column), reason))
            if may_start_with_year(samples[column.name]):
                reason = tr(
                    "“{cell}” was read with the year last. If it comes first, write it with four digits.",
                    cell=shorten(samples[column.name][0].as_py()),
                )
                notes.append(Problem(in_column(column), reason))
        spelled.append(column)
    return tuple(spelled), notes


def uses_decimal_comma(columns: Sequence[Column], samples: Mapping[str, pa.Array]) -> bool | None:
    """What these columns of numbers show, if anything."""
    return _majority(*_marks(columns, samples).values())


def _marks(columns: Sequence[Column], samples: Mapping[str, pa.Array]) -> dict[str, _Evidence]:
    as_typed = [column.name for column in columns if not column.stored_as.startswith(_FLOAT_TYPES)]
    return {name: decimal_evidence(samples[name]) for name in as_typed}


def _is_mixed(evidence: _Evidence) -> bool:
    """Cells of both spellings leave open how to read those that could be either."""
    return all(evidence)


def in_column(column: Column) -> str:
    return tr("Column “{name}”", name=shorten(column.name))


def _majority(*evidence: _Evidence) -> bool | None:
    balance = sum(yes - no for yes, no, _ in evidence)
    return balance > 0 if balance else None


def _first(*choices: bool | None) -> bool | None:
    return next((choice for choice in choices if choice is not None), None)


def spelling_differences(
    ours: Sequence[Column], theirs: Sequence[Column], cells: pa.Table
) -> Iterator[Problem]:
    """An added table is read by the project's spellings, which its own cells may contradict."""
    by_name = {column.name: column for column in ours}
    for column in theirs:
        our = by_name.get(column.name, column)
        sample = cells[column.name].slice(0, _CELLS_COMPARED)
        if our.role == column.role == "number" and our.decimal_comma != column.decimal_comma:
            doubtful = decimal_evidence(sample)[2]
        elif our.role == column.role == "date" and our.day_first != column.day_first:
            doubtful = order_evidence(sample)[2]
        else:
            continue
        if doubtful:
            reason = tr(
                "It is spelled differently from the earlier rows, so “{cell}” may be misread. "
                "Save both files alike.",
                cell=shorten(doubtful[0]),
            )
            yield Problem(in_column(column), reason)
