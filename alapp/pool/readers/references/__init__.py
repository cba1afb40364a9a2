"""Exports of reference managers and literature databases."""
