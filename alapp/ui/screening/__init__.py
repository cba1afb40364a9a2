"""Dialogs for a literature review."""
