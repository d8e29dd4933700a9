"""Extra Innings (section 4)."""

from functools import cache

from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Secretly, Step
from bh2045_core.engine.table import Table
from bh2045_core.events import CardsMoved, ExtraInningStarted
from bh2045_core.pieces.moves import Move
from bh2045_core.pipeline.replaceable import Stage
from bh2045_core.pipeline.turn import END_TURN, ChooseCard, put_in_play
from bh2045_core.verbs.actions import Act
from bh2045_core.verbs.piles import add_to_hand, can_draw, shuffle_into_lineup, take
from bh2045_core.verbs.threats import PlaceThreats, SettleThreats

EXTRA_INNING_LIMIT = 100
_DRAW = 3


class Commitment(ChooseCard):
    """Which card a side secretly commits to."""

    kind = "commitment"
    prompt = "Extra inning: secretly commit to a card."

    def choose(self, table: Table, move: Move) -> None:
        put_in_play(table, table.sides[self.seat], move)


class ExtraInning(Step):
    """One extra inning."""

    kind = "extra-inning"

    def run(self, table: Table) -> None:
        table.extra_inning += 1
        table.emit(ExtraInningStarted(table.extra_inning))
        table.then(_INNING, END_TURN)


class PlayInning(Step):
    """An extra inning by the usual rules."""

    kind = "play-inning"

    def run(self, table: Table) -> None:
        for seat in table.seats:
            _refill(table, table.sides[seat])
        for hook in table.ruleset.hooks.before_extra_inning:
            hook(table)
        table.then(*_inning(*table.seats))


_INNING = Stage("extra-innings", (PlayInning(),))


@cache
def _inning(visitor: int, home: int) -> tuple[Step, ...]:
    """The pipeline of 4.2."""
    return (
        Secretly((Commitment(home), Commitment(visitor))),
        PlaceThreats(home),
        PlaceThreats(visitor),
        Act(home),
        Act(visitor),
        SettleThreats(visitor),
        SettleThreats(home),
    )


def _refill(table: Table, side: Side) -> None:
    """See that the side has a card to play (4.1, 4.4)."""
    if side.automatic:
        if not can_draw(side):
            _take_back(table, side)
    elif not side.hand:
        cards = take(table, side, _DRAW)
        if len(cards) < _DRAW:
            _take_back(table, side)
            cards += take(table, side, _DRAW - len(cards))
        add_to_hand(table, side, cards)


def _take_back(table: Table, side: Side) -> None:
    turns = table.options["turns"]
    cards = side.in_play[turns:]
    del side.in_play[turns:]
    side.taken_back += tuple(card for card in cards if card not in side.taken_back)
    table.emit(CardsMoved(side.seat, tuple(cards), "Lineup", "lineup"))
    shuffle_into_lineup(table, side, cards)
