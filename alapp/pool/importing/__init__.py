"""The steps of an import that choose its files, join tables to pictures, and check the result."""
