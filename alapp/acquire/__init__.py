"""Turns probabilities into the next questions."""
