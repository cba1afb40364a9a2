"""Finds records that stand for the same publication, by DOI and by title."""

import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.pool.pool import Pool
from alapp.pool.records import doi_of, record_columns

type Match = Literal["doi", "title", "similar title"]

_ROWS_AT_ONCE = 1_000
_NEIGHBOURS = 5
_MOST_TYPOS = 2
_SHORTEST_MISSPELLED = 5
_FEWEST_TELLING_WORDS = 3
_MARKUP = re.compile(r"</?[a-zA-Z][\w:]*(?:\s+[\w:-]+=[^<>]*)?/?>|\\[a-zA-Z]+(?=\{)")
# Each Chinese or Japanese character counts as a word. Signs tell C from C++, and CD4+ from CD4.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+|[+#]")
_NUMERAL = re.compile(r".*\d.*|[ivxl]+")
_NOTICE = re.compile(r"errat|corrigend|correction|retract")
# A title made of these alone heads many different pieces.
_GENERIC = frozenset(
    re.findall(
        r"\w+",
        "a abstract abstracts acknowledgement an and announcement article articles author authors available "
        "book books chief comment commentary comments conference contents correction correspondence "
        "corrigendum editor editorial editors errata erratum for foreword from guest highlights in index "
        "introduction issue letter letters message news no not note notice of on preface proceedings reply "
        "response retraction review reviews s section special table the this title to untitled",
    )
)


class Pair(NamedTuple):
    first: int
    second: int
    match: Match
    sure: bool
    """Otherwise only a person can tell."""


@dataclass(frozen=True, slots=True)
class _Record:
    item: int
    words: tuple[str, ...]
    title: str
    """The words with nothing between them, so that hyphens and spaces make no difference."""
    doi: str
    abstract: str
    authors: str
    year: str


def find_duplicates(pool: Pool, progress: Progress) -> list[Pair]:
    """A group of n records gives n - 1 pairs. No two records with different DOIs are ever joined."""
    records = list(_records(pool, progress))
    leaders, dois = dict[int, int](), {record.item: record.doi for record in records}

    def leader(item: int) -> int:
        while item in leaders:
            item = leaders[item]
        return item

    pairs = []
    for pair in sorted([*_by_doi(records), *_by_title(records, progress)], key=lambda each: not each.sure):
        one, other = sorted((leader(pair.first), leader(pair.second)))
        if one != other and not (dois[one] and dois[other] and dois[one] != dois[other]):
            leaders[other], dois[one] = one, dois[one] or dois[other]
            pairs.append(pair)
    return sorted(pairs)


def _records(pool: Pool, progress: Progress) -> Iterator[_Record]:
    if not (columns := record_columns(pool)):
        return
    table, order = pool.cells.select(list(columns.values())).rename_columns(list(columns)), pool.order
    for start in range(0, len(table), _ROWS_AT_ONCE):
        progress.report(tr("Looking for duplicates"), start, len(order))
        for item, row in enumerate(table.slice(start, _ROWS_AT_ONCE).to_pylist(), start):
            if pool.present[item]:
                words = _words(row["title"] or "")
                rest = (row.get(part) or "" for part in ("abstract", "authors", "year"))
                yield _Record(item, words, "".join(words), doi_of(row).lower(), *rest)


def _words(text: str) -> tuple[str, ...]:
    text = _MARKUP.sub("", html.unescape(text)).replace("&", " and ").casefold()
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKD", text)))
    return tuple(_WORD.findall(text))


@cache
def _plain(letter: str) -> str:
    """Without accents, and with Greek letters spelled out, as MEDLINE has them."""
    name = unicodedata.name(letter, "")
    if found := re.fullmatch(r"(?:GREEK|LATIN) SMALL LETTER (?:FINAL |DOTLESS )?(\w+)(?: WITH .*)?", name):
        return found[1].lower()
    return "" if unicodedata.combining(letter) else letter


