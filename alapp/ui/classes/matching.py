"""Finding a class by a few typed letters."""

import re
import unicodedata
from collections.abc import Sequence


def folded(text: str) -> str:
    """Also turns the full-width digits and letters of a Chinese input method into plain ones."""
    return unicodedata.normalize("NFKC", text).casefold()


def matching(names: Sequence[str], typed: str) -> list[str]:
    """The name itself, then names with a word that starts so or with such initials, then the rest.

    Names that match equally well keep their order, which may be that of their likelihood.
    """
    wanted = " ".join(_words(typed)) or folded(typed).strip()

    def distance(name: str) -> int | None:
        words = _words(name)
        text = " ".join(words)
        tests = (
            name == typed,
            text == wanted,
            text.startswith(wanted),
            f" {wanted}" in text,
            "".join(word[0] for word in words).startswith(wanted),
            wanted in text or wanted in folded(name),
        )
        return tests.index(True) if any(tests) else None

    found = {name: far for name in names if (far := distance(name) if wanted else 0) is not None}
    return sorted(found, key=found.__getitem__)


def _words(text: str) -> list[str]:
    return re.sub(r"[_/.,:;()-]", " ", folded(text)).split()
