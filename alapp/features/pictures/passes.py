"""Pictures to vectors, in a seeded random order, so that any prefix is a fair sample."""

import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import Path

import numpy as np

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.features.cache.stored_vectors import StoredBlock, StoredVectors
from alapp.features.cache.vectors import Keys, VectorCache, content_key, content_keys
from alapp.features.encoders.catalogue import PICTURES
from alapp.features.encoders.runtime import EncoderBroken, Run, load_graph
from alapp.features.passes import Passes, RawVectors
from alapp.features.pictures.describers import (
    BUILT_IN,
    CLOSE_LOOK,
    FULL_SIDE,
    LARGER_LOOK,
    QUICK_SIDE,
    Describer,
    Look,
    pretrained,
)
from alapp.features.threads import in_parallel, while_reporting
from alapp.jobs.progress import Progress
from alapp.pool.pictures.decoding import UnreadablePicture, decode, identify
from alapp.pool.pool import Pool

_PROBED = 16
_WORTH_A_QUICK_PASS = 200
_FIRST_SNAPSHOT_SECONDS = 0.7
_SNAPSHOT_GROWTH = 1.5
_WORK_PER_SNAPSHOT = 5
_FRESH_KEPT_IN_MEMORY = 2_000
# A script waits for the further passes, which would take days on a larger pool.
MOST_FOR_FURTHER_LOOKS = 50_000
_LARGE_SIDE = 600
# So few take seconds. Features without the further looks would only be swapped in and out again.
_NOT_WORTH_GOING_AHEAD = 20


def picture_passes(pool: Pool, seed: int, files: dict[int, FileFact], progress: Progress) -> Passes:
    """Adds to `files` what it learns about each file. Read each pass's blocks before asking for the next."""
    order = shuffled(pool, seed)
    title, start = tr("Analysing the pictures"), partial(_Pass, pool, order, files, progress)
    try:
        run = (
            while_reporting(partial(load_graph, folder), progress, title)
            if (folder := PICTURES.locate())
            else None
        )
        notice = tr(
            "The pretrained picture model is not installed, so alapp goes by colour and texture "
            "and needs more labels."
        )
    except EncoderBroken:
        run = None
        notice = tr(
            "The pretrained picture model does not load, so alapp goes by colour and texture. "
            "Install it again."
        )
    with closing(start(pretrained(run, FULL_SIDE), "") if run else start(BUILT_IN, notice)) as full:
        if run is None:
            yield from full.run(title)
            yield replace(full.blocks(), final=True)
        else:
            with closing(start(pretrained(run, QUICK_SIDE), "")) as quick:
                probes = while_reporting(partial(_probe, pool, order[:_PROBED], dict(files)), progress, title)
                left, quick_left = full.share_left(probes), quick.share_left(probes)
                # A quick picture takes about a quarter of the time of a full one.
                preview = left > 0.25 and left * len(order) > _WORTH_A_QUICK_PASS and quick_left <= 2 * left
                if preview:
                    yield from quick.run(title)
                    yield quick.blocks()
            yield from full.run(tr("Analysing the pictures in detail") if preview else title, not preview)
            quick.cache.discard()
            yield from _further(replace(full.blocks(), final=True), run, pool, order, files, progress)


def _further(
    first: RawVectors, run: Run, pool: Pool, order: Ints, files: dict[int, FileFact], progress: Progress
) -> Passes:
    """`first`, so that nothing need wait, and then with the block of each further look that applies."""
    title, looks = tr("Taking a closer look at the pictures"), []
    order = order[first.ready[order]]
    for look in while_reporting(partial(further_looks, pool, order), progress, title):
        if look.encoder is PICTURES:
            looks.append((look, run))
        elif folder := look.encoder.locate():
            with suppress(EncoderBroken):
                looks.append((look, while_reporting(partial(load_graph, folder), progress, title)))
    with ExitStack() as stack:
        raw = first
        for look, encode in looks:
            further = stack.enter_context(
                closing(_Pass(pool, order, files, progress, look.describer(encode), ""))
            )
            if further.count_left() > _NOT_WORTH_GOING_AHEAD:
                yield replace(raw, more_to_come=True)
            yield from further.run(title, snapshots=False)
            added = further.blocks()
            raw = replace(raw, vectors={**raw.vectors, **added.vectors}, ready=raw.ready & added.ready)
        yield raw


def shuffled(pool: Pool, seed: int) -> Ints:
    return np.random.default_rng(seed).permutation(np.flatnonzero(pool.present))


def further_looks(pool: Pool, readable: Ints) -> list[Look]:
    """Those that apply and are installed. `readable` is in the order of `shuffled`."""
    if not 0 < len(readable) <= MOST_FOR_FURTHER_LOOKS:
        return []
    close = [CLOSE_LOOK] if _are_large(pool, readable[:_PROBED]) else []
    return [*close, LARGER_LOOK] if LARGER_LOOK.encoder.locate() else close


