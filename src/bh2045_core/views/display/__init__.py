"""Boards and box scores, for people to read."""
