"""From a pool to ever better features."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from alapp.core.learning import FeatureKind, Features
from alapp.core.sources import FileFact
from alapp.core.text import tr
from alapp.features.cache.saved_views import lasting_views
from alapp.features.columns import column_blocks
from alapp.features.encoders.catalogue import Subject
from alapp.features.passes import Passes, RawVectors
from alapp.features.pictures.passes import picture_passes
from alapp.features.text.documents import documents
from alapp.features.threads import while_reporting
from alapp.features.views import build_views
from alapp.jobs.memory import give_back
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool


@dataclass(frozen=True, eq=False)
class Analysis:
    features: Features
    files: Mapping[int, FileFact]
    """All that is known about the picture files so far."""
    encoder: str
    """The pretrained model or the built-in features in use. Empty for a table without text."""
    notice: str
    """Says why, when built-in features stand in for a pretrained model."""
    final: bool
    lacking: Subject | None = None
    """Which pretrained model to install, if there is a notice."""


def analyse(pool: Pool, seed: int, progress: Progress) -> Iterator[Analysis]:
    """Yields snapshots at growing intervals. The last is `final`, and depends only on content and seed."""
    pool.check_reachable()
    files = dict(pool.files)
    columns = column_blocks(pool, progress)
    give_back()
    texts = while_reporting(partial(documents, pool, progress), progress, tr("Analysing the texts"))
    if texts is not None:
        # Only texts need scikit-learn, which takes a second to import.
        from alapp.features.text.passes import spelling_vectors, text_passes
    kind: FeatureKind
    passes: Passes
    if pool.kind == "images":
        if texts is not None:
            columns["characters"] = spelling_vectors(texts, pool.source, progress)
        kind, passes = "images", picture_passes(pool, seed, files, progress)
    elif texts is not None:
        kind, passes = "text", text_passes(texts, pool.source, progress)
    else:
        kind, passes = "table", iter([RawVectors({}, pool.present, "", final=True)])
    for blocks in passes:
        build = partial(lasting_views, pool.source) if blocks.final else build_views
        features = build(kind, {**blocks.vectors, **columns}, blocks.ready & pool.present, seed, progress)
        yield Analysis(features, dict(files), blocks.encoder, blocks.notice, blocks.final, blocks.lacking)
        # Let go of this pass's vectors before the next pass makes its own.
        del blocks, features
