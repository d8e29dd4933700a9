"""A match in progress, as plain data. Nothing here knows the order of play."""
