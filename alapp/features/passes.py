"""What a pass over the pool hands on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from alapp.core.arrays import Floats, Mask
from alapp.features.cache.stored_vectors import StoredBlock
from alapp.features.encoders.catalogue import Subject

type Block = Floats | StoredBlock


@dataclass(frozen=True, eq=False)
class RawVectors:
    """Raw vectors by name, with a row for each item. They may be written again once the pass resumes."""

    vectors: Mapping[str, Block]
    ready: Mask
    encoder: str
    notice: str = ""
    lacking: Subject | None = None
    final: bool = False


type Passes = Iterator[RawVectors]