def _by_doi(records: list[_Record]) -> Iterator[Pair]:
    groups = defaultdict(list)
    for record in records:
        if record.doi:
            groups[record.doi].append(record)
    for group in groups.values():
        for at, record in enumerate(group[1:], 1):
            earlier = group[max(0, at - _NEIGHBOURS) : at]
            if (alike := next((each for each in earlier if _titles_fit(each, record)), None)) is not None:
                yield Pair(alike.item, record.item, "doi", True)
            # It may be a translated title. Many titles under one DOI are a volume of conference abstracts.
            elif len(group) <= _NEIGHBOURS:
                yield Pair(group[0].item, record.item, "doi", False)


def _titles_fit(one: _Record, other: _Record) -> bool:
    """For records with the same DOI, where one database may have added a subtitle."""
    if not one.title or not other.title or one.title == other.title or _has_typos(one.words, other.words):
        return True
    shorter, longer = sorted((set(one.words), set(other.words)), key=len)
    return shorter <= longer and not any(_NUMERAL.fullmatch(w) or _NOTICE.match(w) for w in longer - shorter)


def _by_title(records: list[_Record], progress: Progress) -> Iterator[Pair]:
    """Compares neighbours in alphabetical order, and then in that of the reversed titles, for early typos."""
    titled = [record for record in records if record.title]
    for direction in (1, -1):
        titled.sort(key=lambda record: (record.title[::direction], record.abstract[:40]))
        for at, record in enumerate(titled):
            if not at % _ROWS_AT_ONCE:
                progress.report(tr("Comparing titles"), at, len(titled))
            for other in reversed(titled[max(0, at - _NEIGHBOURS) : at]):
                is_same = other.title == record.title
                is_candidate = direction == 1 if is_same else _has_typos(other.words, record.words)
                if is_candidate and (pair := _judged(other, record)):
                    yield pair


def _judged(one: _Record, other: _Record) -> Pair | None:
    if one.doi and other.doi:
        return None
    years = [int(found[0]) for each in (one, other) if (found := re.search(r"\d{4}", each.year))]
    # A paper is often online in the year before it is printed.
    if years and max(years) - min(years) > 1:
        return None
    authors, abstracts = _overlap(one.authors, other.authors), _overlap(one.abstract, other.abstract)
    is_same, is_backed = one.title == other.title, abstracts is not None and abstracts >= 0.8
    is_telling = sum(word not in _GENERIC for word in one.words) >= _FEWEST_TELLING_WORDS
    # A short "abstract" may only say that there is none.
    if not is_telling and not (is_backed and min(len(one.abstract), len(other.abstract)) > 100):
        return None
    is_doubtful = authors == 0 or (abstracts is not None and abstracts < 0.5)
    if is_doubtful and not is_same:
        return None
    sure = not is_doubtful and (is_same or is_backed)
    first, second = sorted((one.item, other.item))
    return Pair(first, second, "title" if is_same else "similar title", sure)


def _overlap(one: str, other: str) -> float | None:
    """The share of the shorter text's words that the other has. Initials do not count."""
    if one == other:
        return 1.0 if one else None
    ones, others = ({w for w in _words(text) if len(w) > 1 or not w.isascii()} for text in (one, other))
    return len(ones & others) / min(len(ones), len(others)) if ones and others else None


def _has_typos(ones: tuple[str, ...], others: tuple[str, ...]) -> bool:
    if len(ones) != len(others):
        return False
    typos = 0
    for one, other in zip(ones, others, strict=True):
        if one != other:
            typos += 1
            if typos > _MOST_TYPOS or not _is_typo(one, other):
                return False
    return True


def _is_typo(one: str, other: str) -> bool:
    """One letter more, fewer or changed, or two that have changed places."""
    if abs(len(one) - len(other)) > 1 or max(len(one), len(other)) < _SHORTEST_MISSPELLED:
        return False
    start = next((at for at, letter in enumerate(one) if letter != other[at : at + 1]), len(one))
    a, b = one[start:], other[start:]
    is_near = a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
    return is_near and not (_NUMERAL.fullmatch(one) or _NUMERAL.fullmatch(other))
