"""The pretrained encoders, for the window and the commands."""

from alapp.features.encoders.catalogue import Subject, install_folder
from alapp.features.encoders.install import download_size, fetch, installed

__all__ = ["Subject", "download_size", "fetch", "install_folder", "installed"]
