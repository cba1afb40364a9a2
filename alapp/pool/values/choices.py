"""Telling the ticked options of a survey question, such as `1,2`, from numbers with a decimal comma."""

import re
from collections import Counter
from dataclasses import dataclass

import pyarrow as pa

from alapp.pool.values.cells import matches, means_no_value
from alapp.pool.values.digits import with_plain_digits
from alapp.pool.values.numbers import plain_numbers

_OPTION = r"(0|[1-9]\d?)"
_LIST = rf"^{_OPTION}(( ?[,;|] ?| ){_OPTION})*[,;|]?$"
_MOST_OPTIONS = 20
# Surveys give codes such as 88 and 99 to “other” and “don't know”.
_SPECIAL = (77, 88, 96, 97, 98, 99)


@dataclass(frozen=True)
class Choices:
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


def as_long_codes(sample: pa.Array) -> Choices | None:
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
    return Choices(max(lists, key=len), False, True, is_plain)


def as_choices(sample: pa.Array) -> Choices | None:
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
        return Choices(no_numbers[0], True, ascends, True)
    if highest > _MOST_OPTIONS or later == {5} or any(0 in options for options in several.values()):
        return None
    leading = {options[0] for options in lists.values()}
    return Choices(next(iter(several)), False, ascends, len(later & leading) > len(later) / 2)
