"""The strategies that a user can pick from, for the window and the commands."""

from alapp.acquire.strategies import STRATEGIES, Strategy

__all__ = ["STRATEGIES", "Strategy"]
