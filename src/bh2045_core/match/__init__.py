"""A match as its host sees it: set-up, history and undo."""
