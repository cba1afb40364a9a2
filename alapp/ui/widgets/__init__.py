"""Dialogs, fields and tables that know nothing of a project."""
