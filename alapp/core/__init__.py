"""Errors and frozen value types that every package shares."""
