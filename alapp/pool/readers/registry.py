"""Which reader takes a file. A format has a module, an entry here, and its suffix in `core.sources`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.sources import WORKBOOK_SUFFIXES, ReadOptions
from alapp.core.text import tr
from alapp.pool.readers.delimited import is_delimited, read_delimited
from alapp.pool.readers.lines import read_lines
from alapp.pool.readers.records import read_json_lines, read_parquet
from alapp.pool.readers.references.medline import is_medline, read_medline
from alapp.pool.readers.references.ris import is_ris, read_ris
from alapp.pool.readers.references.web_of_science import is_web_of_science, read_web_of_science
from alapp.pool.readers.start import Start
from alapp.pool.readers.workbooks.reader import is_workbook, read_workbook
from alapp.pool.tables.raw_table import Collector, RawTable


@dataclass(frozen=True)
class Reader:
    read: Callable[[ReadOptions, Collector], RawTable]
    suffixes: tuple[str, ...]
    recognises: Callable[[Start], bool] = lambda start: True
    """Asked only if a later reader has the file's suffix too."""


LINES = Reader(read_lines, (".txt",))
DELIMITED = Reader(read_delimited, (".csv", ".tsv", ".tab", ".txt", ".xls"), is_delimited)
_READERS = (
    Reader(read_workbook, WORKBOOK_SUFFIXES, is_workbook),
    Reader(read_parquet, (".parquet",)),
    Reader(read_json_lines, (".jsonl", ".ndjson", ".json")),
    Reader(read_medline, (".nbib", ".medline", ".ris", ".txt"), is_medline),
    Reader(read_web_of_science, (".ciw", ".txt"), is_web_of_science),
    Reader(read_ris, (".ris", ".txt"), is_ris),
    DELIMITED,
    LINES,
)


def reader_for(path: Path, options: ReadOptions) -> Reader:
    suffix = path.suffix.lower()
    readers = [reader for reader in _READERS if suffix in reader.suffixes]
    if not readers:
        raise AlappError(
            tr(
                "{file} is not a table. Choose a CSV, TSV, Excel, ODS, Parquet, JSON Lines, RIS, MEDLINE or "
                "text file, or a folder.",
                file=path.name,
            )
        )
    start = Start(path, options)
    return next((reader for reader in readers[:-1] if reader.recognises(start)), readers[-1])
