"""Writing a file or a folder whole or not at all, and never onto the user's data."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.text import tr


@contextmanager
def written_whole(path: Path, protected: Sequence[Path]) -> Iterator[Path]:
    """Yields where to write. What is there when the block ends without an error then takes `path`'s place.

    The yielded path's folder is private, is removed in any case, and may be used for scratch files.
    """
    try:
        target = Path(os.path.realpath(path))
        _check(target, protected)
        with tempfile.TemporaryDirectory(
            prefix=".alapp-", dir=target.parent, ignore_cleanup_errors=True
        ) as scratch:
            draft = Path(scratch) / "draft"
            yield draft
            if draft.is_dir():
                _replace_folder(draft, target)
            else:
                _replace_file(draft, target)
    except OSError as error:
        raise AlappError(
            tr(
                "{path} was not written: {why}. "
                "Close it in other programs, free some space, or choose another place.",
                path=path,
                why=os.strerror(error.errno) if error.errno else error,
            )
        ) from error


def _check(target: Path, protected: Sequence[Path]) -> None:
    for kept in (Path(os.path.realpath(path)) for path in protected):
        if _holds(kept, target) or _holds(target, kept):
            raise AlappError(
                tr(
                    "{path} would overwrite or mix with {kept}, which the project needs. "
                    "Choose another place.",
                    path=target,
                    kept=kept.name,
                )
            )
    if not target.parent.is_dir():
        raise AlappError(
            tr("There is no folder {folder}. Create it, or choose another place.", folder=target.parent)
        )


def _holds(outer: Path, inner: Path) -> bool:
    """`samefile` sees through letter case and hard links."""
    return outer.exists() and any(path.exists() and path.samefile(outer) for path in (inner, *inner.parents))


def _replace_file(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    if target.is_file():
        shutil.copymode(target, draft)
    draft.replace(target)


def _replace_folder(draft: Path, target: Path) -> None:
    earlier = draft.with_name("earlier")
    if target.is_dir():
        target.rename(earlier)
    try:
        draft.rename(target)
    except OSError:
        if earlier.exists():
            earlier.rename(target)
        raise
