"""Listing a folder's files. Only a few that have no suffix are opened."""

import math
import os
import re
import stat
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.errors import SourceUnavailable
from alapp.core.files import HAS_CLOUD_FILES, at_any_length, is_only_in_cloud, resolved
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.sources import DOCUMENT_SUFFIXES, TABLE_SUFFIXES, Problem
from alapp.core.text import tr, trn
from alapp.jobs.parallel import parallel_map
from alapp.jobs.progress import Progress
from alapp.pool.item_index import Batch
from alapp.pool.pictures import dicom_files
from alapp.pool.values.cells import Cells, matches, suffix_pattern, trimmed, whole

# Left by operating systems, file servers, archivers and office programs.
_HIDDEN_STARTS = (".", "~$")
_SYSTEM_NAMES = {
    "thumbs.db",
    "desktop.ini",
    "__macosx",
    "@eadir",
    "$recycle.bin",
    "system volume information",
}
ABSOLUTE = r"^([A-Za-z]:)?[/\\]"
_READ_SUFFIXES = {"", *PICTURE_SUFFIXES, *TABLE_SUFFIXES, *DOCUMENT_SUFFIXES}
_MOST_DIGITS = 6
_REPORT_EVERY = 2000
_PADDED_AT_ONCE = 10_000
# Some file systems do not date their folders, and some only to two seconds.
_TRUSTED_NS = 120 * 10**9
_COARSEST_CLOCK_NS = 2 * 10**9


@dataclass(frozen=True)
class FolderListing:
    """`paths` are relative, with `/`, in natural order. `closed` are subfolders that could not be listed."""

    paths: pa.Array
    problems: tuple[Problem, ...]
    closed: tuple[str, ...]
    modified_ns: Mapping[Path, int]
    """When each folder last gained or lost a file."""
    dicom: pa.Array
    """Those of `paths` that count as ending in `.dcm`, though they have no suffix."""
    download: str = ""
    """Tells how much reading the files would download from the cloud, if anything. Also among `problems`."""

    def ending_in(self, suffixes: tuple[str, ...]) -> pa.Array:
        fits = matches(self.paths, suffix_pattern(suffixes))
        if ".dcm" in suffixes and len(self.dicom):
            fits |= np.asarray(pc.is_in(self.paths, self.dicom))
        return self.paths.filter(fits)


class Lister:
    """As `list_files`, but a folder that was just previewed, and has not changed, is not listed again."""

    def __init__(self) -> None:
        self._last: tuple[Path, int, FolderListing] | None = None

    def __call__(self, root: Path, progress: Progress) -> FolderListing:
        now = time.time_ns()
        if self._last is not None and self._last[0] == root and _still_holds(*self._last[1:], now):
            return self._last[2]
        listing = list_files(root, progress)
        self._last = root, now, listing
        return listing


def _still_holds(made_ns: int, listing: FolderListing, now_ns: int) -> bool:
    if listing.closed or now_ns - made_ns > _TRUSTED_NS:
        return False
    with suppress(OSError):
        return all(
            folder.stat().st_mtime_ns == modified_ns < made_ns - _COARSEST_CLOCK_NS
            for folder, modified_ns in listing.modified_ns.items()
        )
    return False


def list_files(root: Path, progress: Progress) -> FolderListing:
    """Every visible file under `root`. An OSError about `root` itself passes through."""
    paths: list[str] = []
    problems: list[Problem] = []
    closed: list[str] = []
    modified_ns: dict[Path, int] = {}
    in_cloud: dict[str, int] = {}
    seen = {path.resolve() for path in root.resolve().parents}
    # Links wait until the real folders are done, so a file that both lead to keeps its real path.
    folders, links = deque([""]), deque[str]()
    while folders or links:
        prefix = (folders or links).popleft()
        if (real := resolved(at_any_length(root / prefix))) in seen:
            continue
        seen.add(real)
        try:
            modified_ns[real] = real.stat().st_mtime_ns
            with os.scandir(real) as entries:
                for count, entry in enumerate(entries):
                    if not count % _REPORT_EVERY:
                        progress.report(tr("Looking for files"), len(paths))
                    if _is_hidden(entry):
                        continue
                    path = prefix + entry.name
                    if not path.isascii() and (legible := path.encode(errors="replace").decode()) != path:
                        problems.append(Problem(legible, tr("Its name is not valid text. Rename it.")))
                    elif entry.is_symlink():
                        _follow(root, path, paths, links)
                    elif entry.is_file():
                        paths.append(path)
                        if HAS_CLOUD_FILES and (size := _bytes_to_download(entry)):
                            in_cloud[path] = size
                    elif entry.is_dir():
                        folders.append(path + "/")
        except OSError as error:
            if not prefix:
                raise
            closed.append(prefix)
            problems.append(Problem(prefix, tr("The folder cannot be opened: {why}.", why=error.strerror)))
    ordered = _in_natural_order(pa.array(paths, pa.string()))
    if download := download_notice(in_cloud):
        problems.append(Problem(min(in_cloud), download))
    dicom = dicom_files.without_suffix(root, ordered)
    return FolderListing(ordered, tuple(problems), tuple(closed), modified_ns, dicom, download)


