"""One self-contained HTML page. It is built as a tree, so that no text can become markup."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from alapp.core.errors import AlappError
from alapp.core.sources import ExportResult
from alapp.core.text import tr
from alapp.export.atomic import write_whole
from alapp.export.report_curves import Curves, draw_curves

_NOTHING_FROM_OUTSIDE = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --page: #fff; --ink: #1b1f27; --muted: #5d6573; --rule: #d7dae0;
  --soft: #e1ecfc; }
@media screen and (prefers-color-scheme: dark) { :root { --page: #17191e; --ink: #e8eaee; --muted: #9ea6b4;
  --rule: #383d48; --soft: #24364f; } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); max-width: 48rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h2 { margin-top: 2.2rem; }
h2, h3 { break-after: avoid; }
h3 { font-size: 1.05rem; }
.headline { background: var(--soft); padding: 0.8rem 1rem; border-radius: 8px; font-size: 1.1rem; }
table { border-collapse: collapse; width: 100%; margin: 1rem 0; }
th, td { text-align: left; vertical-align: top; padding: 0.3rem 0.6rem;
  border-bottom: 1px solid var(--rule); }
th { font-weight: normal; }
tbody th, .facts td { overflow-wrap: anywhere; }
tbody th { min-width: 4em; }
tr { break-inside: avoid; }
caption { text-align: left; margin-bottom: 0.4rem; }
thead th, .facts th, figcaption { color: var(--muted); }
.totals > * { font-weight: bold; border-top: 2px solid var(--rule); }
.part > * { color: var(--muted); }
.part th { padding-left: 2rem; }
.facts th { width: 38%; }
.figures td, .figures thead th + th { text-align: right; font-variant-numeric: tabular-nums; }
figure { margin: 1.5rem 0; break-inside: avoid; }
@media (max-width: 36rem) { table { font-size: 0.8rem; } th, td { padding: 0.3rem; } }
svg text { fill: var(--muted); font-size: 13px; }
"""


@dataclass(frozen=True)
class Table:
    """Each row starts with its name. With a `header` the other cells are figures; without, one fact."""

    rows: Sequence[Sequence[str]]
    header: Sequence[str] = ()
    caption: str = ""
    ends_in_totals: bool = False
    indented: frozenset[int] = frozenset()
    """The rows that are parts of one above them."""


@dataclass(frozen=True)
class Points:
    title: str
    points: Sequence[str]


type Block = str | Table | Points | Curves
"""A string is a paragraph."""


@dataclass(frozen=True)
class Report:
    title: str
    headline: str
    sections: Sequence[tuple[str, Sequence[Block]]]


def export_report(report: Report, path: Path, *, protected: Sequence[Path]) -> ExportResult:
    if path.suffix.lower() not in (".html", ".htm") and os.path.lexists(path):
        raise AlappError(
            tr(
                "The report would replace {name}, which is no web page. End its name in .html.",
                name=path.name,
            )
        )
    # Each catalogue translates this into its own language's tag.
    page = Element("html", lang=tr("en"))
    head, body = SubElement(page, "head"), SubElement(page, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy", "content": _NOTHING_FROM_OUTSIDE})
    SubElement(head, "title").text = report.title
    SubElement(head, "style").text = _STYLE
    SubElement(body, "h1").text = report.title
    SubElement(body, "p", {"class": "headline"}).text = report.headline
    for heading, blocks in report.sections:
        section = SubElement(body, "section")
        SubElement(section, "h2").text = heading
        section.extend(map(_element, blocks))
    markup = "<!DOCTYPE html>\n" + tostring(page, encoding="unicode", method="html")

    def write(draft: Path) -> ExportResult:
        draft.write_text(markup, encoding="utf-8", errors="replace")
        return ExportResult(path, 0)

    return write_whole(path, protected, write)


def _element(block: Block) -> Element:
    if isinstance(block, Table):
        return _table(block)
    if isinstance(block, Points):
        return _points(block)
    if isinstance(block, Curves):
        figure = Element("figure")
        SubElement(figure, "h3").text = block.title
        figure.append(draw_curves(block))
        SubElement(figure, "figcaption").text = block.note
        return figure
    paragraph = Element("p")
    paragraph.text = block
    return paragraph


def _points(block: Points) -> Element:
    element = Element("div")
    SubElement(element, "h3").text = block.title
    listing = SubElement(element, "ul")
    for point in block.points:
        SubElement(listing, "li").text = point
    return element


def _table(table: Table) -> Element:
    element = Element("table", {"class": "figures" if table.header else "facts"})
    if table.caption:
        SubElement(element, "caption").text = table.caption
    if table.header:
        row = SubElement(SubElement(element, "thead"), "tr")
        for title in table.header:
            SubElement(row, "th", scope="col").text = title
    rows = SubElement(element, "tbody")
    for name, *cells in table.rows:
        row = SubElement(rows, "tr")
        SubElement(row, "th", scope="row").text = name
        for cell in cells:
            SubElement(row, "td").text = cell
    for at in table.indented:
        rows[at].set("class", "part")
    if table.ends_in_totals:
        rows[-1].set("class", "totals")
    return element
