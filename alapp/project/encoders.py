"""The pretrained encoders, for the window and the commands."""

from alapp.features.models import fetch, installed

__all__ = ["fetch", "installed"]
