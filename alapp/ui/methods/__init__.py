"""Cluster blocks, stream mode and the comparison of strategies."""
