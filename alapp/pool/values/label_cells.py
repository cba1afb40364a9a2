"""What a cell of a label column means: a class, no label, or several labels."""

import ast
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc

from alapp.core.text import tr, trn
from alapp.pool.values.cells import Cells, shorten, tidied
from alapp.pool.values.export_columns import exported_from

# Not “none”, “unknown” or “missing”, which are everyday classes.
_NO_LABEL = re.compile(
    r"(?i)n/?a|n\.\s?a\.?|nan|nat|null|<na>|\\N|\(blank\)|\(null\)|unlabell?ed"
    r"|#(n/a|nv|value!|ref!|name\?|div/0!|null!|num!)|[-–—]+|[.?]|\"\"|''"
)
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_BRACKETED = re.compile(r"(?s)\[(.*)\]|\{(.*)\}|c?\((\s*(?:['\"].*)?)\)")
_QUOTED_LIST = re.compile(rf"(?s)\s*(?:(?:{_QUOTED}|None|null|nan)[\s,]*)*")
# Python 2 and NumPy 2 mark each member with its type. Quoted text is matched so that it stays as it is.
_TYPED = re.compile(rf"np\.\w+\(b?({_QUOTED}|[^()]*)\)|\b[ub]({_QUOTED})|({_QUOTED})")
_REGIONS = {"EU", "EMEA", "APAC", "LATAM"}


def special_cells(names: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Among a column's distinct cells, those that are not simply a class, with the classes in each."""
    found = {name: listed for name in names if (listed := list_members(name)) is not None}
    has_lists = bool(found)
    # Bins such as [0,5] and (5,10] are classes.
    if any(re.fullmatch(r"\(.+,.+\]|\[.+,.+\)", name) for name in names):
        found = {}
    found |= {name: () for name in names if _NO_LABEL.fullmatch(name)}
    others = {name for name in names if name not in found and name != "None"}
    for name in found.keys() & {"NA", "Na", "-", "–"}:
        if _is_code_among(name, others):
            del found[name]
    # Python's word for no value stands out among classes that are not capitalised as it is.
    if "None" in names and (has_lists or (others and not any(name[0].isupper() for name in others))):
        found["None"] = ()
    return found


def _is_code_among(name: str, others: set[str]) -> bool:
    """A minus beside a plus, sodium beside elements, and North America or Namibia beside such codes."""
    if name == "Na":
        return 2 * sum(bool(re.fullmatch(r"[A-Z][a-z]?", other)) for other in others) > len(others)
    if name != "NA":
        return "+" in others
    return bool(others & _REGIONS) or sum(len(other) == 2 and other.isupper() for other in others) > 2


def list_members(name: str) -> tuple[str, ...] | None:
    """The members of a list as Python, NumPy, JSON, R or a database prints it."""
    if name in ("set()", "character(0)"):
        return ()
    if name.startswith(("[", "{", "(")):
        name = _TYPED.sub(r"\1\2\3", name)
    if not (brackets := _BRACKETED.fullmatch(name)):
        return None
    inside = "".join(filter(None, brackets.groups()))
    if _QUOTED_LIST.fullmatch(inside):
        members = [_unquoted(member) for member in re.findall(_QUOTED, inside)]
    elif re.search(r"""[][{}"]|^\s*'""", inside):
        return None
    else:
        members = re.split(r",|(?<=\d) +(?=-?\d)", inside)
    return tuple(dict.fromkeys(filter(None, map(str.strip, members))))


def _unquoted(member: str) -> str:
    if "\\" in member:
        with suppress(ValueError, SyntaxError):
            text: str = json.loads(member) if member[0] == '"' else ast.literal_eval(member)
            return text.encode().decode()
    return member[1:-1]


def plain_code(cell: str) -> str:
    """A spreadsheet or pandas may write the code `7` as `07` or `7.0`."""
    return re.sub(r"^0*(\d+)(\.0)?$", r"\1", cell)


def class_meant(cell: str, known: Mapping[str, str]) -> str:
    """`known` has the class for each name and code. A cell that is neither is a class of its own."""
    if cell in known:
        return known[cell]
    code = plain_code(cell)
    return cell if known.get(code, code) == code else known[code]


def unguarded(cells: Cells) -> pa.Array:
    """Tidied, and without the apostrophe that a CSV export sets before what looks like a formula."""
    return pc.replace_substring_regex(tidied(cells), r"^'([-=+@])", r"\1")


def counted(cells: Cells) -> Counter[str]:
    """How often each name occurs, once it is tidied."""
    names, numbers = pc.value_counts(cells).flatten()
    counts = Counter[str]()
    for name, number in zip(tidied(names).to_pylist(), numbers.to_pylist(), strict=True):
        if name:
            counts[name] += number
    return counts


def doubtful_labels(cells: pa.Table, label: str) -> Iterator[str]:
    """Sentences on the cells of a label column that did not come in as they stand, or perhaps should not."""
    answers = exported_from(cells, label)
    counts = counted(cells[label].filter(~answers) if answers.any() else cells[label])
    meant = special_cells(counts)
    yield from (reason for _, reason in no_label_reasons(meant, counts))
    if several := [name for name, classes in meant.items() if len(classes) > 1]:
        yield trn(
            "“{cell}” lists several labels. Unless an item can have more than one, its row stays unlabeled.",
            "{count} cells, such as “{cell}”, list several labels. "
            "Unless an item can have more than one, their rows stay unlabeled.",
            sum(counts[name] for name in several),
            cell=shorten(several[0]),
        )
    for name in sorted(counts.keys() & {"NA", "None"} - meant.keys()):
        yield tr("“{cell}” was taken as a class. If it means no label, empty those cells.", cell=name)


def no_label_reasons(
    meant: Mapping[str, tuple[str, ...]], counts: Mapping[str, int]
) -> Iterator[tuple[str, str]]:
    """Each mark for no label that could also be a class, with what to do if it is one."""
    for name, classes in meant.items():
        if not classes and list_members(name) is None:
            reason = trn(
                "“{cell}” was taken as no label in {count} row. If it is a class, write it as ['{cell}'].",
                "“{cell}” was taken as no label in {count} rows. If it is a class, write it as ['{cell}'].",
                counts[name],
                cell=shorten(name),
            )
            yield name, reason
