"""Undo and redo, each with a word on what it did."""

from alapp.core.events import Step
from alapp.core.text import tr, trn
from alapp.ui.session.live import LiveProject


def undo(live: LiveProject) -> Step | None:
    """Returns the step that was taken back."""
    step = live.project.answers.to_undo
    if step is None or not live.attempt(live.project.undo):
        return None
    live.announced.emit(tr("Undone: {what}", what=_described(step)))
    return step


def redo(live: LiveProject) -> None:
    if (step := live.project.answers.to_redo) is not None and live.attempt(live.project.redo):
        live.announced.emit(tr("Redone: {what}", what=_described(step)))


def _described(step: Step) -> str:
    if step.action == "add":
        return tr("adding data")
    if not step.items:
        return tr("a change to the classes")
    return {
        "label": trn("{count} answer", "{count} answers", len(step.items)),
        "skip": trn("{count} skip", "{count} skips", len(step.items)),
        "note": tr("a note"),
        "flag": tr("a flag"),
    }.get(step.action) or trn("a change to {count} item", "a change to {count} items", len(step.items))
