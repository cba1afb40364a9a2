"""Turns vectors and labels into probabilities and a committee."""
