"""Writing large cache files without holding up an answer."""

import io
import os
from typing import Any

_BYTES_AT_ONCE = 1 << 21


class SyncedFile(io.FileIO):
    """Leaves no backlog for the disk, behind which the next answer would have to wait."""

    def write(self, data: Any) -> int:
        rest = memoryview(data).cast("B")
        size = len(rest)
        while rest:
            rest = rest[super().write(rest[:_BYTES_AT_ONCE]) :]
            if size > _BYTES_AT_ONCE:
                os.fsync(self.fileno())
        return size
