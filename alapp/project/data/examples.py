"""Example pools, written from the data that comes with scikit-learn."""

import csv
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from alapp.core.places import data_folder
from alapp.core.text import tr_later

_DIGIT_SIDE = 128
_FULL_INK = 16
_EDGE_INK = 0.42
_EDGE_STEEPNESS = 2.2


@dataclass(frozen=True)
class Example:
    """Pass `title` and `summary` to `tr` to show them."""

    name: str
    title: str
    summary: str
    classes: tuple[str, ...]
    _write: Callable[[Path], None]

    def source(self) -> Path:
        """The example's folder or table, written the first time that it is wanted."""
        path = data_folder() / "examples" / self.name
        if not path.exists():
            draft = path.with_name(f"draft-{self.name}")
            shutil.rmtree(draft, ignore_errors=True)
            draft.parent.mkdir(exist_ok=True)
            self._write(draft)
            draft.rename(path)
        return path


def _write_digits(folder: Path) -> None:
    import numpy as np
    from PIL import Image
    from sklearn.datasets import load_digits

    folder.mkdir()
    digits = load_digits().images
    # Shuffled, since the data set cycles through the digits in order.
    for number, ink in enumerate(np.random.default_rng(0).permutation(digits), 1):
        small = Image.fromarray(np.pad(ink / _FULL_INK, 1).astype(np.float32))
        blurred = np.asarray(small.resize((_DIGIT_SIDE, _DIGIT_SIDE), Image.Resampling.LANCZOS))
        # Eight pixels across only blur when enlarged. A steep edge makes a pen stroke of them.
        paper = np.clip(0.5 - _EDGE_STEEPNESS * (blurred - _EDGE_INK), 0, 1)
        Image.fromarray((255 * paper).astype(np.uint8)).save(folder / f"{number:04}.png", compress_level=1)


def _write_irises(path: Path) -> None:
    import numpy as np
    from sklearn.datasets import load_iris

    irises = load_iris()
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [irises.feature_names, *np.random.default_rng(0).permutation(irises.data).tolist()]
        )


EXAMPLES = (
    Example(
        "digits",
        tr_later("Handwritten digits"),
        tr_later("1,797 small pictures of the digits 0 to 9, from E. Alpaydin and C. Kaynak."),
        tuple("0123456789"),
        _write_digits,
    ),
    Example(
        "irises.csv",
        tr_later("Iris flowers"),
        tr_later(
            "150 flowers measured by E. Anderson. Setosa has petals under 2 cm long, "
            "virginica mostly over 5 cm, and versicolor lies between."
        ),
        ("setosa", "versicolor", "virginica"),
        _write_irises,
    ),
)
