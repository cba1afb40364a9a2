"""The report's table of PRISMA counts."""

from alapp.core.text import tr
from alapp.export.report import Block, Table
from alapp.project.screening.flow import Flow


def flow_blocks(flow: Flow) -> list[Block]:
    """The rows follow the boxes of the PRISMA 2020 flow diagram."""
    rows: list[tuple[str, int]] = []
    parts: set[int] = set()

    def add(title: str, count: int, *split: tuple[str, int]) -> None:
        parts.update(range(len(rows) + 1, len(rows) + 1 + len(split)))
        rows.extend([(title, count), *split])

    add(tr("Records identified"), flow.identified, *(flow.sources if flow.sources[1:] else ()))
    add(tr("Duplicate records removed"), flow.duplicates)
    add(tr("Records marked as ineligible by automation tools (not read)"), flow.not_read)
    if flow.left_to_read:
        add(tr("Records still to be read"), flow.left_to_read)
    add(tr("Records screened"), flow.screened)
    reasons = list(flow.reasons.items())
    if reasons and (without := flow.excluded - sum(flow.reasons.values())):
        reasons.append((tr("No reason recorded or agreed"), without))
    add(tr("Records excluded"), flow.excluded, *reasons)
    if flow.undecided:
        add(tr("Records awaiting a decision (skipped, or in conflict)"), flow.undecided)
    add(tr("Records included (reports to be sought for retrieval)"), flow.included)
    cells = [(title, f"{count:,}") for title, count in rows]
    return [Table(cells, (tr("PRISMA 2020"), tr("Records")), indented=frozenset(parts))]
