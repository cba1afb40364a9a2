"""The label view: one item at a time."""
