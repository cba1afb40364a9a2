"""Questions, answers and classes."""
