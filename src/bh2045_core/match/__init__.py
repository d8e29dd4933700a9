"""A match as its host sees it: set-up, moves, history, and what each seat may know."""
