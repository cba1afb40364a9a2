"""Goals, costs and audits, as values."""
