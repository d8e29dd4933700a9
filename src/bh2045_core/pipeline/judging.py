"""The end of a mini-game: who has won it, and what that is worth (3.7, 3.8, 4.3, 4.5)."""

from collections import defaultdict
from typing import cast

from bh2045_core.engine.mistakes import AnswerError
from bh2045_core.engine.seats import whole_number
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardsMoved, MiniGameCalled, ResultCounted
from bh2045_core.events.cached import MiniGameEnded
from bh2045_core.pieces.bases import EMPTY
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.reasons import text_and_code
from bh2045_core.pieces.results import Result, Verdict, Worth
from bh2045_core.pieces.values import detail
from bh2045_core.pipeline.buy_round import CLEAR_TABLE, buy_round
from bh2045_core.pipeline.extra_innings import EXTRA_INNING_LIMIT, ExtraInning
from bh2045_core.pipeline.on_deck import KeepOnDeck
from bh2045_core.pipeline.replaceable import EndStage
from bh2045_core.pipeline.standings import agreed
from bh2045_core.pipeline.turn import DiscardSaveCard
from bh2045_core.verbs.offense import set_threats
from bh2045_core.words import listed, quote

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
    calls: tuple["CallMiniGame", ...] = ()  # The rules that have stopped the game.

    def run(self, table: Table) -> None:
        verdict = _by_plugins(table)
        called = {Verdict.TIE if c.is_tie else c.winner: c.reason for c in self.calls}
        if called := {winner: reason for winner, reason in called.items() if winner is not None}:
            if len({*called, verdict} - {None, Verdict.PLAY_ON}) > 1:
                rules = [*map(quote, called.values()), *["bh_winner"] * (verdict is not None)]
                raise ValueError(f"{listed(rules)} decide the result differently")
            [verdict] = called
        verdict = _by_score(table) if verdict is None else verdict
        if verdict is not Verdict.PLAY_ON:
            self._settle(table, verdict)
        elif table.extra_inning < EXTRA_INNING_LIMIT:
            table.then(_EXTRA_INNING, Judge(self.buy_round, self.ends_match_for))
        else:
            visitor, home = (table.sides[seat] for seat in table.seats)
            winner, who = (visitor, "the Visitor") if visitor.runs > home.runs else (home, "Home")
            reason = f"{EXTRA_INNING_LIMIT} extra innings have decided nothing, so {who} wins"
            table.emit(MiniGameCalled(reason, "extra-inning-limit"))
            self._settle(table, winner.seat)

    def _settle(self, table: Table, verdict: int | Verdict) -> None:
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


def _by_plugins(table: Table) -> int | Verdict | None:
    answers = [hook(table) for hook in table.ruleset.hooks.winner]
    for answer in answers:
        if answer is not None and (problem := _impossible(table, answer)):
            raise AnswerError("bh_winner", problem)
    return cast("int | Verdict | None", agreed(table, "bh_winner", answers))


def _impossible(table: Table, verdict: object) -> str | None:
    if verdict is Verdict.PLAY_ON and len(table.seats) > 2:
        return "three sides have no Extra Innings, so they cannot play on"
    if isinstance(verdict, Verdict) or (type(verdict) is int and verdict in table.seats):
        return None
    return f"the winner must be a seat that plays, or a bh.Verdict, not {quote(verdict)}"


def _count(table: Table, result: Result) -> None:
    seats = range(len(table.sides))
    usual = table.ruleset.modes[table.mode].worth(result, len(seats))
    wins, points = (defaultdict(int, enumerate(shares)) for shares in usual)
    for hook in table.ruleset.hooks.worth:
        if hook(table, result, wins, points):
            raise AnswerError("bh_worth", "bh_worth must change wins or points, and return nothing")
    for seat, share in (*wins.items(), *points.items()):
        if seat not in seats or whole_number(share) is None:
            problem = f"each seat needs a whole number, and {quote(seat)} has {quote(share)}"
            raise AnswerError("bh_worth", problem)
    has_points = bool(points)
    won, earned = (tuple([int(shares[seat]) for seat in seats]) for shares in (wins, points))
    worth = Worth(won, earned * has_points)
    if (worth.points, worth.shares) != (usual.points, usual.shares):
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


def end_mini_game(table: Table, reason: str, winner: int | Verdict | None = None) -> None:
    """Stop the mini-game after the current step. Outside one, it does nothing.

    It goes to the `winner`, or is a `Verdict.TIE`. Without either it is judged as usual, so a tie
    may still lead to Extra Innings. Standing threats are dropped. The reason may be a `Reason`.
    """
    if winner is not None and table.stage and (problem := _impossible(table, winner)):
        raise ValueError(problem)
    seat = None if isinstance(winner, Verdict) else winner
    table.then(CallMiniGame(*text_and_code(reason), seat, winner is Verdict.TIE))


class CallMiniGame(Step):
    """Drops all that stands between now and the judging."""

    kind = "call-mini-game"
    reason: str
    code: str = detail("")
    winner: int | None = None
    is_tie: bool = False

    def run(self, table: Table) -> None:
        if not (dropped := table.agenda.drop_through(Judge)):
            return  # It is over already.
        table.emit(MiniGameCalled(self.reason, self.code))
        for seat in table.seats:
            set_threats(table, table.sides[seat], ())
            DiscardSaveCard(seat).run(table)
        calls = [step for step in (self, *dropped) if isinstance(step, CallMiniGame)]
        begun = [step for step in dropped if isinstance(step, EndStage)]
        judge = cast("Judge", dropped[-1])
        table.agenda.put_back(
            *begun, Judge(judge.buy_round, judge.ends_match_for, (*judge.calls, *calls))
        )
