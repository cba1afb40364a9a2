"""Features and rankings, kept fresh in the background."""
