"""Splitting the work among colleagues, and merging it back."""
