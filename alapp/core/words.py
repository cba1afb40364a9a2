"""What counts as a word, in scripts with spaces and without."""

import re
import unicodedata
from collections.abc import Iterable

# Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han. They put no spaces between words.
_UNSPACED = (
    "\u0e01-\u0e4e\u0e81-\u0ecd\u0f40-\u0fbc\u1000-\u103f\u1780-\u17d3\u3041-\u30fa\u30fc"
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
)
# Python's \w leaves out accents and vowel signs that are characters of their own.
_SIGNS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0981-\u0df3"
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[{_SIGNS}])"
_ARROW_EDGE = rf"[^\pL\pN\pM]|[{_UNSPACED}]"
_GAP = "[\\s\u00a0\u2009\u202f\u3000]+"
# A number such as 0.05 is one word.
_RUNS = re.compile(rf"(\d+(?:[.,]\d+)+|{_LETTER}+)|([{_UNSPACED}]+)")


def spellings(text: str) -> list[str]:
    """A Chinese input method may type full-width digits and letters, and macOS decomposes accents."""
    return list(dict.fromkeys([text, *(unicodedata.normalize(form, text) for form in ("NFKC", "NFD"))]))


def is_unspaced(text: str) -> bool:
    return re.match(f"[{_UNSPACED}]", text) is not None


def words_in(text: str) -> list[str]:
    """Each word once, as it is first spelled. Without spaces, each pair of characters stands for a word."""
    found: dict[str, str] = {}
    for word, run in _RUNS.findall(text):
        for each in [word] if word else [run[at : at + 2] for at in range(max(1, len(run) - 1))]:
            found.setdefault(each.lower(), each)
    return list(found.values())


def whole_words(terms: Iterable[str], *, for_arrow: bool = False) -> str:
    """A pattern for these words and phrases. A `*` at either end of a word stands for the rest of it.

    Arrow's patterns cannot look around, so theirs take in the character on either side.
    """
    if for_arrow:
        before, after, rest = f"(?:^|{_ARROW_EDGE})", f"(?:$|{_ARROW_EDGE})", r"[\pL\pN\pM]*"
    else:
        before, after, rest = f"(?<!{_LETTER})", f"(?!{_LETTER})", f"{_LETTER}*"

    def word(text: str) -> str:
        if not (stem := text.strip("*")):
            return re.escape(text)
        opens, goes_on = (text[at] == "*" and not is_unspaced(stem[at]) for at in (0, -1))
        return rest * opens + re.escape(stem) + rest * goes_on

    patterns: dict[bool, list[str]] = {True: [], False: []}
    for term in sorted((each for typed in terms for each in spellings(typed.strip())), key=len, reverse=True):
        if stem := term.strip("*"):
            starts, ends = (re.match(_LETTER, stem[at]) is not None for at in (0, -1))
            patterns[starts].append(_GAP.join(map(word, term.split())) + after * ends)
    # One test of the word's start serves all the terms, which is many times faster for a long list.
    return "|".join(f"{before * starts}(?:{'|'.join(each)})" for starts, each in patterns.items() if each)


def finder(terms: Iterable[str], parts: Iterable[str] = ()) -> re.Pattern[str] | None:
    """Finds `terms` as `whole_words` does, and `parts` anywhere, in any case. `None` if there are neither."""
    anywhere = sorted((each for part in parts for each in spellings(part)), key=len, reverse=True)
    pattern = "|".join(filter(None, [whole_words(terms), *map(re.escape, anywhere)]))
    return re.compile(pattern, re.IGNORECASE) if pattern else None
