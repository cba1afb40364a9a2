"""The speed benchmark. docs/methods/performance.md gives its method and results."""
