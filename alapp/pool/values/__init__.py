"""What a cell means: numbers, dates, choices and labels."""
