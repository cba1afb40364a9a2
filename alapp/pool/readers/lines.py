"""A text file with one text on each line."""

import re
from itertools import islice

from alapp.core.errors import AlappError
from alapp.core.sources import Layout, ReadOptions
from alapp.core.text import tr
from alapp.pool.tables.decoding import encoding_notes, opened_text, refuse_binary
from alapp.pool.tables.raw_table import Collector, RawTable

TEXT_COLUMN = "text"
_UNREAD_REFERENCES = {
    "EndNote": rb"\s*%0 \w[^\r\n]*[\r\n]+%[A-Z0-9] ",
    "RefWorks": rb"\s*RT \w[^\r\n]*[\r\n]+([A-Z][A-Z0-9] [^\r\n]*[\r\n]+)*?(A1|T1) ",
    "BibTeX": rb"\s*(%[^\r\n]*[\r\n]\s*)*@[A-Za-z]+\{[^\s,]*,\s*\w+\s*=",
}


def read_lines(options: ReadOptions, collector: Collector) -> RawTable:
    """Every line is an item, unless the user has chosen a header row."""
    path, skipped = collector.path, max(0, options.header_row or 0)
    with opened_text(path, options.encoding, collector.extent) as text:
        refuse_binary(path, text.lines(0, 0))
        for name, start in _UNREAD_REFERENCES.items():
            if options.text_files != "lines" and re.match(start, text.lines(0, 1 << 12)):
                raise AlappError(
                    tr(
                        "{file} holds references in {format} format. Export them as RIS.",
                        file=path.name,
                        format=name,
                    )
                )

        *title, header = [line.decode() for line in islice(text.each_line(), skipped)] or [TEXT_COLUMN]
        about = text.size * 100 // max(1, sum(map(len, text.lines(0, 1 << 16).splitlines(True)[:100])))
        lines = (line.decode() for line in islice(text.each_line(), skipped, None))
        collector.add_rows(([line] for line in lines if line.strip()), about, 1)
    return RawTable(
        [header],
        collector.columns(),
        layout=Layout(text.encoding, header_row=skipped, text_files="lines"),
        notes=encoding_notes(path, text, options),
        title=[[line] for line in title],
    )
