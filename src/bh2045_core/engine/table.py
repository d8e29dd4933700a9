"""The whole state of a match."""

from __future__ import annotations

from collections.abc import Mapping
from operator import index
from typing import Any, TypeVar

import attrs

from bh2045_core.engine.agenda import Agenda
from bh2045_core.engine.chance import Chance, Unseen
from bh2045_core.engine.market import Market
from bh2045_core.engine.memory import Memories, Memory
from bh2045_core.engine.mistakes import check_seats, wrong_type
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import seen_by
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Step
from bh2045_core.events import MiniGameStarted
from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.results import Ranking, Result, Worth

E = TypeVar("E", bound=Event)
M = TypeVar("M", bound=Memory)


@attrs.define(repr=False)
class Table:
    """Everything about a match in progress, secrets included. Hooks and steps work on it.

    Attributes:
        ruleset: The cards, keywords and hooks in use.
        mode: The mode's name.
        options: The value of every option that applies to the mode.
        chance: The only source of chance that a plugin may use.
        sides: One for each seat.
        market: The Free Agent deck and Buy Rows.
        box: The cards removed from the game.
        results: The finished mini-games.
        stage: The stage of the current mini-game, or `None` outside one and its Buy Round.
        seats: Who is in the current mini-game or Buy Round, in order of play.
        home: The Home seat, or `None` if there is none.
        extra_inning: The number of the current extra inning, or 0.
        seeding: The seats as the season ranked them, once it has.
        ranking: The final ranking, once the match is over.
    """

    ruleset: Ruleset
    mode: str
    options: Mapping[str, Any]
    chance: Chance
    sides: list[Side]
    market: Market
    box: tuple[Card, ...] = ()
    results: tuple[Result, ...] = ()
    stage: str | None = None
    seats: tuple[int, ...] = ()
    home: int | None = None
    extra_inning: int = 0
    seeding: tuple[int, ...] = ()
    ranking: Ranking = ()
    card_count: int = 0  # How many cards the match began with.
    twins: tuple[Card, ...] = ()  # Each second or later copy among them.
    awards: tuple[tuple[int, Worth], ...] = ()  # Each result's index and worth, if that is unusual.
    agenda: Agenda = attrs.Factory(Agenda)
    memories: Memories = attrs.Factory(Memories)
    unseen: Unseen | None = None  # Only a game with a dealer has it.

    @property
    def banned(self) -> list[str]:
        """The ids of the cards that the option `ban` keeps out of the match."""
        return self.ruleset.banned_by(self.options["ban"])

    @property
    def worths(self) -> tuple[Worth, ...]:
        """What each of the `results` counts for."""
        awards, usual, seats = (
            dict(self.awards),
            self.ruleset.modes[self.mode].worth,
            len(self.sides),
        )
        return tuple([awards.get(n) or usual(r, seats) for n, r in enumerate(self.results)])

    def past(self, kind: type[E], mini_game: int | None = None) -> list[E]:
        """List the events of a class so far, oldest first, as a spectator has seen them.

        Args:
            kind: A class such as `bh.events.CardPlayed`, or `bh.Event` for all.
            mini_game: The number of one mini-game, counting from 1, with all that follows it
                until the next. The last to finish is `len(table.results)`.
        """
        if mini_game is not None and mini_game < 0:
            raise ValueError("mini-games count from 1: the last to finish is len(table.results)")
        found: list[Event] = []
        number = int(bool(self.stage or self.results))  # A scenario's only game has no start.
        for event in self.agenda.newest_first():
            found.append(event)
            if mini_game is not None and isinstance(event, MiniGameStarted):
                if (number := event.number) <= mini_game:
                    break
                found.clear()
        if mini_game is not None and not 0 < mini_game == number:
            return []
        return [event for event in seen_by(reversed(found), None) if isinstance(event, kind)]

    def special_cards(self, kind: str) -> list[SpecialCard]:
        """Return every plugin's special cards of this kind, less the banned, in order of id."""
        cards, banned = self.ruleset.special_cards.values(), self.banned
        return [card for card in cards if card.kind == kind and card.id not in banned]

    def price(self, seat: int, card: Card) -> int:
        """Return what this seat must pay for a card: its cost, as `bh_price` leaves it."""
        price = card.cost or 0
        for hook in self.ruleset.hooks.price:
            if (answer := hook(self, seat, card, price)) is not None and answer is not False:
                price = max(index(answer), 0)
        return price

    def emit(self, event: Event) -> None:
        """Report that something has happened."""
        self.agenda.report(event)

    def then(self, *steps: Step) -> None:
        """Queue steps to run after the current one, and after any that it has already queued."""
        self.agenda.queue(steps)

    def remember(self, memory: Memory, seat: int | None = None) -> None:
        """Store a memory for a seat or the whole table, in place of any of the same class."""
        if not isinstance(memory, Memory):
            raise wrong_type(memory, Memory, "table.remember")
        if seat is not None:
            check_seats([seat], len(self.sides))
        self.memories = self.memories.with_memory(memory, seat)

    def recall(self, kind: type[M], seat: int | None = None) -> M | None:
        """Return the stored memory of this class, or `None`."""
        held = self.memories.get(kind)
        return held.get(seat) if held else None  # type: ignore[return-value]

    def forget(self, kind: type[Memory], seat: int | None = None) -> None:
        """Drop a memory before its lifetime is over."""
        self.memories = self.memories.without(kind, seat)

    def copy(self) -> Table:
        return Table(
            self.ruleset,
            self.mode,
            self.options,
            self.chance.copy(),
            [side.copy() for side in self.sides],
            self.market.copy(),
            self.box,
            self.results,
            self.stage,
            self.seats,
            self.home,
            self.extra_inning,
            self.seeding,
            self.ranking,
            self.card_count,
            self.twins,
            self.awards,
            self.agenda.copy(),
            self.memories,
            self.unseen,
        )
