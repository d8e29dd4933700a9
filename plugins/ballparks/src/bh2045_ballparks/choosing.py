"""The secret choice of parks at set-up (14.1)."""

from functools import lru_cache
from itertools import chain
from typing import Self

import bh2045_core as bh
from bh2045_ballparks.parks import Guests, HomePark, assign, card_of, guests_among

DEALT = 2


def available(table: bh.Table) -> list[str]:
    return [card.id for card in table.special_cards("ballpark")]


def dealt_to_each(table: bh.Table) -> int:
    return min(DEALT, len(table.special_cards("ballpark")) // len(table.sides))


class ParksDealt(bh.SecretEvent):
    """A seat is dealt the parks that it can choose from.

    Attributes:
        parks: Their ids.
        guests: The cards of those that come from other plugins.
    """

    template = "{seat} is dealt {cards}."
    parks: tuple[str, ...]
    guests: Guests = ()

    @property
    def cards(self) -> tuple[bh.SpecialCard, ...]:
        return tuple(card_of(park, self.guests) for park in self.parks)


class ParkShown(bh.Event):
    """A seat shows the park for its Home games.

    Attributes:
        seat: Whose park it is.
        park: Its id.
        name: Its name.
    """

    template = "{seat} plays its Home games in {name} ({park})."
    seat: int
    park: str
    name: str


park_shown = lru_cache(ParkShown)


class Offers(bh.Memory):
    """The parks dealt to each seat, until all have chosen."""

    kind = "ballpark-offers"
    parks: tuple[tuple[str, ...], ...]
    guests: Guests = ()

    def masked(self, observer: int | None) -> Self:
        parks = tuple(offer if seat == observer else () for seat, offer in enumerate(self.parks))
        return type(self)(parks, tuple(card for card in self.guests if card.id in chain(*parks)))

    @classmethod
    def deal_afresh(cls, known: Self | None, table: bh.Table, seat: int | None) -> Self:
        given = known.parks if known else [()] * len(table.sides)
        seen, size = set(chain(*given)), dealt_to_each(table)
        deck = table.chance.shuffled([p for p in available(table) if p not in seen], "ballparks")
        parks = tuple(offer or tuple([deck.pop() for _ in range(size)]) for offer in given)
        return cls(parks, guests_among(table, chain(*parks)))

    def __str__(self) -> str:
        cards = (card_of(park, self.guests) for park in chain(*self.parks))
        return " ".join(f"{card}: {card.text}" for card in cards)


@lru_cache
def keeping(park: str) -> bh.Move:
    return bh.Move("ballpark", (park,))


class ChoosePark(bh.Decision):
    kind = "ballpark"
    prompt = "Secretly keep one ballpark for your Home games."
    skip_if_forced = True  # Everybody knows how many parks are dealt.

    def moves(self, table: bh.Table) -> list[bh.Move]:
        offers = table.recall(Offers)
        assert offers is not None
        return [*map(keeping, offers.parks[self.seat])]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        park = table.ruleset.special_cards[move.args[0]]
        return f"Keep {park}: {park.text}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        table.forget(Offers)
        move_in(table, self.seat, move.args[0])


def move_in(table: bh.Table, seat: int, park: str) -> None:
    card = table.ruleset.special_cards[park]
    assign(table, seat, card)
    table.emit(park_shown(seat, park, card.name))


def deal_parks(table: bh.Table) -> None:
    automatic = [side.seat for side in table.sides if side.automatic]
    if (left := len(table.special_cards("ballpark"))) < (seats := len(automatic or table.sides)):
        raise bh.SetupError(f"Ballparks needs a park for each of {seats} seats, and has {left}")
    if automatic:
        # An automatic team gets a park at random, and the player none.
        deck = table.chance.shuffled(available(table), "ballparks")
        for seat, park in zip(automatic, deck, strict=False):
            move_in(table, seat, park)
        return
    offers = Offers.deal_afresh(None, table, None)  # The real deal is one with nothing known.
    table.remember(offers)
    for seat, parks in enumerate(offers.parks):
        table.emit(ParksDealt(seat, parks, offers.guests and guests_among(table, parks)))
    table.then(all_choose(len(table.sides)))


@lru_cache
def all_choose(seats: int) -> bh.Secretly:
    return bh.Secretly(tuple(map(ChoosePark, range(seats))))


def check_parks(table: bh.Table) -> None:
    """Each seat is offered as many real parks, and no park is in two places."""
    offers = table.recall(Offers)
    parks = [home.park for side in table.sides if (home := table.recall(HomePark, side.seat))]
    if offers:
        assert [len(offer) for offer in offers.parks] == [dealt_to_each(table)] * len(
            table.sides
        ), "a bad deal"
        parks += [park for offer in offers.parks for park in offer]
    assert len(set(parks) & set(available(table))) == len(parks), (
        "a park is unknown, or in two places"
    )
