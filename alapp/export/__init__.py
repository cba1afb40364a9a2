"""Writes labels and items to files."""
