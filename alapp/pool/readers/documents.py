"""Text files that each hold one document."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, Problem, ReadOptions
from alapp.core.text import tr
from alapp.pool.limits import MAX_CELL_BYTES, check_size
from alapp.pool.readers.lines import TEXT_COLUMN
from alapp.pool.tables.decoding import encoding_notes, opened_text, refuse_binary
from alapp.pool.tables.raw_table import Collector, Extent, Preset, RawTable

FILE_COLUMN = "file"
_FILES_PREVIEWED = 200


def read_documents(paths: Sequence[Path], options: ReadOptions, collector: Collector) -> RawTable:
    """`collector` is for their folder, or for the only one. A file that cannot be read stops no other."""
    source, notes, encodings = collector.path, list[Problem](), list[str]()
    folder = source if source.is_dir() else source.parent
    is_nested = any(path.parent != folder for path in paths)
    if collector.extent is Extent.START and len(paths) > _FILES_PREVIEWED:
        paths, collector.complete = paths[:_FILES_PREVIEWED], False

    def rows() -> Iterator[list[str]]:
        for done, path in enumerate(paths):
            collector.progress.report(tr("Reading {file}", file=source.name), done, len(paths))
            name = path.relative_to(folder).as_posix()
            try:
                with opened_text(path, options.encoding, Extent.ALL) as text:
                    refuse_binary(path, data := text.lines(0, MAX_CELL_BYTES))
                check_size(path, cell=text.size)
            except AlappError as error:
                notes.append(Problem(name, str(error)))
                continue
            if not (document := data.decode().replace("\r\n", "\n").strip()):
                notes.append(Problem(name, tr("It is empty.")))
                continue
            if text.encoding not in encodings:
                encodings.append(text.encoding)
                notes.extend(encoding_notes(path, text, options))
            yield [name, document, *[name.partition("/")[0] if "/" in name else ""] * is_nested]

    # Documents are long, so few of them make a chunk.
    collector.add_rows(rows(), len(paths), width=1000)
    return RawTable(
        [FILE_COLUMN, TEXT_COLUMN, *["folder"] * is_nested],
        collector.columns(),
        layout=Layout(next(iter(encodings), None), text_files="documents"),
        notes=tuple(notes),
        # Subfolders are often the classes, which the model must not be told.
        presets={0: Preset("id"), 1: Preset("text"), 2: Preset("category", learned=False)},
    )
