"""Where the window puts new projects, and what it calls them."""

from itertools import chain, count
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.core.places import projects_folder
from alapp.core.text import tr

PROJECT_SUFFIX = ".alapp"


def usual_path(source: Path) -> Path:
    """Where the first project on this source is put."""
    name = (source.name if source.is_dir() else source.stem) or tr("project")
    return projects_folder() / f"{name}{PROJECT_SUFFIX}"


def free_path(source: Path) -> Path:
    usual = usual_path(source)
    numbered = (usual.with_stem(f"{usual.stem} ({number})") for number in count(2))
    return next(path for path in chain([usual], numbered) if not path.exists())


def make_projects_folder() -> Path:
    folder = projects_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AlappError(
            tr("The folder {folder} cannot be created. Save the project elsewhere.", folder=folder)
        ) from error
    return folder
