"""Editing the classes, and finding them from groups of similar items."""
