"""Replays the real loop with known answers."""
