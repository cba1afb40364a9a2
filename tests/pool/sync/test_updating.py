import os
import random
import shutil
from dataclasses import replace

import pytest

from alapp.core.errors import AlappError, SourceUnavailable
from alapp.core.sources import Changes, ReadOptions
from alapp.pool.reading import read_source
from alapp.pool.sync.updating import append, rescan, source_stamp
from tests.pool.painted import hashed, paint
from tests.samples import write_csv


def test_nothing_changed(pictures, sheet):
    for pool in (pictures, read_source(sheet("x,y 1,2 1,2 3,4"))):
        update = rescan(pool)
        assert (update.pool, update.changes) == (pool, Changes())


def test_a_moved_folder_with_a_new_first_file(pictures, tmp_path):
    moved = paint(pictures.source.rename(tmp_path / "elsewhere"), A0=9)
    with pytest.raises(SourceUnavailable):
        rescan(pictures)
    update = rescan(pictures, moved)
    assert update.changes == Changes(added=("A0.bmp",))
    assert [update.pool.image_path(item) for item in (0, 3)] == [moved / "a.bmp", moved / "A0.bmp"]


def test_the_wrong_folder_is_refused_even_with_the_same_names(pictures, tmp_path):
    with pytest.raises(AlappError, match="nothing was changed"):
        rescan(pictures, paint(tmp_path / "other", a=7, b=8, c=9))


def test_a_disconnected_share_marks_nothing_missing(pictures):
    shutil.rmtree(pictures.source)
    pictures.source.mkdir()
    for action in (pictures.check_reachable, lambda: rescan(pictures)):
        with pytest.raises(SourceUnavailable):
            action()


def test_a_replaced_picture_is_a_new_item_until_the_old_one_returns(pictures):
    paint(pictures.source, b=50)
    os.utime(pictures.image_path(1), ns=(0, pictures.files[1].modified_ns))
    update = rescan(pictures)
    assert (update.changes, update.replaced, update.pool.find("b.bmp")) == (
        Changes(changed=("b.bmp",)),
        {3: 1},
        3,
    )
    changed = hashed(update.pool)
    paint(pictures.source, b=2)
    assert rescan(changed).pool.order.tolist() == [0, 1, 2]


def test_a_picture_renamed_over_one_that_was_never_read(pictures):
    pool = replace(pictures, files={0: pictures.files[0]})
    pool.image_path(0).replace(pool.image_path(1))
    assert rescan(pool).pool.find("b.bmp") == 0


def test_added_folders_keep_their_files_apart(pictures, tmp_path):
    pool = append(pictures, paint(tmp_path / "week2", d=4)).pool
    pool = hashed(append(pool, paint(tmp_path / "week3", a=5, e=1)).pool)
    assert pool.keys.to_pylist()[3:] == ["d.bmp", "week3/a.bmp", "week3/e.bmp"]
    assert (pool.image_path(4), pool.copy_of[5]) == (tmp_path / "week3" / "a.bmp", 0)
    moved = (tmp_path / "week3").rename(tmp_path / "later")
    assert rescan(pool).pool.present.all()
    assert rescan(pool, moved).pool.image_path(4) == moved / "a.bmp"
    with pytest.raises(AlappError, match="already in the project"):
        append(pool, pictures.source)


@pytest.mark.parametrize("seed", range(8))
def test_items_follow_pictures_through_any_renaming(tmp_path, seed):
    rng, folder = random.Random(seed), tmp_path / "photos"
    pool = hashed(read_source(paint(folder, a=0)))
    item_of = {0: 0}
    for _ in range(6):
        shutil.rmtree(folder)
        shades = dict(zip(rng.sample("abcdefg", 4), rng.sample(range(7), 4), strict=True))
        paint(folder, **shades)
        pool = hashed(rescan(pool).pool)
        assert len(pool.order) == 4
        for name, shade in shades.items():
            item = pool.find(f"{name}.bmp")
            assert item_of.setdefault(shade, item) == item
        assert len(set(item_of.values())) == len(item_of)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("first", "id_column"), [("id", "id"), ("id", None), ("x", None)])
def test_items_follow_rows_through_any_editing(tmp_path, seed, first, id_column):
    rng, path = random.Random(seed), tmp_path / "sheet.csv"
    pool = read_source(
        write_csv(path, [(first, "kind"), (0, "p"), (1, "q")]), ReadOptions(id_column=id_column)
    )
    for _ in range(8):
        ids = rng.sample(range(6), 4) if id_column else rng.choices(range(4), k=4)
        rows = [{first: str(each), "kind": rng.choice("pq")} for each in ids]
        write_csv(path, [(first, "kind"), *(row.values() for row in rows)])
        before, pool = pool, rescan(pool).pool
        assert pool.cells.take(pool.order).to_pylist() == rows
        assert (pool.cells[: len(before)], pool.keys[: len(before)]) == (before.cells, before.keys)
        assert [pool.find(pool.key(item)) for item in pool.order] == pool.order.tolist()
        if id_column:
            assert pool.keys.take(pool.order).to_pylist() == list(map(str, ids))


