import numpy as np

from alapp.core.sources import ReadOptions
from alapp.pool.reading import read_source
from alapp.pool.sync.sharing import match, subset
from alapp.pool.sync.updating import rescan
from tests.pool.painted import hashed, paint


def test_a_share_holds_only_its_items_and_shown_columns(sheet):
    pool = read_source(sheet("x,secret 1,p 1,q 2,r 3,s"), ReadOptions(ignore=("secret",)))
    share = subset(pool, np.array([1, 3]))
    assert (share.keys.to_pylist(), share.cells.to_pydict()) == (["2", "4"], {"x": ["1", "3"]})
    assert match(pool, share).tolist() == [1, 3]
    assert rescan(share).pool.cells == share.cells


def test_matching_goes_by_content(pictures, sheet, tmp_path):
    ours, theirs = (
        read_source(sheet("x,y 1,a 2,b 3,c")),
        read_source(sheet("y,x c,3 z,9 a,1.0 k,7", "theirs.csv")),
    )
    assert match(ours, theirs).tolist() == [2, -1, 0, -1]
    other = hashed(read_source(paint(tmp_path / "other", a=3, b=99, z=1)))
    assert match(pictures, other).tolist() == [2, -1, 0]
    assert rescan(subset(pictures, np.array([2]))).pool.keys.to_pylist() == ["c.bmp"]
