"""Reads folders and tables: keys, identity and decoding."""
