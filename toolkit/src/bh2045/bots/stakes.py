"""What a seat plays for, and how much the later mini-games matter beside this one."""

from functools import lru_cache, partial
from typing import Any, NamedTuple

import bh2045_core as bh
from bh2045.bots.endings import Score, decides_results, ending_for
from bh2045.bots.payoff import Payoff, counted, favour_in, match_share, payoff_in
from bh2045.bots.playouts import plain, play_until
from bh2045.bots.question import AFTER_PLAY, Question

_WITHOUT_BUY_ROUNDS = ("semifinal", "final")


class Stakes(NamedTuple):
    """What is left of a match for one seat.

    Every game that a series might still need is as likely as any other to decide it. So a better
    team is worth as much in each of them as in this one, whether or not they come to be played.

    Attributes:
        games: The mini-games that may follow this one.
        tilt: From 1, if they matter only after a win, to -1, if only after a loss.
        buys: Whether revenue from this mini-game can be spent.
        openings: The opening Buy Rounds that come before those games.
        unusual: Whether a result may count for other than one win, by runs.
        favour: What each seat's wins count for, if not just the seat's own against the others'.
        payoff: What each margin is worth in this mini-game, if not a win or a loss.
    """

    games: int
    tilt: float = 0.0
    buys: bool = True
    openings: int = 0
    unusual: bool = False
    favour: tuple[float, ...] = ()
    payoff: Payoff | None = None

    def later(self, chance: float, gain: float) -> float:
        """Say what a gain in the later games is worth, given the chance of winning this one."""
        return gain * (1 + self.tilt * (2 * chance - 1))


ONE_GAME = Stakes(0)


def result_for(stakes: Stakes, own: int, finished: int, game: bh.Game, seat: int) -> Score | None:
    """Score a seat's mini-game after the first `finished`, if it is over, by `own`'s stakes."""
    if not (ending := ending_for(game.table, seat, finished)):
        return Score(*[match_share(game, seat)] * 2) if game.is_over else None
    if not stakes.unusual:
        return Score(ending.share, ending.share)
    favour = stakes.favour
    if favour and (favour[seat] > 0) != (favour[own] > 0):  # It is in the other camp.
        favour = tuple(-each for each in favour)
    return Score(counted(game, seat, finished, favour), ending.share)


def scheduled_stakes(question: Question) -> Stakes:
    """Say what is left to play, without trying out how the rules would count a result."""
    table, seat = question.table, question.seat
    stakes = ONE_GAME if table.mode == "exhibition" else _by_schedule(question.view)
    if not table.stage and table.sides[seat].in_buy_round:
        every = _openings(table.ruleset, table.mode, tuple(table.options.items()))
        stakes = stakes._replace(openings=max(every - _cleared(table) - 1, 0))
    return stakes


def stakes_in(question: Question) -> Stakes:
    """Work the stakes out from what the seat knows."""
    table, seat, stakes = question.table, question.seat, scheduled_stakes(question)
    is_new_mode = table.ruleset.owner("mode", table.mode) != "base"
    if not (decides_results(table.ruleset) or is_new_mode or table.options.get("ties")):
        return stakes
    stakes = stakes._replace(unusual=True, favour=favour_in(question.sample(0), seat))
    if len(table.seats) != 2 or not question.is_playing:
        return stakes
    judge = partial(result_for, stakes, seat, len(table.results))
    return stakes._replace(payoff=payoff_in(question.sample(0), judge))


def _by_schedule(view: bh.View) -> Stakes:
    games = sum([not each.seats or view.seat in each.seats for each in view.pairings])
    buys, series = view.stage not in _WITHOUT_BUY_ROUNDS, view.series
    if not series or series != view.bracket[-1] or view.stage != series.stage or not games:
        return Stakes(games, 0.0, buys)
    # The more wins a seat lacks, the more its later games depend on winning this one.
    own = sum(
        [wins for seat, wins in zip(series.seats, series.wins, strict=True) if seat == view.seat]
    )
    tilt = (sum(series.wins) - 2 * own) / games  # A lead in points can be longer than the series.
    return Stakes(games, max(-1.0, min(tilt, 1.0)), buys)


@lru_cache(maxsize=16)
def _openings(ruleset: bh.Ruleset, mode: str, options: tuple[tuple[str, Any], ...]) -> int:
    """Count a mode's Buy Rounds before its first mini-game, by passing through them."""
    try:
        game = bh.new_game(mode, expansions=ruleset.plugins, seed=0, options=dict(options))
        play_until(game, lambda table: table.stage, plain)
    except bh.Error:  # A house rule may need the match's own teams.
        return 0
    return _cleared(game.table)


def _cleared(table: bh.Table) -> int:
    return len(table.past(bh.events.InPlayCleared))


class StakesMemo:
    """Spares the work at each decision, since the stakes change only as games begin and end."""

    def __init__(self) -> None:
        self._known: tuple[object, Stakes] | None = None

    def at(self, question: Question) -> Stakes:
        """Give the stakes at a decision."""
        table, playing = question.table, question.is_playing
        if table.results and not playing and question.kind not in AFTER_PLAY:
            return stakes_in(question)
        opening = not table.stage and (_cleared(table), table.sides[question.seat].in_buy_round)
        when = (
            question.seat,
            table.mode,
            table.options,
            table.results,
            table.stage,
            playing,
            opening,
        )
        if (known := self._known) is None or known[0] != when:
            self._known = known = when, stakes_in(question)
        return known[1]
