"""From a path to an open project. Whatever is open stays so until the new one has loaded."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

import alapp
from alapp.core.errors import AlappError, Cancelled, ProjectDamaged
from alapp.core.pictures import PICTURE_SUFFIXES
from alapp.core.places import projects_folder
from alapp.core.text import tr
from alapp.jobs.progress import Progress
from alapp.kept.names import MODEL_SUFFIX, names_a_model
from alapp.project.data.examples import Example
from alapp.ui.base import application, plain, preferences
from alapp.ui.base.preferences import PROJECT_SUFFIX, make_projects_folder
from alapp.ui.base.tasks import wait_for
from alapp.ui.widgets.files import ask_for_folder, ask_for_table

if TYPE_CHECKING:
    from alapp.project.project import Project
    from alapp.ui.shell.project_page import ProjectPage


class Opener(QObject):
    recent_changed = Signal()

    def __init__(self, window: QWidget, show_project: Callable[[Project], ProjectPage]) -> None:
        super().__init__(window)
        self.open_path: Path | None = None
        self._show_project = show_project
        self._window = window

    def choose_folder(self) -> None:
        self._open_chosen(ask_for_folder(self._window, tr("Open a folder"), preferences.last_folder()))

    def choose_table(self) -> None:
        self._open_chosen(ask_for_table(self._window, tr("Open a table"), preferences.last_folder()))

    def choose_project(self) -> None:
        folder = next((project.parent for project in preferences.recent_projects()), projects_folder())
        kinds = f"{tr('alapp projects')} (*{PROJECT_SUFFIX})"
        if name := QFileDialog.getOpenFileName(self._window, tr("Open a project"), str(folder), kinds)[0]:
            self.open(Path(name))

    def choose_model(self) -> None:
        folder = next(
            (project.parent for project in preferences.recent_projects()), preferences.last_folder()
        )
        kinds = tr("Models ({patterns})", patterns=f"*{MODEL_SUFFIX}")
        if name := QFileDialog.getOpenFileName(self._window, tr("Use a saved model"), str(folder), kinds)[0]:
            self._attempt(lambda: self._use_model(Path(name)))

    def open(self, path: Path) -> None:
        """A project, a saved model, a folder or a table. A single picture stands for its folder."""
        path, suffix = path.resolve(), path.suffix.lower()
        if suffix == PROJECT_SUFFIX and not path.is_dir():
            self._attempt(lambda: self._open_project(path))
        elif names_a_model(path) and not path.is_dir():
            self._attempt(lambda: self._use_model(path))
        else:
            self._attempt(
                lambda: self._import(path.parent if suffix in PICTURE_SUFFIXES and path.is_file() else path)
            )

    def open_example(self, example: Example) -> None:
        def open_it() -> None:
            source = self._wait(tr("Preparing the example"), lambda _: example.source())
            # Exports go beside the project, where the user has to be able to find them.
            path = make_projects_folder() / f"{source.stem}-example{PROJECT_SUFFIX}"
            if path.exists():
                self._open_project(path)
                return
            project = self._wait(
                tr("Preparing the example"),
                lambda progress: alapp.Project.create(
                    path, source, classes=example.classes, progress=progress
                ),
            )
            self._show(project).notices.introduce(tr(example.summary))

        self._attempt(open_it)

    def _open_chosen(self, path: Path | None) -> None:
        if path is not None:
            preferences.remember("folder", str(path.parent))
            self.open(path)

    def _open_project(self, path: Path) -> None:
        if path == self.open_path:
            return
        if not path.exists() and path in preferences.recent_projects():
            question = tr("{path} has been moved or deleted, or its drive is not connected.", path=path)
            if plain.confirm(self._window, question, tr("Remove from the list")):
                preferences.forget_recent(path)
                self.recent_changed.emit()
            return
        try:
            project = self._load(path)
        except ProjectDamaged as damage:
            if damage.backup is None:
                raise
            project = self._restore(path, damage.backup)
        self._show(project)

    def _load(self, path: Path) -> Project:
        title = tr("Opening {name}", name=path.name)
        return self._wait(title, lambda progress: alapp.Project.open(path, progress=progress))

    def _restore(self, path: Path, backup: Path) -> Project:
        from alapp.project.data.traces import restore_backup

        made = QDateTime.fromSecsSinceEpoch(int(backup.stat().st_mtime))
        question = tr(
            "{name} is damaged. There is a sound backup from {time}.\n\n"
            "Answers given after that are not in the backup. The damaged file is kept, under another name.",
            name=path.name,
            time=QLocale().toString(made, QLocale.FormatType.ShortFormat),
        )
        if not plain.confirm(self._window, question, tr("Use the backup")):
            raise Cancelled
        self._wait(tr("Restoring the backup"), lambda _: restore_backup(path, backup))
        return self._load(path)

    def _use_model(self, path: Path) -> None:
        model = self._wait(tr("Opening {name}", name=path.name), lambda _: alapp.load_model(path))
        from alapp.ui.exporting.models import KeptModelDialog

        KeptModelDialog(model, path, self._window).run()

    def _import(self, source: Path) -> None:
        self._wait(tr("Starting"), lambda _: None)
        from alapp.ui.importing.dialog import import_source

        if (project := import_source(source, self._window)) is not None:
            self._show(project)

    def _show(self, project: Project) -> ProjectPage:
        self._wait(tr("Opening {name}", name=project.path.name), lambda _: project.warm_up(just_opened=True))
        return self._show_project(project)

    def _wait[T](self, title: str, job: Callable[[Progress], T]) -> T:
        """Waits for the imports first: two threads that import the same libraries can trip each other."""
        imports = application.warm_up()

        def await_imports(progress: Progress) -> None:
            imports.result()
            progress.check()

        if not imports.done():
            wait_for(self._window, title, await_imports)
        imports.result()
        from alapp.ui.charts.plot import prime

        prime()
        return wait_for(self._window, title, job)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Cancelled:
            return
        except AlappError as error:
            plain.show_error(self._window, str(error))
