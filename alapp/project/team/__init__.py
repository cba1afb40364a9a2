"""Splitting the work among people, and merging it back."""
