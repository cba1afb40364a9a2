import os
import stat
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from alapp.core.places import cache_folder
from alapp.features.cache.vectors import VectorCache, files_holding

WIDTH = 6
SOURCE = Path("first")


def vectors_of(keys):
    return (np.asarray(keys)[:, None] % 997 + np.arange(WIDTH)).astype(np.float16)


def save(keys, source=SOURCE, recipe="recipe"):
    VectorCache(recipe, WIDTH, source).append(np.array(keys, np.uint64), vectors_of(keys))


def found(keys, source=SOURCE, recipe="recipe"):
    """The keys that come back, each checked against its vector."""
    keys = np.array(keys, np.uint64)
    into, hit = VectorCache(recipe, WIDTH, source).read(keys)
    assert np.array_equal(into[hit], vectors_of(keys[hit]))
    assert not into[~hit].any()
    return keys[hit].tolist()


def stored(suffix):
    return next(cache_folder().rglob(f"*{suffix}"))


def test_vectors_are_found_by_content_from_any_source_but_not_by_another_recipe():
    keys = np.random.default_rng(0).permutation(5000).tolist()
    save(keys[:3000])
    save(keys[3000:4000], Path("second"))
    assert found(range(5000), Path("third")) == sorted(keys[:4000])
    assert found([keys[0], keys[0]]) == [keys[0], keys[0]]
    assert found(keys, recipe="newer") == []


@pytest.mark.parametrize("suffix", [".keys", ".vectors"])
def test_a_write_cut_short_loses_only_its_own_row(suffix):
    save([1, 2, 3])
    os.truncate(stored(suffix), stored(suffix).stat().st_size - 3)
    assert found([1, 2]) == [1, 2]
    assert found([3]) == []
    save([3, 4])
    assert found([1, 2, 3, 4]) == [1, 2, 3, 4]


def test_a_zeroed_row_is_refused_and_can_be_saved_again():
    save([1, 2])
    with stored(".vectors").open("r+b") as file:
        file.write(bytes(2 * WIDTH))
    assert found([1, 2]) == [2]
    save([1])
    assert found([1, 2]) == [1, 2]


def test_files_deleted_while_in_use_do_no_harm():
    save([1, 2])
    cache = VectorCache("recipe", WIDTH, SOURCE)
    stored(".vectors").unlink()
    assert not cache.read(np.array([1], np.uint64))[1].any()
    cache.append(np.array([5], np.uint64), vectors_of([5]))
    assert found([1, 2, 5]) == [5]


def test_two_processes_save_side_by_side():
    script = """
import sys
from pathlib import Path
import numpy as np
from alapp.features.cache.vectors import VectorCache
cache = VectorCache("recipe", 6, Path("first"))
print(flush=True)
sys.stdin.read()
for key in range(int(sys.argv[1]), 600, 2):
    cache.append(np.array([key], np.uint64), (key + np.arange(6))[None])
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, start], **pipes) for start in "01"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0, 0]
    assert found(range(600)) == list(range(600))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_the_user_can_read_it():
    save([1])
    for path in (stored(".keys"), stored(".vectors"), stored(".keys").parent):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0


def test_traces_include_what_another_source_saved_of_the_same_content():
    save([1], Path("moved from"))
    save([2], Path("unrelated"))
    for path in files_holding(SOURCE, np.array([1], np.uint64)):
        path.unlink()
    assert found([1, 2]) == [2]
