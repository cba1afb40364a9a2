"""Final labels, totals, exports and the report."""
