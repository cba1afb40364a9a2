"""Where the table is in a file: its header, and the rows that are not items."""
