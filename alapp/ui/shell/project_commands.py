"""The commands of an open project, in the order of the menus."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from alapp.core.text import tr, tr_later
from alapp.core.values import FIRST_LABEL_SET
from alapp.project.project import Project
from alapp.project.screening.decisions import REASONS
from alapp.ui.base import preferences
from alapp.ui.base.commands import Command, fill_menu
from alapp.ui.browse.view import BROWSE_COMMANDS
from alapp.ui.classes.editor import ClassEditor
from alapp.ui.classes.groups import GroupsDialog
from alapp.ui.classes.label_sets import NewLabelSetDialog
from alapp.ui.exporting.accuracy import show_accuracy
from alapp.ui.exporting.models import save_model
from alapp.ui.exporting.reuse import ReuseDialog
from alapp.ui.goals.costs_dialog import CostsDialog
from alapp.ui.goals.goal_dialog import GoalDialog, show_certificate
from alapp.ui.grid.view import GRID_COMMANDS
from alapp.ui.importing.groups import change_groups
from alapp.ui.importing.labels import import_labels
from alapp.ui.importing.reports import show_unreadable
from alapp.ui.importing.updates import ColumnsDialog, add_data, choose_page, relink, rescan
from alapp.ui.importing.vectors import VectorsDialog
from alapp.ui.items.kinds import kind_of
from alapp.ui.label.view import ITEM_COMMANDS, LABEL_COMMANDS, PICTURE_COMMANDS, LabelView
from alapp.ui.map.view import MAP_COMMANDS
from alapp.ui.methods.compare import compare_strategies
from alapp.ui.methods.stream import StreamDialog
from alapp.ui.review.view import REVIEW_COMMANDS
from alapp.ui.screening.duplicates import review_duplicates
from alapp.ui.screening.reasons import ReasonsDialog
from alapp.ui.session import undoing
from alapp.ui.session.current_item import asks_every_set
from alapp.ui.session.live import LiveProject
from alapp.ui.shell.project_page import ProjectPage
from alapp.ui.shell.status_bar import ask_person
from alapp.ui.shell.views import VIEWS
from alapp.ui.shell.window_commands import HELP, LEAVING, OPENING
from alapp.ui.team.second_opinion import SecondOpinionDialog
from alapp.ui.team.split import SplitDialog
from alapp.ui.widgets.dialogs import Dialog

type Group = tuple[Command[ProjectPage], ...]


def _dialog(
    title: str,
    show: Callable[[LiveProject, QWidget], object],
    *keys: str,
    when: Callable[[Project], object] = lambda _: True,
) -> Command[ProjectPage]:
    """`show` is a dialog's class, or a function that runs dialogs of its own."""

    def run(page: ProjectPage) -> None:
        if isinstance(dialog := show(page.live, page), Dialog):
            dialog.run()

    return Command(title, run, keys, lambda page: bool(when(page.live.project)))


def _tab(title: str, index: int) -> Command[ProjectPage]:
    return Command(
        title,
        lambda page: page.tabs.setCurrentIndex(index),
        (f"Ctrl+{index + 1}",),
        checked=lambda page: page.tabs.currentIndex() == index,
    )


def _in_label_view(commands: Iterable[Command[LabelView]]) -> Group:
    def lifted(command: Command[LabelView]) -> Command[ProjectPage]:
        return Command(
            command.title,
            lambda page: command.run(page.label),
            command.keys,
            lambda page: page.is_labeling and command.enabled(page.label),
        )

    return tuple(map(lifted, commands))


