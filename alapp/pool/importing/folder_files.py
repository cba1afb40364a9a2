"""Which of a folder's files make up the pool."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

import pyarrow as pa

from alapp.core.errors import AlappError
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import DOCUMENT_SUFFIXES, TABLE_SUFFIXES, Problem, ReadOptions, TextFiles
from alapp.core.text import trn
from alapp.pool.folders import FolderListing
from alapp.pool.readers.dialect import RowReader, sniff
from alapp.pool.readers.registry import DELIMITED, LINES, reader_for
from alapp.pool.tables.decoding import FileStart
from alapp.pool.values.cells import matches, spread

_FILES_JUDGED = 7
# Below this many documents for each table or picture, they are more likely notes on those.
_DOCUMENTS_PER_OTHER = 3
_ABOUT_THE_DATA = (
    r"(?i)(^|/)(read[ _-]?me|licen[cs]e|copying|citation|changelog)([._-][\w-]{2,5})?\.(txt|md)$"
)


def suffixes_read(text_files: TextFiles | None) -> tuple[str, ...]:
    by_kind = {"documents": DOCUMENT_SUFFIXES, "lines": (".txt",), "tables": (*TABLE_SUFFIXES, ".txt")}
    return by_kind.get(text_files or "none", TABLE_SUFFIXES)


def table_files(listing: FolderListing, text_files: TextFiles | None) -> pa.Array:
    return _without_read_me(listing, suffixes_read(text_files))


def what_texts_hold(folder: Path, listing: FolderListing, options: ReadOptions) -> TextFiles:
    """`none` if the folder's text files are not its data."""
    if options.text_files:
        return options.text_files
    texts = _without_read_me(listing, DOCUMENT_SUFFIXES)
    if not len(texts):
        return "none"
    pictures, tables = (len(listing.ending_in(each)) for each in (PICTURE_SUFFIXES, TABLE_SUFFIXES))
    # Pictures often come with a text file each, for their captions or boxes.
    if len(texts) <= _DOCUMENTS_PER_OTHER * pictures:
        return "none"
    sample = texts.take(spread(len(texts), _FILES_JUDGED)).to_pylist()
    shapes = Counter(_shape(folder / name, options) for name in sample)
    shape, count = shapes.most_common(1)[0]
    if shape is not None and 2 * count > len(sample):
        return "tables" if len(texts) > tables or not shape else "none"
    return "documents" if len(texts) > _DOCUMENTS_PER_OTHER * tables else "none"


def _shape(path: Path, options: ReadOptions) -> int | None:
    """The number of columns, 0 for references, and `None` for what is not a table."""
    with suppress(AlappError, OSError):
        if (reader := reader_for(path, options)) is not DELIMITED:
            return None if reader is LINES else 0
        text = FileStart(path, options).text
        return max(map(len, RowReader(text, sniff(text, options.separator, 0)[0])), default=None)
    return None


def _without_read_me(listing: FolderListing, suffixes: tuple[str, ...]) -> pa.Array:
    texts = listing.ending_in(suffixes)
    return texts.filter(~matches(texts, _ABOUT_THE_DATA))


def unread_files(listing: FolderListing, text_files: TextFiles) -> tuple[Problem, ...]:
    """A note on the tables and texts of a folder that is read as the other kind."""
    read = set(table_files(listing, text_files).to_pylist())
    others = _without_read_me(
        listing, (*TABLE_SUFFIXES, *DOCUMENT_SUFFIXES, ".pdf", ".docx", ".doc", ".odt", ".rtf")
    )
    if not (unread := [name for name in others.to_pylist() if name not in read]):
        return ()
    reason = trn(
        "It is another kind of file than the rest, and was not read.",
        "{count} files such as this are of another kind than the rest, and were not read.",
        len(unread),
    )
    return (Problem(unread[0], reason),)
