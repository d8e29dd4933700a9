"""The end of a mini-game: who has won it, and what that is worth (3.7, 3.8, 4.3, 4.5)."""

from operator import index

from bh2045_core.engine.mistakes import check_seats
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardsMoved, MiniGameCalled, ResultCounted
from bh2045_core.events.cached import MiniGameEnded
from bh2045_core.pieces.bases import EMPTY
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.reasons import text_and_code
from bh2045_core.pieces.results import Result, Verdict, Worth, usual_worth
from bh2045_core.pieces.values import detail
from bh2045_core.pipeline.buy_round import CLEAR_TABLE, buy_round
from bh2045_core.pipeline.extra_innings import EXTRA_INNING_LIMIT, ExtraInning
from bh2045_core.pipeline.on_deck import KeepOnDeck
from bh2045_core.pipeline.standings import agreed
from bh2045_core.pipeline.turn import DiscardSaveCard
from bh2045_core.verbs.offense import set_threats
from bh2045_core.words import quote

_keep_on_deck = cached(KeepOnDeck)
_EXTRA_INNING = ExtraInning()


class Scheduled(Step):
    """A step that stands for a mini-game or a series, of which views tell."""

    def is_ended_by(self, table: Table, result: Result) -> bool | None:
        # A series that ends the match says whether one of its own results has ended it.
        return None


class Judge(Scheduled):
    """Ends the mini-game, or sends it to another extra inning."""

    kind = "judge"
    buy_round: bool
    ends_match_for: tuple[int, ...]

    def run(self, table: Table) -> None:
        answers = [hook(table) for hook in table.ruleset.hooks.winner]
        verdict = agreed(table, "bh_winner", answers)
        verdict = _by_score(table) if verdict is None else _checked(table, verdict)
        if verdict is not Verdict.PLAY_ON:
            self.settle(table, verdict)
        elif table.extra_inning < EXTRA_INNING_LIMIT:
            table.then(_EXTRA_INNING, self)
        else:
            visitor, home = (table.sides[seat] for seat in table.seats)
            winner, who = (visitor, "the Visitor") if visitor.runs > home.runs else (home, "Home")
            reason = f"{EXTRA_INNING_LIMIT} extra innings have decided nothing, so {who} wins"
            table.emit(MiniGameCalled(reason, "extra-inning-limit"))
            self.settle(table, winner.seat)

    def settle(self, table: Table, verdict: int | Verdict) -> None:
        winner = None if isinstance(verdict, Verdict) else verdict
        runs = tuple([table.sides[seat].runs for seat in table.seats])
        result = Result(str(table.stage or ""), table.seats, runs, winner)
        table.results += (result,)
        table.extra_inning = 0
        table.emit(MiniGameEnded(result))
        _count(table, result)
        for seat in table.seats:
            _leave_field(table, seat)
        table.then(_AFTERMATH)
        if table.options["final_buy"] if self._ends_match(table, result) else self.buy_round:
            table.then(buy_round(table.seats[winner == table.seats[0]]))
        table.then(CLEAR_TABLE)

    def _ends_match(self, table: Table, result: Result) -> bool:
        coming = (step for step in reversed(table.agenda.steps) if isinstance(step, Scheduled))
        if (step := next(coming, None)) and (ends := step.is_ended_by(table, result)) is not None:
            return ends
        return result.winner in self.ends_match_for or len(self.ends_match_for) == len(result.seats)


def _by_score(table: Table) -> int | Verdict:
    if len(table.seats) > 2:
        return Verdict.TIE
    visitor, home = (table.sides[seat] for seat in table.seats)
    if visitor.runs != home.runs:
        return visitor.seat if visitor.runs > home.runs else home.seat
    return Verdict.TIE if table.options.get("ties") else Verdict.PLAY_ON


def _checked(table: Table, verdict: object) -> int | Verdict:
    if verdict is Verdict.PLAY_ON and len(table.seats) > 2:
        raise ValueError("three sides have no Extra Innings, so they cannot play on")
    if isinstance(verdict, Verdict) or (type(verdict) is int and verdict in table.seats):
        return verdict
    raise ValueError(f"the winner must be a seat that plays, or a bh.Verdict, not {quote(verdict)}")


def _count(table: Table, result: Result) -> None:
    seats = range(len(table.sides))
    usual = usual_worth(result, len(seats))
    wins, points = dict(enumerate(usual.wins)), dict(enumerate(usual.points))
    for hook in table.ruleset.hooks.worth:
        hook(table, result, wins, points)
    check_seats([*wins, *points], len(seats))
    won, earned = (tuple([index(each.get(seat, 0)) for seat in seats]) for each in (wins, points))
    if (worth := Worth(won, earned if points else ())) != usual:
        table.awards += ((len(table.results) - 1, worth),)
        table.emit(ResultCounted(worth))


def _leave_field(table: Table, seat: int) -> None:
    """Clear a side's runners and unplayed cards (3.8)."""
    side = table.sides[seat]
    side.bases = EMPTY
    side.clear_batter()
    if side.hand:
        table.emit(CardsMoved(seat, tuple(side.hand), "Dugout", "dugout"))
        side.dugout += side.hand
        side.hand.clear()
    if side.on_deck:
        table.then(_keep_on_deck(seat))


class Aftermath(Step):
    """The moment between a mini-game and its Buy Round."""

    kind = "aftermath"

    def run(self, table: Table) -> None:
        for hook in table.ruleset.hooks.after_mini_game:
            hook(table, table.results[-1])


_AFTERMATH = Aftermath()


def end_mini_game(table: Table, reason: str, winner: int | None = None) -> None:
    """Stop the mini-game after the current step, and give it to this seat or judge it as usual.

    Standing threats are dropped. A tie still leads to Extra Innings. The reason may be a `Reason`.
    """
    table.then(CallMiniGame(*text_and_code(reason), winner))


class CallMiniGame(Step):
    """Drops all that stands between now and the judging."""

    kind = "call-mini-game"
    reason: str
    code: str = detail("")
    winner: int | None = None

    def run(self, table: Table) -> None:
        if (judge := table.agenda.skip_past(Judge)) is None:
            return  # It is over already.
        table.emit(MiniGameCalled(self.reason, self.code))
        for seat in table.seats:
            set_threats(table, table.sides[seat], ())
            DiscardSaveCard(seat).run(table)
        if self.winner is None:
            table.agenda.put_back(judge)
        else:
            judge.settle(table, _checked(table, self.winner))
