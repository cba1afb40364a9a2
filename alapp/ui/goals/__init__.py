"""Goals, costs, the audit's banner and the certificate."""
