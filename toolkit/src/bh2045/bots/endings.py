"""What a finished mini-game means to one seat."""

from functools import lru_cache
from typing import NamedTuple

import bh2045_core as bh

_DECIDING_HOOKS = frozenset({"bh_winner", "bh_worth", "bh_ranking"})
_FURTHER_WIN = 0.5  # A win is that far above a tie.
_POINT = 0.05  # Points have no known scale, so they only part results that are otherwise alike.


class Score(NamedTuple):
    """How good a move is.

    Attributes:
        worth: Its chance, with what it does for later games and what else a result counts for.
        chance: The chance of winning the mini-game after it; between two, of the next one.
            A tie is half a win.
    """

    worth: float
    chance: float


class Ending(NamedTuple):
    """How a mini-game has ended for a seat.

    Attributes:
        share: 1 for a win, a half for a tie and 0 for a loss; among three sides, the mean of two.
        surplus: What a house rule makes it worth beyond that.
        margin: The runs by which the seat won. Its sign follows the verdict, whatever the score.
    """

    share: float
    surplus: float
    margin: float


@lru_cache(maxsize=16)
def decides_results(ruleset: bh.Ruleset) -> bool:
    """Whether a plugin has a say in who wins, so that runs alone may mislead."""
    return any(not _DECIDING_HOOKS.isdisjoint(plugin.hooks) for plugin in ruleset.plugins)


def ending_for(table: bh.Table, seat: int, finished: int) -> Ending | None:
    """Judge the seat's mini-game that follows the first `finished` ones, if it has ended."""
    for place, result in enumerate(table.results[finished:], finished):
        if seat in result.seats:
            return _ending(result, table.worths[place], seat)
    return None


@lru_cache(maxsize=1 << 12)
def _ending(result: bh.Result, worth: bh.Worth, seat: int) -> Ending:
    """Go by what the result counts for. If that is level, its winner has still won."""
    _, seats, runs, winner = result
    counts, rivals = worth.shares, [each for each in seats if each != seat]
    own, *others = [(counts[each], each == winner) for each in (seat, *rivals)]
    share = sum([(own > other) + (own >= other) for other in others]) / 2 / len(rivals)
    scored = runs[seats.index(seat)]
    margin = scored - (sum(runs) - scored) / len(rivals)
    if rivals[1:] and winner is None:
        return Ending(share, 0.0, margin)
    lead = counts[seat] - sum([counts[each] for each in rivals]) / len(rivals)
    surplus = _POINT * lead if worth.points else _FURTHER_WIN * (lead - max(-1, min(lead, 1)))
    return Ending(share, surplus, (2 * share - 1) * max(abs(margin), 1))
