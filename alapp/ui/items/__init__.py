"""How items are painted, worded and previewed, for every view that shows many at once."""
