"""A mini-game from the draw to the final score (section 3)."""

from bh2045_core.engine.mistakes import check_seats
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardsMoved, MiniGameCalled
from bh2045_core.events.cached import MiniGameEnded, MiniGameStarted
from bh2045_core.pieces.bases import EMPTY
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.reasons import text_and_code
from bh2045_core.pieces.results import Result
from bh2045_core.pieces.values import detail
from bh2045_core.pipeline.buy_round import CLEAR_TABLE, buy_round
from bh2045_core.pipeline.extra_innings import EXTRA_INNING_LIMIT, ExtraInning
from bh2045_core.pipeline.on_deck import KeepOnDeck, OnDeck
from bh2045_core.pipeline.replaceable import Stage
from bh2045_core.pipeline.turn import DiscardSaveCard, EndTurn, Face, Save, Turn
from bh2045_core.verbs.offense import set_threats
from bh2045_core.verbs.piles import add_to_hand, take
from bh2045_core.verbs.threats import SettleThreats

_keep_on_deck = cached(KeepOnDeck)
_EXTRA_INNING = ExtraInning()


class Scheduled(Step):
    """A step that stands for a mini-game or a series, of which views tell."""


class MiniGame(Scheduled):
    """A mini-game, and the Buy Round after it.

    Attributes:
        stage: What its result is listed as.
        seats: Two seats, the Visitor first; or three, in order of play (7.9).
        buy_round: Whether a Buy Round follows.
        ends_match_for: The seats whose win would end the match. Then the option `final_buy`
            decides whether a Buy Round follows (5.5).
        buy_row: Which Buy Row its table has.
    """

    kind = "mini-game"
    stage: str
    seats: tuple[int, ...]
    buy_round: bool = True
    ends_match_for: tuple[int, ...] = ()
    buy_row: int = 0

    def run(self, table: Table) -> None:
        seat_sides(table, self)
        table.emit(MiniGameStarted(len(table.results) + 1, str(self.stage), self.seats))
        table.then(*steps_of(self, table.options["turns"], None))


def seat_sides(table: Table, game: MiniGame) -> None:
    seats = game.seats
    check_seats(seats, len(table.sides))
    if len(seats) not in (2, 3) or len(set(seats)) != len(seats):
        raise ValueError(f"a mini-game needs two or three different seats, not {seats}")
    table.stage, table.seats = game.stage, seats
    table.home = home = seats[1] if len(seats) == 2 else None
    table.market.row_in_use = game.buy_row
    for seat in seats:
        side = table.sides[seat]
        side.runs = side.cards_played = 0
        side.opponent = seats[0] if seat == home else home


@cached
def steps_of(game: MiniGame, turns: int, turns_taken: int | None) -> tuple[Step, ...]:
    """List the steps that remain after some turns, or all of them for `None`."""
    first, *others = seats = game.seats
    order = ([first, *others, first, *reversed(others)] * turns)[: turns * len(seats)]
    steps: list[Step] = []
    if turns_taken is None:
        on_deck = tuple(map(OnDeck, seats))
        steps += Stage("draw", (DrawHands(),)), Stage("on-deck", on_deck), PlayBall()
    opponents: list[int | None] = [None, *order]
    for turn in range(turns_taken or 0, len(order)):
        steps += [Face(order[turn], opponents[turn])] * (len(seats) > 2)
        steps.append(Turn(order[turn]))
    if turns_taken != len(order):
        steps += [Face(first, order[-1])] * (len(seats) > 2)
        steps += Stage("save", (Save(first),)), SettleThreats(order[-1]), EndTurn()
    return *steps, Judge(bool(game.buy_round), tuple(map(int, game.ends_match_for)))


class DrawHands(Step):
    """Each side draws its hand (3.1)."""

    kind = "draw-hands"

    def run(self, table: Table) -> None:
        size = table.options["hand_size"] or table.options["turns"]
        for seat in table.seats:
            side = table.sides[seat]
            if not side.automatic:
                add_to_hand(table, side, take(table, side, size))


class PlayBall(Step):
    """The moment before the first card."""

    kind = "play-ball"

    def run(self, table: Table) -> None:
        for hook in table.ruleset.hooks.before_first_card:
            hook(table)


class Judge(Scheduled):
    """Ends the mini-game, or sends a tie to Extra Innings (3.7, 4.3, 4.5)."""

    kind = "judge"
    buy_round: bool
    ends_match_for: tuple[int, ...]

    def run(self, table: Table) -> None:
        runs = tuple([table.sides[seat].runs for seat in table.seats])
        if len(runs) > 2:
            self._finish(table, runs, None)
        elif runs[0] != runs[1]:
            self._finish(table, runs, table.seats[runs[1] > runs[0]])
        elif table.extra_inning < EXTRA_INNING_LIMIT:
            table.then(_EXTRA_INNING, self)
        else:
            reason = f"{EXTRA_INNING_LIMIT} extra innings have decided nothing, so Home wins"
            table.emit(MiniGameCalled(reason, "extra-inning-limit"))
            self._finish(table, runs, table.home)

    def _finish(self, table: Table, runs: tuple[int, ...], winner: int | None) -> None:
        result = Result(str(table.stage or ""), table.seats, runs, winner)
        table.results += (result,)
        table.extra_inning = 0
        table.emit(MiniGameEnded(result))
        for seat in table.seats:
            _leave_field(table, seat)
        ends_match = winner in self.ends_match_for or len(self.ends_match_for) == len(runs)
        if table.options["final_buy"] if ends_match else self.buy_round:
            loser = table.seats[winner == table.seats[0]]
            table.then(buy_round(loser))
        table.then(CLEAR_TABLE)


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


def end_mini_game(table: Table, reason: str) -> None:
    """Stop the mini-game after the current step, and judge it by the score as it stands.

    Standing threats are dropped. A tie still leads to Extra Innings. The reason may be a `Reason`.
    """
    table.then(CallMiniGame(*text_and_code(reason)))


class CallMiniGame(Step):
    """Drops all that stands between now and the judging."""

    kind = "call-mini-game"
    reason: str
    code: str = detail("")

    def run(self, table: Table) -> None:
        if not table.agenda.skip_to(Judge):
            return  # It is over already.
        table.emit(MiniGameCalled(self.reason, self.code))
        for seat in table.seats:
            set_threats(table, table.sides[seat], ())
            DiscardSaveCard(seat).run(table)
