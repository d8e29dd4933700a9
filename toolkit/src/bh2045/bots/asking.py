"""Asking a bot for a move, without showing it the game."""

from functools import partial

import bh2045_core as bh
from bh2045.bots.greedy import GreedyBot
from bh2045.bots.interface import Bot
from bh2045.bots.question import Question
from bh2045.bots.random_bot import RandomBot
from bh2045.bots.search import SearchBot


def ask(bot: Bot, game: bh.Game, seat: int) -> bh.Move:
    """Ask a bot for a seat's move, showing it only what that seat knows. The game is unchanged.

    Raises:
        IllegalMove: The seat owes no move.
    """
    moves = game.legal_moves(seat)
    if not moves:
        raise bh.IllegalMove(f"seat {seat} owes no move, so there is nothing to ask a bot")
    if seat == bh.DEALER:
        raise bh.IllegalMove("a bot cannot deal: draw the dealer's move by its decision's odds")
    if type(bot) is RandomBot:
        return bot.pick(moves)
    if type(bot) is GreedyBot or type(bot) is SearchBot:
        # The built-in bots do not pry, and are spared the cost of a view and a sample.
        return bot.respond(Question.in_game(game, seat)) if moves[1:] else moves[0]
    # Samples of a sample are the same as those of the game, and lead a prying bot nowhere.
    return bot.choose(game.view(seat), moves, partial(game.sample(seat, 0).sample, seat))
