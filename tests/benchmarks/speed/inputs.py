"""Made-up tables, texts and pictures. Each comes from a seed, and is kept once it has been written."""

import io
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from tests.benchmarks.speed.processes import apart

_HIDDEN = 12
_SCENES = 200
_PER_FOLDER = 5_000


def kept(path, write, *arguments):
    """`write(draft, *arguments)` runs apart, and only if `path` is not there yet."""
    if not path.exists():
        draft = path.with_name(f"draft-{os.getpid()}-{path.name}")
        apart(write, draft, *arguments)
        draft.rename(path)
    return path


def folder():
    return Path(os.environ["SPEED_INPUTS"])


@dataclass(frozen=True)
class Input:
    """`numbers` has 16 columns. `mixed` adds an id, a date and two categories, one of them not ASCII.

    `bursts` are `pictures` with a time, in runs of four.
    """

    kind: str
    size: int
    class_count: int = 10
    pixels: tuple[int, int] = (320, 240)

    @property
    def classes(self):
        return [f"class {number:02}" for number in range(self.class_count)]

    @cached_property
    def truth(self):
        """Each item's class. The commonest is about three times as common as the rarest."""
        shares = np.linspace(3, 1, self.class_count)
        return np.random.default_rng(0).choice(self.class_count, self.size, p=shares / shares.sum())

    @property
    def has_pictures(self):
        return self.kind in ("pictures", "bursts")

    @property
    def name(self):
        return f"{self.kind}-{self.size}-{self.class_count}"

    @property
    def source(self):
        if self.has_pictures:
            return kept(folder() / f"{self.name}-{self.pixels[0]}", _write_pictures, self)
        return kept(folder() / f"{self.name}.csv", _write_table, self)

    def answers(self, count, seed=0):
        """True class names for items drawn at random."""
        items, names = np.random.default_rng(seed).choice(self.size, count, replace=False), self.classes
        return {item: names[self.truth[item]] for item in items.tolist()}

    def vectors(self, width, part=slice(None)):
        """Overlapping classes, each of three clouds, mixed into `width` correlated and noisy columns."""
        shared, rng = np.random.default_rng(1), np.random.default_rng([2, part.start or 0])
        centres = shared.standard_normal((self.class_count, 3, _HIDDEN), np.float32)
        truth = self.truth[part]
        hidden = 1.3 * centres[truth, rng.integers(3, size=len(truth))]
        hidden += rng.standard_normal(hidden.shape, np.float32)
        mixed = hidden @ shared.standard_normal((_HIDDEN, width), np.float32) / np.float32(_HIDDEN**0.5)
        return mixed + rng.random(mixed.shape, np.float32) - 0.5


def _write_table(path, pool):
    import pyarrow as pa
    from pyarrow import csv

    rng = np.random.default_rng(3)
    if pool.kind == "texts":
        columns = {"message": _messages(pool, rng)}
    else:
        columns = {f"x{at}": column for at, column in enumerate(pool.vectors(16).astype(float).round(4).T)}
    if pool.kind == "mixed":
        columns = {
            "part_id": np.char.add("P", rng.permutation(pool.size).astype(str)),
            "made": np.datetime64("2020-01-01") + rng.integers(1500, size=pool.size),
            "site": rng.choice(["Zürich", "Leeds", "São Paulo", "Kraków", "苏州"], pool.size),
            "line": np.char.add("line ", rng.integers(40, size=pool.size).astype(str)),
            **columns,
        }
    csv.write_csv(pa.table(columns), path, csv.WriteOptions(quoting_style="none"))


def _messages(pool, rng):
    """Five to forty words each: common English ones, and invented ones of which each class favours some."""
    common = "the of and to in is that for it with was on not at this from have".split()  # noqa: SIM905
    syllables = [first + second for first in "bcdfglmnprstv" for second in "aeiou"]
    rare = ["".join(rng.choice(syllables, rng.integers(2, 5))) for _ in range(5_000)]
    lengths = rng.integers(5, 41, pool.size)
    topics = np.repeat(pool.truth, lengths) * rng.integers(2, size=lengths.sum())
    picks = (rng.zipf(1.3, len(topics)) + 400 * topics) % len(rare)
    words = np.where(
        rng.random(len(picks)) < 0.45,
        np.array(common, object)[rng.integers(len(common), size=len(picks))],
        np.array(rare, object)[picks],
    )
    return [" ".join(message) for message in np.split(words, lengths.cumsum()[:-1])]


def _write_pictures(path, pool):
    """A few scenes are drawn, and each file is one of them with a comment of its own, so none is a copy."""
    per_class = max(1, min(_SCENES, pool.size // 4) // pool.class_count)
    scenes = [
        [_scene(pool.pixels, label, take) for take in range(per_class)] for label in range(pool.class_count)
    ]
    timed = pool.kind == "bursts"
    for item, label in enumerate(pool.truth.tolist()):
        target = path / f"batch{item // _PER_FOLDER:02}" / f"IMG_{item:06}.jpg"
        if not item % _PER_FOLDER:
            target.parent.mkdir(parents=True)
        content = scenes[label][item % per_class].replace(b"number 000000", b"number %06d" % item, 1)
        target.write_bytes(content[:2] + _time_segment(item) + content[2:] if timed else content)


def _time_segment(item):
    """A JPEG's EXIF segment."""
    from PIL import Image
    from PIL.ExifTags import IFD, Base

    tags, time = Image.Exif(), np.datetime64("2024-05-01T00:00:00") + 600 * (item // 4) + item % 4
    tags[Base.Model] = "T1"
    tags.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = f"{time.item():%Y:%m:%d %H:%M:%S}"
    return b"\xff\xe1" + (len(data := tags.tobytes()) + 2).to_bytes(2) + data


def _scene(size, label, take):
    """A JPEG of coloured blotches whose grain follows the class, under fine noise such as a sensor adds."""
    from PIL import Image

    rng = np.random.default_rng([4, label, take])
    coarse = rng.integers(256, size=(3 + 2 * label, 4 + 2 * label, 3), dtype=np.uint8)
    blotches = Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC)
    noise = Image.fromarray(rng.integers(256, size=(size[1], size[0], 3), dtype=np.uint8))
    Image.blend(blotches, noise, 0.06).save(file := io.BytesIO(), "JPEG", quality=80, comment="number 000000")
    return file.getvalue()
