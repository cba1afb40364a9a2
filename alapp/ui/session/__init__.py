"""The open project, as the views share it."""
