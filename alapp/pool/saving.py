"""A pool as plain values and tables, for the project file. This is a stored format."""

import os
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from alapp.core.pictures import ImageSettings
from alapp.core.sources import Column, FileFact, Problem, ReadOptions
from alapp.pool.item_index import Batch, ItemIndex
from alapp.pool.pool import Pool
from alapp.pool.tables.aside import Aside
from alapp.pool.values.cells import whole

# Format 1 may hold notes on odd cells, in the language of the import. `odd_values` gives the present ones.
_ODD_CELL_ENDINGS = ("The model takes it as empty.", "The model takes them as empty.", "模型将其视为空值。")


def describe(pool: Pool) -> dict[str, Any]:
    """The JSON-able part of `pack`. Changing columns or image settings changes only this."""
    return {
        "kind": pool.kind,
        "imports": [{**asdict(batch), "source": str(batch.source)} for batch in pool.imports],
        "columns": [asdict(column) for column in pool.columns],
        "image_column": pool.image_column,
        "image_settings": pool.image_settings.as_json(),
        "notes": [asdict(note) for note in pool.notes],
        "aside": {str(number): [list(row) for row in each.title] for number, each in pool.aside.items()},
    }


def pack(pool: Pool) -> tuple[dict[str, Any], dict[str, pa.Table]]:
    """Everything but `pool.files`, which is stored apart."""
    index = pool.index
    tables = {"items": pa.table({"key": index.keys, "position": index.positions, "batch": index.batches})}
    if pool.columns:
        tables["cells"] = pool.cells
    for number, aside in pool.aside.items():
        if aside.places.num_rows:
            tables[f"aside cells {number}"], tables[f"aside places {number}"] = aside.cells, aside.places
    return describe(pool), tables


def unpack(
    description: Mapping[str, Any],
    tables: Mapping[str, pa.Table],
    files: Mapping[int, FileFact],
    folder: Path,
) -> Pool:
    """A source with a relative path, as in a colleague's share, is looked for from `folder`."""
    items = tables["items"]
    imports = tuple(_batch(batch, folder) for batch in description["imports"])
    return Pool(
        kind=description["kind"],
        imports=imports,
        index=ItemIndex(whole(items["key"]), np.asarray(items["position"]), np.asarray(items["batch"])),
        columns=tuple(_column(column, imports[0].options) for column in description["columns"]),
        cells=tables.get("cells", pa.table({})),
        image_column=description["image_column"],
        image_settings=ImageSettings.from_json(description["image_settings"]),
        files=files,
        notes=tuple(
            Problem(**note) for note in description["notes"] if not note["reason"].endswith(_ODD_CELL_ENDINGS)
        ),
        aside={
            int(number): _aside(number, title, tables)
            for number, title in description.get("aside", {}).items()
        },
    )


def _aside(number: str, title: list[list[str]], tables: Mapping[str, pa.Table]) -> Aside:
    parts = (tables.get(f"aside {part} {number}") for part in ("cells", "places"))
    return Aside(tuple(map(tuple, title)), *(part for part in parts if part is not None))


def _column(saved: Mapping[str, Any], options: ReadOptions) -> Column:
    # Format 1 does not say what was once shown.
    ever_shown = saved["shown"] or saved["name"] != options.label_column
    return Column(**{"ever_shown": ever_shown, **saved})


def _batch(saved: Mapping[str, Any], folder: Path) -> Batch:
    # Format 1 holds a workbook's cells as they are stored, and took a .txt file only for a table.
    text_files = "tables" if saved["source"].lower().endswith(".txt") else None
    fields = {"stored_values": True, "text_files": text_files, **saved["options"]}
    options = ReadOptions(
        **{**fields, **{name: tuple(fields.get(name, ())) for name in ("ignore", "put_back")}}
    )
    source, folder_columns = Path(os.path.normpath(folder / saved["source"])), saved.get("folder_columns", ())
    return Batch(**{**saved, "source": source, "options": options, "folder_columns": tuple(folder_columns)})
