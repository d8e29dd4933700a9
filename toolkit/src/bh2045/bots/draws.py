"""How often a card will be dealt in the rest of a match, and what its revenue will then buy."""

from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

_EXTRA_DRAWS = 0.8  # Cards that a mini-game takes beyond the hand: On Deck, pinch hits and Saves.


class Draws(NamedTuple):
    """A card's future.

    Attributes:
        games: The mini-games in which it is expected to be dealt.
        purchases: For each of its revenue, the mini-games in which what that buys will be dealt.
    """

    games: float
    purchases: float


class Future(NamedTuple):
    """The future of a card that goes on top of the Lineup, and of one that lies in the Dugout."""

    on_top: Draws
    in_dugout: Draws


@lru_cache(maxsize=1 << 12)
def future(lineup: int, team: int, hand: int, openings: int, games: int, *, buys: bool) -> Future:
    """Follow a team through its opening Buy Rounds and its games, from a Lineup of this size."""
    is_game = [False] * openings + [True] * games
    sizes = [min(hand + _EXTRA_DRAWS * each, team) for each in is_game]
    passed = range(1, len(is_game) + 1)
    bought = [buys * bought_draws(team, hand, openings - n, len(is_game) - n) for n in passed]
    chances = _in_each_hand(sizes, lineup, team, on_top=True), _in_each_hand(sizes, lineup, team)
    return Future(*(Draws(fsum(map(mul, c, is_game)), fsum(map(mul, c, bought))) for c in chances))


def bought_draws(team: int, hand: int, openings: int, rounds: int) -> float:
    """Count the games in which a purchase is dealt: the next round, and then by the shuffles."""
    openings = max(openings, 0)
    games, share = rounds - openings, min(hand / team, 1)
    if openings or games <= 0:
        return max(games, 0) * share
    return 1 + share * max(games - 1.5, 0)  # It seldom comes straight back.


def _in_each_hand(
    sizes: list[float], lineup: float, team: int, *, on_top: bool = False
) -> list[float]:
    """Give a card's chance of being dealt in each round, as if the piles were liquid."""
    chances, in_lineup = list[float](), 0.0
    for size in sizes:
        if size <= lineup:
            dealt = in_lineup * size / lineup
            in_lineup, lineup = in_lineup - dealt, lineup - size
        else:  # The Lineup runs out, and the Dugout is shuffled.
            dealt = in_lineup + (1 - in_lineup) * (size - lineup) / (team - lineup)
            in_lineup, lineup = 1 - dealt, team - size
        if on_top and not chances:
            dealt, in_lineup = 1.0, 0.0
        chances.append(dealt)
    return chances
