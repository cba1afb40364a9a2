"""Asks before many answers at once go over the budget."""

from PySide6.QtWidgets import QWidget

from alapp.core.text import tr
from alapp.ui.base import plain
from alapp.ui.session.live import LiveProject


def may_spend(live: LiveProject, parent: QWidget, items: list[int]) -> bool:
    if live.project.costs.affordable(items) == len(items):
        return True
    return plain.confirm(parent, tr("These answers go over the budget. Save them anyway?"), tr("Save"))
