"""What the feature cache holds about one pool, for "Remove local traces"."""

from pathlib import Path

from alapp.features.cache import content_keys, files_holding
from alapp.features.documents import documents
from alapp.pool.pool import Pool


def cached_files(pool: Pool) -> list[Path]:
    digests = [fact.digest for fact in pool.files.values()]
    texts = documents(pool)
    return files_holding(pool.source, content_keys([*digests, *(texts.distinct if texts else ())]))


def forget(pool: Pool) -> None:
    for path in cached_files(pool):
        path.unlink(missing_ok=True)
