"""A mini-game from the draw to its last turn (section 3)."""

from bh2045_core.engine.mistakes import check_seats
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events.cached import MiniGameStarted
from bh2045_core.pieces.caching import cached
from bh2045_core.pipeline.judging import Judge, Scheduled
from bh2045_core.pipeline.on_deck import OnDeck
from bh2045_core.pipeline.replaceable import Stage
from bh2045_core.pipeline.turn import EndTurn, Face, Save, Turn
from bh2045_core.verbs.piles import add_to_hand, take
from bh2045_core.verbs.threats import SettleThreats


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
        check_seats(self.seats, len(table.sides))
        for hook in table.ruleset.hooks.between_games if table.results else ():
            hook(table)
        table.then(_start(self))


class StartMiniGame(Scheduled):
    """The sides take their seats, once all that comes between two games is done."""

    kind = "start-mini-game"
    game: MiniGame

    def run(self, table: Table) -> None:
        seat_sides(table, game := self.game)
        table.emit(MiniGameStarted(len(table.results) + 1, str(game.stage), game.seats))
        table.then(*steps_of(game, table.options["turns"], None))


_start = cached(StartMiniGame)


def seat_sides(table: Table, game: MiniGame) -> None:
    seats = game.seats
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
