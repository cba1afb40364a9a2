"""Costs, stopping, the audit, suspect labels and agreement."""
