"""What the seat plays for, found by trying results out: its partners, and what a margin wins."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import exp, fsum, log, sqrt
from operator import mul
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.endings import Score, ending_for
from bh2045.bots.playouts import plain, play_until

_WIDEST = 7
_MARGINS = range(-_WIDEST, _WIDEST + 1)
_LEVEL = Score(0.5, 0.5)
_BY_A_WIN = 0.1  # Once the match is decided, the mini-game only parts equal endings.
_VARIANCE_OF_A_CARD = 0.8  # In runs, squared.
_PROBIT = 1.7  # Log odds, divided by this, are about a normal deviate.
_SUREST = 1e-6


def favour_in(sample: bh.Game, seat: int) -> tuple[float, ...]:
    """Say what a win of each seat's counts for with this one, if the standings are unusual.

    Each seat in turn is made to have beaten all the others. A win that puts this seat first is as
    good as its own.
    """
    table, is_first = sample.table, []
    seats, stage = range(len(table.sides)), table.stage or "season"
    try:
        for winner in seats:
            losers = [each for each in seats if each != winner]
            table.results = tuple(
                bh.Result(stage, (each, winner), (0, 1), winner) for each in losers
            )
            table.awards = ()
            is_first.append(seat in sample.glimpse(seat).standings[0])
    except bh.Error:  # A house rule may not expect such results.
        return ()
    if len(set(is_first)) == 1 or is_first == [each == seat for each in seats]:
        return ()
    against = -sum(is_first) / (len(seats) - sum(is_first))
    return tuple(1.0 if each else against for each in is_first)


def counted(game: bh.Game, seat: int, finished: int, favour: tuple[float, ...]) -> float:
    """Say what a mini-game that has just ended is worth, as house rules score the match."""
    result = next(each for each in game.results[finished:] if seat in each.seats)
    weights = {each: favour[each] for each in result.seats} if favour else {seat: 1.0}
    endings = {each: ending_for(game.table, each, finished) for each in weights}
    leads = [weights[each] * (e.share + e.surplus - 0.5) for each, e in endings.items() if e]
    lead = fsum(leads) / fsum(map(abs, weights.values()))
    game = game.copy()
    play_until(game, lambda table: any(side.hand for side in table.sides), plain)
    return match_share(game, seat) + _BY_A_WIN * lead if game.is_over else 0.5 + lead


def match_share(game: bh.Game, seat: int) -> float:
    """Give 1 for a match that the seat has won, 0 for one lost, and a half if all are level."""
    return float(seat in game.ranking[0]) if game.ranking[1:] else 0.5


class Payoff(NamedTuple):
    """What each final margin of a mini-game is worth to each of its two sides."""

    by_seat: Mapping[int, tuple[Score, ...]]

    def expected(self, table: bh.Table, seat: int, chance: float) -> Score:
        """Turn the chance of scoring more runs into a score, by the margins that it implies."""
        turns, sides = table.options["turns"], table.sides
        cards = sum([max(turns - sides[each].cards_played, 0) for each in table.seats])
        spread = sqrt(_VARIANCE_OF_A_CARD * (cards + 1))
        chance = min(max(chance, _SUREST), 1 - _SUREST)
        mean = spread * log(chance / (1 - chance)) / _PROBIT
        mean = min(max(mean, -_WIDEST), _WIDEST)
        odds = [exp(-(((margin - mean) / spread) ** 2) / 2) for margin in _MARGINS]
        parts = zip(*self.by_seat[seat], strict=True)
        return Score(*(fsum(map(mul, odds, part)) / fsum(odds) for part in parts))

    def sense(self, seat: int) -> int:
        """Give 1 if the seat wants runs, and -1 if it does not."""
        scores = self.by_seat[seat]
        return 1 if scores[-1] >= scores[0] else -1


def payoff_in(sample: bh.Game, judge: Callable[[bh.Game, int], Score | None]) -> Payoff | None:
    """Play a sample to its last decision, and end it by each margin.

    There is no payoff if the margin decides as usual, or not at all.
    """
    seats, finished, inning = sample.table.seats, len(sample.results), sample.table.extra_inning
    last = sample.copy()

    def has_ended(table: bh.Table) -> bool:
        return len(table.results) > finished or table.extra_inning > inning

    def note(table: bh.Table) -> bool:
        nonlocal last
        last = last if has_ended(table) else sample.copy()
        return has_ended(table)

    def ended_by(margin: int) -> list[Score]:
        game = last.copy()
        sides = [game.table.sides[seat] for seat in seats]
        fewer = min(side.runs for side in sides)
        for side, lead in zip(sides, (margin, -margin), strict=True):
            side.runs, side.threats = fewer + max(lead, 0), ()
        play_until(game, has_ended, plain)
        return [judge(game, seat) or _LEVEL for seat in seats]

    with suppress(bh.Error):  # A house rule may not expect a score from nowhere.
        play_until(sample, note, plain)
        first, second = zip(*map(ended_by, _MARGINS), strict=True)
        usual = [(1 + (margin > 0) - (margin < 0)) / 2 for margin in _MARGINS]
        if len(set(first)) > 1 and any(s != (u, u) for s, u in zip(first, usual, strict=True)):
            return Payoff({seats[0]: first, seats[1]: second[::-1]})
    return None
