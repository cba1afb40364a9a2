"""Decoding and rendering picture files."""
