"""Rows of sums or averages. The arithmetic decides, since an item may be named Total."""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pyarrow as pa

from alapp.core.arrays import Floats, Ints
from alapp.pool.values.cells import few_rows, filled, matches
from alapp.pool.values.numbers import parse_numbers

_LAST_ROWS = 12
_RECENT_ROWS = 200
_COLUMNS_JUDGED = 40
_LABEL_COLUMNS = 4
_MOST_ROWS_SEARCHED = 100_000
_MOST_SUBTOTALS = 2_000
_CONVINCING_DIGITS = 3


def _label(words: str, unspaced: str) -> str:
    """With up to two other words on one side, since in a sentence such a word is no label."""
    before, after = r"(\S+\s+){0,2}[(*]*", r"[\s:.)*]*"
    return (
        rf"(?i)^{before}({words}){after}$|^[(*]*({words})([\s:]+\S+){{0,2}}{after}$"
        rf"|^.{{0,12}}({unspaced}).{{0,6}}$"
    )


_SUM = (
    _label(
        r"(sub-?|sous-)?tota(ls?|le|al|ux|les)|sum|summ[ae]|suma|som(me|a)?|(ins)?gesamt\w*|zwischensumme|ergebnis"
        r"|razem|celkem|toplam|yhteensä|totalt|итого?|всего|сумма|разом|المجموع|Σ",
        r"[合总總小共]\s*[计計]|总和|汇总|集計|합계|총계|소계",
    )
    + r"|^(all|overall)(\s+\S+)?:?$"
)
_BARE_TOTAL = r"(?i)^((grand )?totals?|sum|summe|gesamt|合计|总计|合計):?$"
_MEAN = _label(
    r"mean|average|avg|mittel(wert)?|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde?|среднее|Ø",
    "平均|均值|평균",
)
_OTHER = _label(
    r"median[ae]?|min(imum)?|max(imum)?|s\.?d|std|stdev|stabw|standard\s?(dev|err|abw)\w*|sem?|count|anzahl|n",
    "中位数|最[大小]|标准差|標準偏差",
)
_MEANS: tuple[Callable[[Floats], float], ...] = (np.mean,)
_OTHERS: tuple[Callable[[Floats], float], ...] = (
    *(np.median, np.min, np.max, np.std, len),
    lambda values: float(np.std(values, ddof=1)),
    lambda values: float(np.std(values, ddof=1) / np.sqrt(len(values))),
)


def find_totals(columns: Sequence[pa.ChunkedArray], rows: Ints, hidden: Ints) -> Ints:
    """The totals among `rows`, which are the rows that may still be items."""
    if len(rows) < 3 or len(columns) < 2:
        return rows[:0]
    finder = _TotalsFinder(columns[:_COLUMNS_JUDGED], rows, hidden)
    finder.find_subtotals()
    finder.find_last_rows()
    return rows[finder.is_total]


def _is_bare_total(cells: Sequence[str]) -> bool:
    return bool(matches(pa.array(cells), _BARE_TOTAL).any())


