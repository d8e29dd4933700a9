"""Chance from outside: a move is tried, and made again for each answer that it needs."""
