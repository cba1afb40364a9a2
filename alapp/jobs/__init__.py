"""Background work, its progress, and what shares the cores and the memory."""
