"""Bots. A bot gets its seat's view, its legal moves and a way to sample, never the real game."""

from bh2045.bots.interface import Bot, Sample, ask
from bh2045.bots.registry import bot_names, make_bot

__all__ = ["Bot", "Sample", "ask", "bot_names", "make_bot"]
