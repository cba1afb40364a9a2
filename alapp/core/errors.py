"""Errors that a user can mend. Each message is one line that names the cause and the next step."""

from pathlib import Path


class AlappError(Exception):
    """Base of every error that a user can mend."""


class SourceUnavailable(AlappError):
    """The data folder cannot be reached: it has moved, or its drive is disconnected."""


class ProjectInUse(AlappError):
    """Another window or program has the project open."""


class ProjectDamaged(AlappError):
    """The project file cannot be read. `backup` is its newest sound copy, if there is one."""

    def __init__(self, message: str, backup: Path | None) -> None:
        super().__init__(message)
        self.backup = backup


class NotSaved(AlappError):
    """A write to the project file failed, and nothing changed."""


class SimpleFeaturesWarning(UserWarning):
    """No pretrained encoder is installed, so built-in features stand in and more labels are needed."""


class Cancelled(Exception):
    """The user stopped a long job. Nothing changed."""
