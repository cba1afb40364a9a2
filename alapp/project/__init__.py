"""The public `Project`, its background work, and one module per use case."""
