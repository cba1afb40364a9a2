"""What models and delegates share about Qt's indexes."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex


def is_ticked(index: Index) -> bool | None:
    """For the index's whole row. `None` if it has no tick box."""
    state = index.sibling(index.row(), 0).data(Qt.ItemDataRole.CheckStateRole)
    return None if state is None else Qt.CheckState(state) == Qt.CheckState.Checked
