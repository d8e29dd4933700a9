"""One seat's cards, runners and threats."""

import attrs

from bh2045_core.engine.tracker import Tracker
from bh2045_core.pieces.bases import EMPTY, Bases
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Action, Hit, Speed

NOBODY = -1
"""The seat of the empty side that stands in for a missing opponent."""


@attrs.define(repr=False)
class Side:
    """One seat's part of the table. Read it freely; change it through `Table` and `effects`.

    Attributes:
        seat: Its number.
        name: Its team's name.
        automatic: Whether the engine plays it (7.7).
        lineup: Face down, top first.
        hand: In the order drawn.
        on_deck: The face-down card in the On Deck circle.
        in_play: In the order played.
        dugout: The discards.
        minors: The demoted cards.
        save_card: The card being shown for a Save, while its actions resolve.
        runs: Its score in this mini-game.
        bases: The speeds of its runners on first, second and third.
        threats: Its Threatened Hits, from the left.
        threat_speed: The speed of the batters that it threatens.
        riders: The riders that hold for those threats.
        cards_played: How many cards it has played in this mini-game. Replacements do not count.
        idle: Whether its top card came In Play with its actions ignored.
        opponent: The seat that it faces, if any.
        revenue: What it has left to spend in this Buy Round.
        purchases: The cards that it has bought and not yet demoted for.
        protected: The places, counting from 1, of the threats that no defence can touch.
        bonus_revenue: What it has gained or lost towards the coming Buy Round.
        aside: The cards of its team that are set aside, face up.
    """

    seat: int
    name: str
    automatic: bool = False
    lineup: list[Card] = attrs.Factory(list)
    hand: list[Card] = attrs.Factory(list)
    on_deck: Card | None = None
    in_play: list[Card] = attrs.Factory(list)
    dugout: list[Card] = attrs.Factory(list)
    minors: list[Card] = attrs.Factory(list)
    save_card: Card | None = None
    runs: int = 0
    bases: Bases = EMPTY
    threats: tuple[Hit, ...] = ()
    threat_speed: Speed = Speed.AVERAGE
    riders: tuple[Action, ...] = ()
    cards_played: int = 0
    idle: bool = False
    opponent: int | None = None
    revenue: int = 0
    purchases: tuple[Card, ...] = ()
    pace: Speed | None = None  # The speed at which all runners move on these threats.
    has_placed: bool = False  # Whether the top card has placed its threats.
    vacated_by: Card | None = None  # A card in the box whose place is not yet filled.
    taken_back: tuple[Card, ...] = ()  # Cards that 4.4 took back, and that still earn.
    tracker: Tracker = attrs.field(factory=Tracker, alias="trail")  # As saves call it.
    protected: tuple[int, ...] = ()
    bonus_revenue: int = 0
    in_buy_round: bool = False  # Whether its revenue has been counted.
    aside: list[Card] = attrs.Factory(list)
    transfers: int = 0  # How many more cards it has had from other teams than it has given.

    @property
    def card(self) -> Card | None:
        """The side's card (3.4): the top of its In Play stack, or its Save card."""
        return self.save_card or (self.in_play[-1] if self.in_play else None)

    @property
    def threatens_hit(self) -> bool:
        """Whether it threatens anything but walks, which no action can touch (6.4)."""
        return self.threats.count(Hit.WALK) < len(self.threats)

    @property
    def cards(self) -> list[Card]:
        """The cards in all of its piles but the Minors."""
        cards = [*self.lineup, *self.hand, *self.in_play, *self.dugout, *self.aside]
        if self.on_deck:
            cards.append(self.on_deck)
        if self.save_card:
            cards.append(self.save_card)
        return cards

    @property
    def team(self) -> list[Card]:
        """Its cards, pile by pile. That order is secret, so sort them before you offer them.

        A change counts once it is complete: a purchase, at its demotion.
        """
        cards = [c for c in self.cards if c not in self.purchases] if self.purchases else self.cards
        return [*cards, self.vacated_by] if self.vacated_by else cards

    @property
    def face_down(self) -> list[Card]:
        return [*self.lineup, *self.hand, *filter(None, [self.on_deck])]

    def clear_batter(self) -> None:
        self.riders = ()
        self.idle = self.has_placed = False
        self.pace = None

    def copy(self) -> "Side":
        return Side(
            self.seat,
            self.name,
            self.automatic,
            self.lineup.copy(),
            self.hand.copy(),
            self.on_deck,
            self.in_play.copy(),
            self.dugout.copy(),
            self.minors.copy(),
            self.save_card,
            self.runs,
            self.bases,
            self.threats,
            self.threat_speed,
            self.riders,
            self.cards_played,
            self.idle,
            self.opponent,
            self.revenue,
            self.purchases,
            self.pace,
            self.has_placed,
            self.vacated_by,
            self.taken_back,
            self.tracker.copy(),
            self.protected,
            self.bonus_revenue,
            self.in_buy_round,
            self.aside.copy(),
            self.transfers,
        )
