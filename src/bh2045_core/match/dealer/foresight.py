"""A dealer who is asked only for what one seat would see, as far as a move can be foreseen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bh2045_core import events
from bh2045_core.engine.chance import Showing
from bh2045_core.engine.seats import seen_by
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.match.dealer.scripts import Place, Script
from bh2045_core.match.dealer.source import Scripted
from bh2045_core.pieces.cards import Card
from bh2045_core.views.knowledge import face_down


class Horizon(NamedTuple):
    """How far a seat's move is foreseen: to another side's turn, or through an event of an edge."""

    seat: int
    extra_inning: int
    edges: tuple[type[Event], ...]

    def distance(self, table: Table) -> int | None:
        """Count the move's events up to it, if it has been reached."""
        told, are_turns = table.agenda.events, not self.extra_inning
        for count, event in enumerate(told):
            if isinstance(event, self.edges):
                return count + 1
            if isinstance(event, events.ExtraInningStarted):
                are_turns = False
            elif isinstance(event, events.CardPlayed) and event.seat != self.seat and are_turns:
                return count - (count > 0 and isinstance(told[count - 1], events.LineupShuffled))
        return None

    def foreseen(self, table: Table) -> tuple[Event, ...]:
        return seen_by(table.agenda.events[: self.distance(table)], self.seat)


class SecretChoice(BaseException):
    """Stops a move that is about to show a card which another seat has placed."""


class Foresight(Scripted):
    """Past the horizon it asks nothing, and the stand-ins take the game to its next decision."""

    def __init__(
        self, table: Table, script: Script, horizon: Horizon, chosen: Sequence[Place]
    ) -> None:
        super().__init__(table, script)
        self._seat, self._edges, self._is_rivals_turn = horizon.seat, horizon.edges, False
        self._chosen = {(place.owner, self._laid[place.owner][place.depth]) for place in chosen}

    def is_asking(self, to: int | None) -> bool:
        if self._is_rivals_turn or to not in (None, self._seat):
            return False
        return not any(isinstance(event, self._edges) for event in self._table.agenda.events)

    def shuffle_pile(self, pile: list[Card], owner: int | None, purpose: str) -> None:
        self._chosen -= {(owner, card) for card in pile}
        super().shuffle_pile(pile, owner, purpose)

    def turn_up(
        self, cards: Sequence[Card], owner: int | None, showing: Showing, to: int | None = None
    ) -> None:
        if showing is Showing.TURN and owner != self._seat and not self._table.extra_inning:
            self._is_rivals_turn = True
        to = owner if showing is Showing.DRAW else to
        if self.is_asking(to) and any((owner, card) in self._chosen for card in cards):
            raise SecretChoice
        super().turn_up(cards, owner, showing, to)


def chosen_places(sample: Table, seat: int) -> Iterator[Place]:
    """Yield the places at which not chance but another seat has decided what lies."""
    known_top = dict(enumerate(sample.market.known_top(seat)))
    yield from (Place(None, 0, n) for n in range(sample.market.arranged) if not known_top.get(n))
    for side in sample.sides:
        known = face_down(side, seat)
        unknown = [n for n, at in enumerate(known.lineup) if isinstance(at, int)]
        places = [n for n in unknown if known.lineup[n] in known.mixes]
        if side.seat != seat and not side.hand and _has_kept(sample, side.seat):
            places += unknown[:1]
        may_be_on_deck = [batch for batch in known.drawn if batch in known.on_deck_batches]
        if may_be_on_deck[1:] or not known.mixes.keys().isdisjoint(known.drawn):
            places += range(len(side.lineup) + len(known.hand), len(side.face_down))
        yield from (Place(side.seat, 0, place) for place in places)


def _has_kept(table: Table, seat: int) -> bool:
    for event in table.agenda.newest_first():
        if isinstance(event, events.MiniGameStarted):
            break
        if isinstance(event, events.KeptOnDeck | events.LineupShuffled) and event.seat == seat:
            return isinstance(event, events.KeptOnDeck)
    return False
