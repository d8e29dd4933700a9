"""Bots. A bot gets its seat's view, its legal moves and a way to sample, never the real game."""

from bh2045.bots.advice import Advice, Judgement, advise, review
from bh2045.bots.asking import ask
from bh2045.bots.greedy import GreedyBot
from bh2045.bots.interface import Bot, Sample
from bh2045.bots.random_bot import RandomBot
from bh2045.bots.registry import bot_names, make_bot
from bh2045.bots.search import SearchBot

__all__ = [
    "Advice",
    "Bot",
    "GreedyBot",
    "Judgement",
    "RandomBot",
    "Sample",
    "SearchBot",
    "advise",
    "ask",
    "bot_names",
    "make_bot",
    "review",
]
