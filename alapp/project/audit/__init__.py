"""Blind audits, and the certificates that follow from them."""
