"""A table, what acts on it, and what a plugin declares. Nothing here knows the order of play."""