def test_a_sorted_and_extended_sheet(sheet):
    pool = read_source(sheet("x,y 1.50,a 2,b 3,c 4,d"))
    sheet("Y;X;z e;9;new c;3; a;1,5; d;4;")
    update = rescan(pool)
    assert "further columns: z" in update.changes.problems[0].reason
    assert replace(update.changes, problems=()) == Changes(added=("5",), moved=("3", "1"), missing=("2",))
    assert update.pool.keys.take(update.pool.order).to_pylist() == ["5", "3", "1", "4"]
    assert [cell for _, cell in update.pool.row(4)] == ["9", "e", "new"]


def test_an_edited_row_takes_over_its_key_but_a_new_label_is_no_edit(sheet):
    pool = read_source(sheet("id,x,label a,1, b,2,"), ReadOptions(id_column="id", label_column="label"))
    sheet("id,x,label a,1,ok b,7,")
    update = rescan(pool)
    assert (update.changes, update.replaced) == (Changes(changed=("b",)), {2: 1})
    assert update.pool.row(0)[2][1] == "ok"


def test_a_lost_column_never_lets_rows_be_matched_by_position(sheet):
    pool = read_source(sheet("x,y 1,a 1,b 2,c"))
    sheet("x 1 2 1")
    with pytest.raises(AlappError, match="lacks the column “y”"):
        rescan(pool)
    sheet("y,z c,7 b,7 a,7")
    assert rescan(pool).pool.order.tolist() == [2, 1, 0]


def test_a_moved_table_is_found_by_its_new_folder(sheet, tmp_path):
    pool = read_source(sheet("x,y 1,2 3,4"))
    (tmp_path / "new").mkdir()
    moved = pool.source.rename(tmp_path / "new" / "sheet.csv")
    sheet("x,y 5,6", "new/unrelated.csv")
    update = rescan(pool, moved.parent)
    assert (update.pool.source, update.changes) == (moved, Changes())


def test_adding_a_subfolder_of_the_source_takes_it_in_once(pictures):
    pool = append(pictures, paint(pictures.source / "new", d=4)).pool
    assert rescan(pool).pool.keys.to_pylist() == ["a.bmp", "b.bmp", "c.bmp", "new/d.bmp"]


def test_the_wrong_table_is_refused(sheet):
    pool = read_source(sheet("x,y 1,2 3,4"))
    for action, text in ((rescan, "x,y 5,6 7,8"), (rescan, "p,q 1,2"), (append, "p,q 1,2")):
        with pytest.raises(AlappError, match=r"other\.csv"):
            action(pool, sheet(text, "other.csv"))


def test_added_rows_continue_the_numbering_or_keep_their_ids(sheet):
    first, second = sheet("id,x,y a,1,p b,2,q"), sheet("X;ID 3;b 4;c", "next.csv")
    update = append(read_source(first), second)
    assert (update.changes.added, update.pool.batch_names) == (("3", "4"), ("sheet.csv", "next.csv"))
    assert update.pool.numbers("x").tolist() == [1, 2, 3, 4]
    assert "stay empty in its new rows: y" in update.changes.problems[0].reason
    pool = append(read_source(first, ReadOptions(id_column="id")), second).pool
    assert pool.keys.to_pylist() == ["a", "b", "next.csv/b", "c"]
    assert rescan(pool).pool is pool


def test_a_replaced_picture_changes_its_row(pictures, sheet):
    pool = hashed(read_source(sheet("file,x a.bmp,1 b.bmp,2")))
    paint(pictures.source, a=77)
    assert rescan(pool).replaced == {2: 0}


def test_what_is_still_being_written_waits(pictures, sheet):
    whole = pictures.image_path(0).read_bytes()
    (pictures.source / "d.bmp").write_bytes(whole[:-30])
    stamp = source_stamp(pictures)
    assert rescan(pictures, settled_only=True).pool is pictures
    (pictures.source / "d.bmp").write_bytes(whole)
    assert source_stamp(pictures) != stamp
    assert rescan(pictures, settled_only=True).changes == Changes(added=("d.bmp",))

    table = read_source(sheet("x,y 1,2 3,4"))
    assert rescan(table, settled_only=True).changes == Changes()
    path = sheet("x,y 1,2 3,4 5,6 7,")
    assert rescan(table, settled_only=True).changes == Changes(added=("3",))
    os.utime(path, (0, 0))
    assert rescan(table, settled_only=True).changes == Changes(added=("3", "4"))


def test_a_table_that_grew_is_not_held_twice(tmp_path, monkeypatch):
    monkeypatch.setattr("alapp.pool.readers.regular.PIECE_BYTES", 100)
    source = tmp_path / "t.csv"
    source.write_text("n,m\n" + "".join(f"{row},{row % 7}.5\n" for row in range(100)))
    before = read_source(source)
    source.write_text(source.read_text() + "100,1.5\n")
    after = rescan(before).pool
    assert after.cells["n"].to_pylist() == list(map(str, range(101)))
    first_text = [pool.cells["n"].chunk(0).buffers()[2].address for pool in (before, after)]
    assert first_text[0] == first_text[1]
