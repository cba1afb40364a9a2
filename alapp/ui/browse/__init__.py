"""Every item in one list, with filters and search."""