class _TotalsFinder:
    """A row is a position among the `rows` that it was given."""

    def __init__(self, columns: Sequence[pa.ChunkedArray], rows: Ints, hidden: Ints) -> None:
        self.is_total = np.zeros(len(rows), bool)
        self._columns, self._rows, self._hidden = columns, rows, hidden
        self._parsed: dict[tuple[int, bool], Floats] = {}
        self._recent = [few_rows(cells, rows[-_RECENT_ROWS:]).combine_chunks() for cells in columns]
        self._usually_filled = [filled(cells).mean() >= 0.6 for cells in self._recent]

    def find_subtotals(self) -> None:
        """Each sums the rows since the one before. A total in the first row sums all that follow."""
        searched = self._rows if len(self._rows) <= _MOST_ROWS_SEARCHED else self._rows[:1]
        named = [matches(few_rows(cells, searched), _SUM) for cells in self._columns[:_LABEL_COLUMNS]]
        candidates, start = np.flatnonzero(np.any(named, axis=0)).tolist(), 0
        for row in candidates if len(candidates) <= _MOST_SUBTOTALS else ():
            cells = self._cells(row)
            # In a table of statistics, "Total" may be one level among others, in rows that lack nothing.
            if self._has_gap(cells) or self._is_only_one(cells, _SUM):
                summed = np.arange(start, row) if row else np.arange(1, len(self._rows))
                self.is_total[row] = self._adds_up(row, summed, fewest=1 if self.is_total.any() else 2)
            start = row + 1

    def find_last_rows(self) -> None:
        last = range(max(2, len(self._rows) - _LAST_ROWS), len(self._rows))
        labels = pa.array([cell for row in last for cell in self._cells(row)], pa.string())
        sums, means, others = (matches(labels, each).reshape(len(last), -1) for each in (_SUM, _MEAN, _OTHER))
        for at, row in enumerate(last):
            if self.is_total[row]:
                continue
            cells, follows = self._cells(row), self.is_total[row - 1]
            gap = self._has_gap(cells)
            if sums[at].any() and (gap or self._is_only_one(cells, _SUM)):
                found = (
                    self._adds_up(row, self._above(row))
                    or (gap and _is_bare_total(cells) and self._exceeds_all(row))
                    or self._has_uncomputed_sums(row, cells)
                )
            elif means[at].any() and (gap or follows or self._is_only_one(cells, _MEAN)):
                is_convincing = gap or follows or self._digits(row, cells) >= _CONVINCING_DIGITS
                found = is_convincing and self._agrees(row, self._above(row), _MEANS)
            elif others[at].any() and (follows or (gap and self._is_only_one(cells, _OTHER))):
                is_convincing = follows or self._digits(row, cells) > _CONVINCING_DIGITS + 1
                columns = 1 if follows else 2
                found = is_convincing and self._agrees(row, self._above(row), _OTHERS, fewest_columns=columns)
            else:
                found = self._is_unnamed_sum(row, cells, gap)
            self.is_total[row] = found

    def _above(self, row: int) -> Ints:
        return np.flatnonzero(~self.is_total[:row])

    def _cells(self, row: int) -> list[str]:
        return [(cells[int(self._rows[row])].as_py() or "").strip() for cells in self._columns]

    def _digits(self, row: int, cells: Sequence[str]) -> int:
        """How many the row's numbers have. More digits are less likely to agree by chance."""
        return sum(len(re.sub(r"\D", "", cells[at]).lstrip("0")) for at in self._number_columns(row))

    def _has_gap(self, cells: Sequence[str]) -> bool:
        return any(usual and not cell for usual, cell in zip(self._usually_filled, cells, strict=True))

    def _is_only_one(self, cells: Sequence[str], label: str) -> bool:
        named = np.flatnonzero(matches(pa.array(cells), label))
        return any(self._recent[at].to_pylist().count(cells[at]) <= 1 for at in map(int, named))

    def _numbers(self, at: int, decimal_comma: bool) -> Floats:
        if (key := (at, decimal_comma)) not in self._parsed:
            self._parsed[key] = parse_numbers(self._columns[at], decimal_comma=decimal_comma)[self._rows]
        return self._parsed[key]

    def _number_columns(self, row: int) -> list[int]:
        own = parse_numbers(pa.array(self._cells(row)), decimal_comma=False)
        return [int(at) for at in np.flatnonzero(np.isfinite(own))]

    def _equals(
        self, row: int, at: int, rows: Ints, statistic: Callable[[Floats], float], fewest: int
    ) -> bool:
        """Whether the cell is the statistic of these rows, as far as its digits tell."""
        cell = self._cells(row)[at]
        decimals = len(digits[1]) if (digits := re.search(r"[.,](\d+)\D*$", cell)) else 0
        # A total under a filter leaves out the hidden rows.
        choices = [rows, rows[~np.isin(self._rows[rows], self._hidden)]] if len(self._hidden) else [rows]
        for decimal_comma in (False, True) if decimals else (False,):
            numbers = self._numbers(at, decimal_comma)
            for values in (numbers[each][np.isfinite(numbers[each])] for each in choices):
                # The terms may have been rounded after they were added.
                slack = np.sqrt(len(values)) if statistic is np.sum and decimals else 1
                margin = 0.51 * slack * 10.0**-decimals + 1e-9 * abs(numbers[row])
                if np.count_nonzero(values) >= fewest and abs(statistic(values) - numbers[row]) <= margin:
                    return True
        return False

    def _agrees(
        self,
        row: int,
        rows: Ints,
        statistics: Sequence[Callable[[Floats], float]],
        fewest: int = 2,
        fewest_columns: int = 1,
    ) -> bool:
        columns = self._number_columns(row)
        count = sum(any(self._equals(row, at, rows, each, fewest) for each in statistics) for at in columns)
        return count >= max(fewest_columns, len(columns) / 2)

    def _adds_up(self, row: int, rows: Ints, fewest: int = 2) -> bool:
        """Columns that cannot be summed, such as prices, often get their average or count in such a row."""
        has_sum = any(self._equals(row, at, rows, np.sum, fewest) for at in self._number_columns(row))
        return has_sum and self._agrees(row, rows, (np.sum, np.mean, len), fewest)

    def _exceeds_all(self, row: int) -> bool:
        """Catches totals that were typed in before some rows changed."""
        columns, above = self._number_columns(row), self._above(row)
        own = np.array([self._numbers(at, False)[row] for at in columns])
        sums = np.array([np.nansum(self._numbers(at, False)[above]) for at in columns])
        most = np.array([np.nanmax(self._numbers(at, False)[above], initial=0) for at in columns])
        return bool(columns) and bool(((own > most) & (2 * own > sums)).all())

    def _has_uncomputed_sums(self, row: int, cells: Sequence[str]) -> bool:
        """Formulas that no spreadsheet has worked out yet are empty or 0."""
        words = [cell for cell in cells if cell not in ("", "0")]
        is_bare = len(words) == 1 and _is_bare_total(words)
        return bool(is_bare and row == len(self._rows) - 1 and self._number_columns(row - 1))

    def _is_unnamed_sum(self, row: int, cells: Sequence[str], gap: bool) -> bool:
        """A sum with no label, or one in an unlisted language. It needs more digits to rule out chance."""
        if row < len(self._rows) - 1 and not gap:
            return False
        columns = [at for at in self._number_columns(row) if self._may_sum_recent(row, at)]
        exact = [at for at in columns if self._equals(row, at, self._above(row), np.sum, 3)]
        digits = sum(len(re.sub(r"\D", "", cells[at]).strip("0")) for at in exact)
        is_convincing = digits + len(exact) + gap >= 4 and (gap or len(exact) > 1 or row >= 5)
        return bool(exact) and is_convincing and self._adds_up(row, self._above(row))

    def _may_sum_recent(self, row: int, at: int) -> bool:
        """A quick test, which spares parsing a long column for a row that is like any other."""
        recent = np.abs(parse_numbers(self._recent[at], decimal_comma=False))
        place = row - len(self._rows)
        is_all = len(recent) == len(self._rows)
        return is_all or bool(recent[place] > 0.9 * np.nansum(recent[:place]))
