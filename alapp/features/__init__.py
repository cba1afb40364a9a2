"""Turns items into vectors."""
