"""Goals: when to stop, the blind audit, the certificate and the report."""
