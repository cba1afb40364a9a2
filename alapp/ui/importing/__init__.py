"""Bringing data and existing labels into a project, and keeping up with their changes."""
