"""Reading a folder or table before there is a project, for the window and the commands."""

from alapp.pool.existing import labels_in_column, labels_in_file, labels_in_folders, subfolders
from alapp.pool.folders import Lister
from alapp.pool.inspection import inspect_source, most_pages
from alapp.pool.pool import Pool
from alapp.pool.reading import read_source

__all__ = [
    "Lister",
    "Pool",
    "inspect_source",
    "labels_in_column",
    "labels_in_file",
    "labels_in_folders",
    "most_pages",
    "read_source",
    "subfolders",
]