def _bytes_to_download(entry: os.DirEntry[str]) -> int:
    with suppress(OSError):
        if is_only_in_cloud(status := entry.stat()) and Path(entry.name).suffix.lower() in _READ_SUFFIXES:
            return status.st_size
    return 0


def download_notice(sizes: Mapping[str, int]) -> str:
    if not sizes:
        return ""
    return trn(
        "{count} file ({size} MB) is only in the cloud, as with OneDrive or iCloud. Reading it downloads it.",
        "{count} files ({size} MB) are only in the cloud, as with OneDrive or iCloud. "
        "Reading them downloads them.",
        len(sizes),
        size=f"{math.ceil(sum(sizes.values()) / 1e6):,}",
    )


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith(_HIDDEN_STARTS) or entry.name.lower() in _SYSTEM_NAMES:
        return True
    return os.name == "nt" and bool(
        getattr(entry.stat(follow_symlinks=False), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    )


def _follow(root: Path, link: str, paths: list[str], folders: deque[str]) -> None:
    # Both tests are false for a link that is broken or leads to itself.
    if (root / link).is_file():
        paths.append(link)
    elif (root / link).is_dir():
        folders.append(link + "/")


def _in_natural_order(paths: pa.Array) -> pa.Array:
    """`2.png` before `10.png`, in any case. Padding the digits lets Arrow sort 100,000 names at once."""
    parts = (paths[start : start + _PADDED_AT_ONCE] for start in range(0, len(paths), _PADDED_AT_ONCE))
    padded = whole(pa.chunked_array(parallel_map(_padded, parts), pa.string()))
    ranking = [("padded", "ascending"), ("path", "ascending")]
    return paths.take(pc.sort_indices(pa.table({"padded": padded, "path": paths}), ranking))


def _padded(paths: pa.Array) -> pa.Array:
    padded = pc.replace_substring_regex(pc.utf8_lower(paths), r"\d+", "0" * 20 + r"\0")
    return pc.replace_substring_regex(padded, r"0*(\d{20,})", r"\1")


def is_reachable(source: Path) -> bool:
    """An empty folder is not: that is how a mount point looks once its share has disconnected."""
    try:
        if source.is_file():
            return True
        with os.scandir(source) as entries:
            return any(not _is_hidden(entry) for entry in entries)
    except OSError:
        return False


def unavailable(source: Path) -> SourceUnavailable:
    return SourceUnavailable(
        tr("{path} cannot be reached. Reconnect its drive, or say where it has moved to.", path=source)
    )


def named_paths(cells: pa.Table, image_column: str, batch: Batch) -> Cells:
    """The picture that each row names, with the folders that other columns give."""
    paths = cells[image_column]
    for name in reversed(batch.folder_columns):
        folders = pc.replace_substring_regex(trimmed(cells[name]), r"[/\\]+$", "")
        paths = pc.coalesce(pc.binary_join_element_wise(folders, trimmed(paths), "/"), paths)
    return paths


def picture_path(batch: Batch, cell: str) -> Path:
    """The file that a table's cell names. Tables written on Windows use backslashes."""
    folder = batch.source if batch.source.is_dir() else batch.source.parent
    path = cell.strip().replace("\\", "/")
    is_absolute = re.match(ABSOLUTE, path)
    # Merely looking at //host/share would make Windows sign in to a host that the table chose.
    if path.startswith("//") and not path.casefold().startswith(folder.anchor.replace("\\", "/").casefold()):
        path = path.lstrip("/")
    start = folder / batch.picture_folder
    *parts, name = path.split("/")
    if not (is_absolute or any(map(str.isdecimal, parts))) or is_folder(start / path.removesuffix(name)):
        return start / path
    found = _by_its_end(start, parts) if is_absolute else _with_zeros(start, parts)
    return start / path if found is None else found / name


def is_folder(path: Path) -> bool:
    """It is false, too, for a name that is too long or may not be looked at."""
    return os.path.isdir(path)  # noqa: PTH112


def _by_its_end(start: Path, parts: list[str]) -> Path | None:
    """Another computer's folder: what follows the name of `start`, or else the longest end that is there."""
    own = Path(os.path.normpath(start)).name
    after = max((at + 1 for at, part in enumerate(parts) if part == own), default=0)
    ends = (start.joinpath(*parts[at:]) for at in range(1, after or len(parts)))
    return next(filter(is_folder, ends), start.joinpath(*parts[after:]) if after else None)


def _with_zeros(start: Path, parts: list[str]) -> Path:
    """A spreadsheet turns the folder name 01 into the number 1."""
    for part in parts:
        padded = (start / part.zfill(width) for width in range(len(part), _MOST_DIGITS + 1))
        start = next(filter(is_folder, padded), start / part) if part.isdecimal() else start / part
    return start
