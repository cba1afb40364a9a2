"""Keeps the grid's unconfirmed fixes in the project file, so that closing or a crash loses none."""

from collections.abc import Iterable

from alapp.project.explore.pages_draft import Draft, Group, Grouping
from alapp.project.workspace import Workspace

_SETTING = "grid_page"


def keep_fixes(workspace: Workspace, drafts: Iterable[Draft]) -> None:
    """A row is an item, the step that last decided it, its chosen class, and whether it is left out."""
    rows = [
        [item, workspace.ledger.decided_at.item(item), choices.get(item), draft.is_left_out(item)]
        for draft in drafts
        if (choices := draft.choices)
        for item in draft.items
    ]
    if rows != workspace.store.setting(_SETTING, []):
        workspace.store.set_setting(_SETTING, rows)


def kept_fixes(workspace: Workspace) -> Draft:
    """Without the items that were answered since. It has yet to be grouped."""
    ledger = workspace.ledger
    rows = [
        (item, class_id, is_out)
        for item, step, class_id, is_out in workspace.store.setting(_SETTING, [])
        if ledger.decided_at[item] == step and workspace.pool.usable[item]
    ]
    if not (choices := {item: class_id for item, class_id, _ in rows if class_id in ledger.classes.ids}):
        return Draft(())
    draft = Draft([Group(Grouping.LOOSE, tuple(dict.fromkeys(item for item, _, _ in rows)))])
    draft.choose(choices, (item for item, _, is_out in rows if is_out))
    return draft
