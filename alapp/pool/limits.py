"""The most that alapp takes in. Past these, it refuses before it runs out of memory."""

from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.text import tr

MAX_ROWS = 10_000_000
MAX_COLUMNS = 10_000
MAX_CELL_BYTES = 4_000_000
MAX_TABLE_BYTES = 2_000_000_000
MAX_PIXELS = 300_000_000


def check_size(path: Path, *, rows: int = 0, columns: int = 0, size: int = 0, cell: int = 0) -> None:
    """Refuse a table once any of its measures is known to be past the limit."""
    if rows > MAX_ROWS:
        message = tr("{file} has more than {limit:,} rows. Split it up.", file=path.name, limit=MAX_ROWS)
    elif columns > MAX_COLUMNS:
        message = tr(
            "{file} has more than {limit:,} columns. Keep those that matter.",
            file=path.name,
            limit=MAX_COLUMNS,
        )
    elif size > MAX_TABLE_BYTES:
        message = tr(
            "{file} holds more than {limit:g} GB of data. Split it up.",
            file=path.name,
            limit=MAX_TABLE_BYTES / 1e9,
        )
    elif cell > MAX_CELL_BYTES:
        message = tr(
            "{file} has a cell of more than {limit:g} MB. "
            "Shorten it, or look for a quote that is never closed.",
            file=path.name,
            limit=MAX_CELL_BYTES / 1e6,
        )
    else:
        return
    raise AlappError(message)
