"""Recognising items after their source has changed, or in a colleague's project."""
