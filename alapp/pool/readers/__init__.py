"""One reader for each format of table. `registry` chooses among them."""
