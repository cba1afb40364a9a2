"""A text file with one text on each line."""

from itertools import islice

from alapp.core.sources import Layout, ReadOptions
from alapp.pool.decoding import encoding_notes, opened_text, refuse_binary
from alapp.pool.sheet import Collector, Sheet

TEXT_COLUMN = "text"


def read_lines(options: ReadOptions, collector: Collector) -> Sheet:
    """Every line is an item, unless the user has chosen a header row."""
    path, skipped = collector.path, max(0, options.header_row or 0)
    with opened_text(path, options.encoding, collector.extent) as text:
        refuse_binary(path, text.lines(0, 0))

        *title, header = [line.decode() for line in islice(text.each_line(), skipped)] or [TEXT_COLUMN]
        about = text.size * 100 // max(1, sum(map(len, text.lines(0, 1 << 16).splitlines(True)[:100])))
        lines = (line.decode() for line in islice(text.each_line(), skipped, None))
        collector.add_rows(([line] for line in lines if line.strip()), about, 1)
    return Sheet(
        [header],
        collector.columns(),
        layout=Layout(text.encoding, header_row=skipped, text_files="lines"),
        notes=encoding_notes(path, text, options),
        title=[[line] for line in title],
    )