def _are_large(pool: Pool, items: Ints) -> bool:
    """Whether most have detail that the full pass loses."""
    large = 0
    for item in items.tolist():
        with suppress(UnreadablePicture):
            large += max(decode(pool.image_path(item), _LARGE_SIDE, pool.image_settings).size) >= _LARGE_SIDE
    return 2 * large > len(items)


def cache_for(describer: Describer, pool: Pool) -> VectorCache:
    settings = content_key(pool.image_settings.recipe)
    return VectorCache(f"{describer.recipe}-{settings:016x}", sum(describer.blocks.values()), pool.source)


def _probe(pool: Pool, items: Ints, files: dict[int, FileFact]) -> Keys:
    digests = []
    for item in items.tolist():
        with suppress(OSError):
            digests.append((files.get(item) or identify(pool.image_path(item))).digest)
    return content_keys(digests)


class _Pass:
    """One describer over the whole pool. Only the job's own thread writes to it."""

    def __init__(
        self,
        pool: Pool,
        order: Ints,
        files: dict[int, FileFact],
        progress: Progress,
        describer: Describer,
        notice: str,
    ) -> None:
        self._pool, self._order, self._files, self._progress = pool, order, files, progress
        self._describer, self._notice = describer, notice
        width = sum(describer.blocks.values())
        self._open_cache = partial(cache_for, describer, pool)
        self.cache = self._open_cache()
        self._vectors = StoredVectors(len(pool), width)
        self._ready = np.zeros(len(pool), bool)
        self._taken: list[int] = []

    def close(self) -> None:
        self._vectors.close()

    def blocks(self) -> RawVectors:
        widths = self._describer.blocks
        parts = zip(widths, accumulate(widths.values(), initial=0), strict=False)
        vectors = {name: StoredBlock(self._vectors, start, widths[name]) for name, start in parts}
        return RawVectors(vectors, self._ready.copy(), PICTURES, self._notice)

    def share_left(self, probes: Keys) -> float:
        return 1 - int(self.cache.holds(probes).sum()) / max(1, len(probes))

    def count_left(self) -> int:
        keys = content_keys(self._files[item].digest for item in self._order.tolist())
        return int(np.count_nonzero(~self.cache.holds(keys)))

    def run(self, title: str, snapshots: bool = True) -> Passes:
        # First take from the cache what is known without opening a file.
        known = [item for item, fact in self._files.items() if self._pool.present[item] and not fact.problem]
        self._ready[known] = self._find(known, self.cache)
        waiting = self._order[~self._ready[self._order]].tolist()
        results = in_parallel(self._examine, waiting, self._progress, title, len(self._order))
        done = len(self._order) - len(waiting)
        enough = 1 if len(waiting) > min(done, _WORTH_A_QUICK_PASS) else len(self._order)
        due = time.monotonic() + _FIRST_SNAPSHOT_SECONDS
        try:
            for item, (fact, vector, fresh) in zip(waiting, results, strict=True):
                self._take(item, fact, vector, fresh)
                done += 1
                if snapshots and enough <= done < len(self._order) and (began := time.monotonic()) >= due:
                    self.cache.save()
                    yield self.blocks()
                    enough = int(done * _SNAPSHOT_GROWTH)
                    due = time.monotonic() + max(1.0, _WORK_PER_SNAPSHOT * (time.monotonic() - began))
        finally:
            self.cache.save()

    def _find(self, items: list[int], cache: VectorCache) -> Mask:
        keys = content_keys(self._files[item].digest for item in items)
        return self._vectors.find(np.array(items, np.int64), keys, cache, self._progress)

    def _take(self, item: int, fact: FileFact, vector: Floats | None, fresh: bool) -> None:
        if vector is None:
            # An unplugged drive must not mark every picture as unreadable.
            self._pool.check_reachable()
        else:
            self._vectors.in_memory[item], self._ready[item] = vector, True
            self._taken.append(item)
            if fresh:
                self.cache.add(content_key(fact.digest), vector)
        self._files[item] = fact
        if len(self._taken) >= _FRESH_KEPT_IN_MEMORY:
            self.cache.save()
            self._find(self._taken, self._open_cache())
            self._taken = []

    def _examine(self, item: int) -> tuple[FileFact, Floats | None, bool]:
        """On a worker thread: the file's facts, its vector, and whether the cache should get that."""
        path = self._pool.image_path(item)
        fact = self._files.get(item, FileFact(0, 0, ""))
        # If it cannot be opened, decoding it gives the reason.
        with suppress(OSError):
            fact = replace(fact, problem="") if is_current(fact, path) else identify(path)
            saved, found = self.cache.read(content_keys([fact.digest]))
            if found[0]:
                return fact, saved[0], False
        try:
            vector = self._describer.describe_file(path, self._pool.image_settings)
        except UnreadablePicture as error:
            return replace(fact, problem=error.reason), None, False
        # A file that changed meanwhile must not be saved under its old content.
        return replace(fact, problem=""), vector, is_current(fact, path)


def is_current(fact: FileFact, path: Path) -> bool:
    try:
        status = path.stat()
    except OSError:
        return False
    return (fact.size, fact.modified_ns) == (status.st_size, status.st_mtime_ns)
