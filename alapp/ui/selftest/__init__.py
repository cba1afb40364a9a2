"""Proves that an installation works."""
