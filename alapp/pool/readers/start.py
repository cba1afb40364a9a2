"""The start of a file, by which a reader tells whether it is in its format."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from alapp.core.sources import ReadOptions
from alapp.pool.tables.decoding import opened_text
from alapp.pool.tables.raw_table import Extent

_TEXT_BYTES = 1 << 18


@dataclass(frozen=True)
class Start:
    path: Path
    options: ReadOptions

    @property
    def signature(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(4)

    @cached_property
    def text(self) -> bytes:
        """Whole lines, in UTF-8."""
        with opened_text(self.path, self.options.encoding, Extent.START) as text:
            return text.lines(0, _TEXT_BYTES)
