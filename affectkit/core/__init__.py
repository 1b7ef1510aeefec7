"""Seeds, lexicons, decisions, settings and metrics. Nothing here reads a file."""
