"""What all table formats share: the header, the rows that are not items, and each column's role."""
