"""What a cell means: numbers, dates, choices, labels, and each column's role."""