FILE: tuple[Group, ...] = (
    (
        Command(tr_later("Export…"), ProjectPage.export, ("Ctrl+E",)),
        _dialog(tr_later("Use the model on new data…"), ReuseDialog),
        Command(tr_later("Save the model…"), lambda page: save_model(page.live, page)),
    ),
    (Command(tr_later("Remove local traces…"), ProjectPage.remove_traces),),
)
EDIT: tuple[Group, ...] = (
    (
        Command(
            tr_later("Undo"),
            ProjectPage.undo,
            ("Ctrl+Z",),
            lambda page: page.live.project.answers.to_undo is not None,
        ),
        Command(
            tr_later("Redo"),
            lambda page: undoing.redo(page.live),
            ("Ctrl+Y", "Ctrl+Shift+Z"),
            lambda page: page.live.project.answers.to_redo is not None,
        ),
    ),
    (
        Command(tr_later("Search…"), ProjectPage.search, ("Ctrl+F",)),
        _dialog(tr_later("Edit classes…"), ClassEditor, "Ctrl+K"),
        _dialog(tr_later("Find classes from clusters…"), GroupsDialog),
    ),
)
DATA: tuple[Group, ...] = (
    (
        _dialog(tr_later("Add data…"), add_data),
        _dialog(tr_later("Import labels…"), import_labels),
        _dialog(
            tr_later("Find duplicate records…"),
            review_duplicates,
            when=lambda project: project.duplicates.applies,
        ),
    ),
    (
        _dialog(tr_later("Look for changes"), rescan, "F5"),
        _dialog(tr_later("Find the data…"), relink),
        _dialog(tr_later("Problems with the data…"), show_unreadable),
    ),
    (
        _dialog(tr_later("Columns…"), ColumnsDialog, when=lambda project: project.data.pool.has_table),
        _dialog(tr_later("Groups…"), change_groups),
        _dialog(
            tr_later("Page to learn from…"),
            choose_page,
            when=lambda project: kind_of(project.items).has_picture,
        ),
        Command(tr_later("Pretrained models…"), lambda page: page.encoders.offer()),
        _dialog(tr_later("Your own vectors…"), VectorsDialog),
    ),
)
VIEW: tuple[Group, ...] = (
    tuple(_tab(title, index) for index, title in enumerate(VIEWS.values())),
    (
        Command(
            tr_later("Charts"),
            lambda page: page.label.toggle_charts(),
            ("Ctrl+Shift+C",),
            checked=lambda page: not page.label.side.isHidden(),
        ),
        Command(tr_later("Next tab of charts"), lambda page: page.label.side.turn(), ("Ctrl+I",)),
        Command(
            tr_later("Class guide"),
            lambda page: page.label.guide.toggle(),
            ("Ctrl+Shift+G",),
            checked=lambda page: page.label.guide.wanted,
        ),
    ),
)
QUESTIONS: tuple[Group, ...] = (
    (
        Command(tr_later("Choose how to ask…"), lambda page: page.strategy.showPopup(), ("Ctrl+Shift+A",)),
        _dialog(tr_later("Stream mode…"), StreamDialog, when=lambda project: project.name == FIRST_LABEL_SET),
        _dialog(tr_later("Estimate the accuracy…"), show_accuracy),
        _dialog(tr_later("Compare strategies…"), compare_strategies),
    ),
    (
        _dialog(tr_later("Add a label set…"), NewLabelSetDialog),
        _dialog(
            tr_later("Record exclusion reasons…"),
            ReasonsDialog,
            when=lambda project: REASONS not in project.label_sets and project.screening.relevant,
        ),
        Command(
            tr_later("Remove this label set…"),
            ProjectPage.remove_label_set,
            enabled=lambda page: page.live.project.name != FIRST_LABEL_SET,
        ),
        Command(
            tr_later("Ask every label set for each item"),
            lambda _: preferences.remember("label-sets", "one" if asks_every_set() else ""),
            enabled=lambda page: len(page.live.project.label_sets) > 1,
            checked=lambda _: asks_every_set(),
        ),
    ),
    (
        _dialog(tr_later("Goal…"), GoalDialog, "Ctrl+G"),
        _dialog(tr_later("Costs and budget…"), CostsDialog),
        _dialog(
            tr_later("Certificate…"), show_certificate, when=lambda project: project.goals.has_certificates
        ),
    ),
)
TEAM: tuple[Group, ...] = (
    (_dialog(tr_later("Who is labeling…"), ask_person),),
    (
        _dialog(tr_later("Split the work…"), SplitDialog),
        _dialog(tr_later("Ask for a second opinion…"), SecondOpinionDialog),
        Command(tr_later("Merge a colleague's work…"), ProjectPage.merge),
    ),
)
MENUS = {
    tr_later("&Edit"): EDIT,
    tr_later("&View"): VIEW,
    tr_later("&Questions"): QUESTIONS,
    tr_later("&Data"): DATA,
    tr_later("&Team"): TEAM,
}
WINDOW_COMMANDS: tuple[Command[Any], ...] = (
    *OPENING,
    *(command for groups in (FILE, *MENUS.values()) for group in groups for command in group),
    *LEAVING,
    *HELP,
)
"""Every command whose keys work in all views."""
VIEW_COMMANDS: dict[str, tuple[Command[Any], ...]] = {
    tr_later("Label"): LABEL_COMMANDS,
    tr_later("Grid"): GRID_COMMANDS,
    tr_later("Map"): MAP_COMMANDS,
    tr_later("Browse"): BROWSE_COMMANDS,
    tr_later("Review"): REVIEW_COMMANDS,
}


def make_menus(page: ProjectPage, file_menu: QMenu) -> list[QMenu]:
    """Adds to the File menu, and returns the menus that follow it."""
    made = [QMenu(tr(title), page) for title in MENUS]
    for menu, groups in zip((file_menu, *made), (FILE, *MENUS.values()), strict=True):
        for group in groups:
            fill_menu(menu, group, page)
    item_menu = QMenu(tr("&Item"), page)
    fill_menu(item_menu, _in_label_view(ITEM_COMMANDS), page, bind_keys=False)
    if kind_of(page.live.project.items).has_picture:
        # In one list they would not fit a small screen.
        item_menu.addSeparator()
        fill_menu(item_menu.addMenu(tr("Picture")), _in_label_view(PICTURE_COMMANDS), page, bind_keys=False)
    return [*made[:2], item_menu, *made[2:]]
