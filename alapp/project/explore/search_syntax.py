"""Reads what is typed in the search box: words, "phrases", OR, NOT, brackets and `column > 500`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from alapp.core.errors import AlappError
from alapp.core.text import tr
from alapp.core.words import finder

_DEEPEST = 50
_OPERATORS = ("AND", "OR", "NOT")
_SIGNS = {"==": "=", "<>": "!=", "≠": "!=", "≥": ">=", "≤": "<=", "＞": ">", "＜": "<", "＝": "="}
_SIGN = "(?:>=|<=|!=|==|<>|[<>=≠≥≤＞＜＝])"
_QUOTE = '["“”„]'
_QUOTED = '[^"“”„]'
_BARE = r"[^\s()（）]"
# Brackets inside a word, as in f(x), are part of it.
_WORD = rf"(?:AND|OR|NOT)(?=[(（\"“])|{_BARE}+(?:[(（]{_BARE}*[)）]{_BARE}*)*"


class BadSearch(AlappError):
    """Says what to change."""


@dataclass(frozen=True)
class Term:
    text: str
    whole: bool = False
    """It was in quotes, so parts of words do not match."""


@dataclass(frozen=True)
class Comparison:
    column: str
    sign: str
    value: str


@dataclass(frozen=True)
class Not:
    part: Condition


@dataclass(frozen=True)
class Joined:
    parts: tuple[Condition, ...]
    either: bool = False


type Condition = Term | Comparison | Not | Joined
type _Token = Term | Comparison | str


def parse(text: str, columns: Sequence[str]) -> Condition:
    """NOT binds most tightly, and OR least. Plain text whose brackets do not pair is taken as it is."""
    tokens = list(_tokens(text, columns))
    if not tokens or text.strip() in _OPERATORS:
        return Joined(tuple(map(Term, text.split())))
    try:
        return _Parser(tokens).whole()
    except BadSearch:
        if all(each in ("(", ")") or (isinstance(each, Term) and not each.whole) for each in tokens):
            return Joined(tuple(map(Term, text.split())))
        raise


def wanted_words(condition: Condition) -> re.Pattern[str] | None:
    """Finds the words that make an item match, to highlight them."""
    terms = list(_terms(condition, wanted=True))
    return finder((t.text for t in terms if t.whole), (t.text for t in terms if not t.whole))


def unknown_column(text: str, columns: Sequence[str]) -> str:
    """The name in what looks like a comparison but is searched as text, such as `p < 0.05`."""
    before = ""
    for token in _tokens(text, columns):
        word = token.text if isinstance(token, Term) and not token.whole else None
        if word and (found := re.match(rf"(\w*){_SIGN}", word)) and (name := found[1] or before):
            return name
        before = token.text if isinstance(token, Term) else ""
    return ""


def _terms(condition: Condition, *, wanted: bool) -> Iterator[Term]:
    match condition:
        case Term() if wanted:
            yield condition
        case Not(part):
            yield from _terms(part, wanted=not wanted)
        case Joined(parts):
            for part in parts:
                yield from _terms(part, wanted=wanted)


def _tokens(text: str, columns: Sequence[str]) -> Iterator[_Token]:
    # Only the names that were typed, since a table can have thousands.
    typed = sorted((name for name in columns if name.lower() in text.lower()), key=len, reverse=True)
    names = "|".join(map(re.escape, typed)) or "(?!)"
    pattern = (
        r"(?P<open>[(（])|(?P<close>[)）])"
        rf"|{_QUOTE}?(?P<column>(?i:{names})){_QUOTE}?\s*(?P<sign>{_SIGN})\s*"
        rf"(?:{_QUOTE}(?P<quoted>{_QUOTED}*){_QUOTE}?|(?P<value>{_BARE}*))"
        rf"|{_QUOTE}(?P<phrase>\s*(?!\s){_QUOTED}+){_QUOTE}?"
        rf"|(?P<word>{_WORD})"
    )
    for found in re.finditer(pattern, text):
        if name := found["column"]:
            column = (
                name if name in typed else next(n for n in typed if re.fullmatch(re.escape(n), name, re.I))
            )
            if found["value"] == "":
                raise BadSearch(tr("Type a value after “{text}”.", text=found[0].strip()))
            value = found["value"] or found["quoted"].strip()
            yield Comparison(column, _SIGNS.get(found["sign"], found["sign"]), value)
        elif phrase := found["phrase"]:
            yield Term(phrase.strip(), whole=any(map(str.isalnum, phrase)))
        elif word := found["word"]:
            # People who search databases end a word's stem with a star.
            yield word if word in _OPERATORS else Term(re.sub(r"(?<=[^\W\d]{2})\*$", "", word))
        else:
            yield "(" if found["open"] else ")"


class _Parser:
    def __init__(self, tokens: list[_Token]) -> None:
        self._rest = tokens[::-1]

    def whole(self) -> Condition:
        condition = self._either(0)
        if self._rest:
            raise _unpaired()
        return condition

    def _takes(self, token: str) -> bool:
        if is_next := self._rest[-1:] == [token]:
            self._rest.pop()
        return is_next

    def _either(self, depth: int) -> Condition:
        parts = [self._all(depth)]
        while self._takes("OR"):
            parts.append(self._all(depth))
        return Joined(tuple(parts), either=True)

    def _all(self, depth: int) -> Condition:
        parts = [self._one(depth)]
        while self._rest and self._rest[-1] not in ("OR", ")"):
            self._takes("AND")
            parts.append(self._one(depth))
        return Joined(tuple(parts))

    def _one(self, depth: int) -> Condition:
        if depth > _DEEPEST:
            raise BadSearch(tr("This search has too many brackets inside each other."))
        if self._takes("NOT"):
            return Not(self._one(depth + 1))
        if self._takes("("):
            inner = self._either(depth + 1)
            if not self._takes(")"):
                raise _unpaired()
            return inner
        if not self._rest or isinstance(token := self._rest.pop(), str):
            raise BadSearch(
                tr("A word is missing beside OR, AND, NOT or a bracket. To find those, use quotes.")
            )
        return token


def _unpaired() -> BadSearch:
    return BadSearch(tr("A bracket has no partner. Add one, or put the bracket in quotes to find it."))
