"""The cluster strategies: split the pool into blocks until each is pure enough to take one label."""
