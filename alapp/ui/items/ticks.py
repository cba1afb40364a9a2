"""Reads the tick box of a gallery's item."""

from PySide6.QtCore import Qt

from alapp.ui.widgets.tables import Index


def is_ticked(index: Index) -> bool | None:
    """For the index's whole row. `None` if it has no tick box."""
    state = index.sibling(index.row(), 0).data(Qt.ItemDataRole.CheckStateRole)
    return None if state is None else Qt.CheckState(state) == Qt.CheckState.Checked
