"""Getting the labels out."""
