"""A page of items to fix and confirm at once."""
