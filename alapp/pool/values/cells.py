"""Small operations on columns of text cells."""

import unicodedata
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.arrays import Ints, Mask
from alapp.core.text import tr

type Cells = pa.Array | pa.ChunkedArray

LEAST_CELL_BYTES = 4
"""What even an empty cell takes in memory."""
# What people, databases and spreadsheets write for "no value" among numbers or dates.
_NO_VALUE = (
    r"(?i)^(n/?a|n\.\s?[adv]\.?|n/?d|k\.\s?a\.|nan|nat|null|none|nil|missing|unknown|tbd|\\N|<na>|\(blank\)"
    r"|[-–—.?*/]+|[-+]?(inf|infinity|∞)|#[a-zà-ÿ¡¿/0_ ]+[!?]?|#+|err:\d+|无|缺失)$"
)
_SAMPLE_LETTERS = 4000
_MARKS = {"٪": "%", "،": ",", "٬": "", "−": "-", "–": "-", "‐": "-"}
_OTHER_DIGIT = r"(?P<digit>[^\P{Nd}0-9])"


def as_mask(flags: Cells) -> Mask:
    return np.array(flags.fill_null(False), dtype=np.bool_)


def matches(cells: Cells, pattern: str) -> Mask:
    return as_mask(pc.match_substring_regex(cells, pattern))


def whole(cells: Cells) -> pa.Array:
    return cells.combine_chunks() if isinstance(cells, pa.ChunkedArray) else cells


def rows_of(cells: pa.ChunkedArray, rows: Ints) -> pa.ChunkedArray:
    """As `take`, without a copy where that is all of them in order."""
    return cells if len(rows) == len(cells) and (np.diff(rows) == 1).all() else cells.take(rows)


def few_rows(cells: pa.ChunkedArray, rows: Ints) -> pa.ChunkedArray:
    """As `take`, for ascending rows. That would first join all the chunks."""
    starts = np.cumsum([0, *map(len, cells.chunks)])
    parts = zip(cells.chunks, np.split(rows, np.searchsorted(rows, starts[1:-1])), starts, strict=False)
    return pa.chunked_array(
        [chunk.take(some - start) for chunk, some, start in parts if len(some)], cells.type
    )


def joined(cells: pa.Array, between: str) -> pa.Array:
    """All the cells as a single one."""
    return pc.binary_join(pa.ListArray.from_arrays([0, len(cells)], cells), between)


def as_one_cell(data: pa.Buffer) -> pa.Array:
    """Bytes that Arrow's functions can look at, without a copy."""
    offsets = pa.py_buffer(np.array([0, data.size], np.int64))
    return pa.Array.from_buffers(pa.large_binary(), 1, [None, offsets, data])


def trimmed(cells: Cells) -> pa.Array:
    """Without spaces at either end, and null where nothing is left."""
    text = pc.utf8_trim_whitespace(cells)
    return whole(only(text, pc.not_equal(text, "")))


def tidied(cells: Cells) -> pa.Array:
    """Trimmed, and with accents and spaces stored one way, so that text that looks equal is equal."""
    text = trimmed(cells)
    if pc.all(pc.string_is_ascii(text)).as_py():
        return text
    return pc.replace_substring(pc.utf8_normalize(text, "NFC"), "\N{NO-BREAK SPACE}", " ")


def only(cells: Cells, keep: Cells | Mask) -> Cells:
    """Null wherever `keep` is false."""
    return pc.if_else(keep, cells, pa.scalar(None, cells.type))


def filled(cells: Cells) -> Mask:
    return as_mask(pc.and_not(pc.not_equal(cells, ""), pc.utf8_is_space(cells)))


def means_no_value(cells: Cells) -> Mask:
    return matches(cells, _NO_VALUE)


def spread(count: int, most: int) -> Ints:
    """Up to `most` positions from all over `count` items, always the same ones, in order."""
    if count <= most:
        return np.arange(count)
    # Even steps would fall in with periodic data.
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def filled_sample(cells: pa.ChunkedArray, rows: Ints) -> pa.Array:
    """The filled cells among `rows`, or from the whole column if it is mostly empty."""
    sample = few_rows(cells, rows)
    if sample.nbytes > len(rows) * _SAMPLE_LETTERS:
        sample = pc.utf8_slice_codeunits(sample, 0, _SAMPLE_LETTERS)
    sample = trimmed(sample).drop_null()
    if len(sample) < len(rows) // 10 and len(rows) < len(cells):
        used = np.flatnonzero(filled(cells))
        sample = trimmed(cells.take(used[spread(len(used), len(rows))]))
    return sample


def shorten(text: str, most: int = 40) -> str:
    """A cell as a one-line message can quote it."""
    text = " ".join(text[: 4 * most].split())
    return text if len(text) <= most else text[: most - 1] + "…"


def listed(names: Sequence[str], most: int = 6) -> str:
    """The first few, for a message."""
    shown, rest = ", ".join(map(shorten, names[:most])), len(names) - most
    return tr("{names} and {count} more", names=shown, count=rest) if rest > 0 else shown


def suffix_pattern(suffixes: tuple[str, ...]) -> str:
    return rf"(?i)\.({'|'.join(suffix[1:] for suffix in suffixes)})$"


def with_plain_digits(text: pa.Array) -> pa.Array:
    """With 0 to 9 for digits, the usual spaces and signs, and no invisible marks of writing direction."""
    if pc.all(pc.string_is_ascii(text), min_count=0).as_py():
        return text
    # NFKC normalises full-width characters and no-break spaces, but would also make 10² into 102.
    text = pc.replace_substring_regex(text, r"(\p{Nd})(⁻?\p{No})", r"\1^\2")
    text = pc.replace_substring_regex(pc.utf8_normalize(text, "NFKC"), r"\p{Cf}", "")
    for mark, plain in _MARKS.items():
        text = pc.replace_substring(text, mark, plain)
    while len(found := pc.extract_regex(text, _OTHER_DIGIT).drop_null()):
        digit = found[0]["digit"].as_py()
        # Unicode keeps each script's ten digits together and in order.
        zero = ord(digit) - unicodedata.decimal(digit, 0)
        for value in range(10):
            text = pc.replace_substring(text, chr(zero + value), str(value))
    return pc.utf8_trim_whitespace(text)
