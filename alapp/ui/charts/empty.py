"""What a chart says while the model has nothing for it."""

from alapp.core.text import tr
from alapp.ui.session.live import LiveProject


def needs_model(live: LiveProject) -> str:
    if not live.project.snapshot.can_learn:
        return tr("Appears once two classes have an answer.")
    return tr("The model is still learning.")


def why_no_opinion(live: LiveProject, item: int | None) -> str:
    """The sentence for a chart about one item that has nothing to show."""
    if item is None:
        return tr("No item is open.")
    if live.project.model.is_hidden(item):
        return tr("Hidden during the audit, so that it cannot sway your answer.")
    if not live.project.model.exists:
        return needs_model(live)
    return tr("This item has not been analysed yet.")
