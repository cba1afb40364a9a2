"""Projects whose source was read in another way than a rescan reads it."""

from dataclasses import replace

import pytest

from alapp.core.sources import ASIDE_KINDS, ReadOptions
from alapp.pool.reading import read_source
from alapp.pool.saving import pack
from alapp.pool.sync.updating import append, rescan
from tests.pool import staff_books
from tests.pool.older import migrated

BODY = "".join(f"{n + 0.5},{3 * n},{40 - n}\n" for n in range(9))


def as_format_1(pool):
    description, tables = pack(pool)
    del description["aside"]
    for batch in description["imports"]:
        for name in ("put_back", "stored_values", "text_files"):
            del batch["options"][name]
        batch["options"]["header_row"] = None
        del batch["folder_columns"], batch["lists_pictures"]
    return migrated(description, tables, pool.source.parent)


@pytest.mark.parametrize(
    ("text", "header_row"),
    [
        ("Left,Left,Right\nx,y,x\n" + BODY, 1),
        ("Left,,Right\nx,y,x\n" + BODY, 2),
        ("a,b,c\nmm,g,s\n" + BODY + "40.5,108,324\n", 1),
        ("Left,Left,Right\nx,y,x\n" + BODY, 0),
    ],
)
def test_keys_survive_a_header_that_is_read_otherwise(saved, text, header_row):
    old = as_format_1(read_source(saved(text), ReadOptions(header_row=header_row, put_back=ASIDE_KINDS[1:])))
    update = rescan(old)
    assert (update.changes.added, update.changes.changed) == ((), ())
    assert update.changes.missing == (() if header_row else ("1",))
    assert (update.pool.keys, update.pool.cells) == (old.keys, old.cells)
    assert rescan(update.pool).pool is update.pool


def test_an_id_column_is_found_under_its_new_name(saved):
    old = read_source(saved("no,size,mass\n" + BODY), ReadOptions(id_column="no"))
    saved("number,size,mass\n" + BODY + "77,1,2\n")
    update = rescan(old)
    assert (update.changes.added, update.changes.missing) == (("77",), ())
    assert (update.pool.columns[0].name, update.pool.columns[0].header) == ("no", "number")


def test_next_weeks_file_joins_columns_that_were_named_otherwise(saved):
    text = "Left,,Right\nx,y,x\n" + BODY
    old = as_format_1(replace(read_source(saved(text), ReadOptions(header_row=2)), aside={}))
    pool = append(old, saved(text.replace(".5", ".25"), name="next.csv")).pool
    assert (pool.cells.column_names, pool.cells["x"][-1].as_py()) == (["x", "y", "x (2)"], "8.25")


def test_a_workbook_that_was_imported_by_its_stored_values_keeps_them(tmp_path):
    options = ReadOptions(stored_values=True, put_back=ASIDE_KINDS)
    old = as_format_1(read_source(staff_books.xlsx(tmp_path / "staff.xlsx"), options))
    assert rescan(old).pool is old
