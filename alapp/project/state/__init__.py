"""What a project stores: the event log, the pool, and each label set's answers and settings."""
