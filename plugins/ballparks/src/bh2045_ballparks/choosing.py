"""The secret choice of parks at set-up (14.1)."""

from typing import Self

import bh2045_core as bh
from bh2045_ballparks.parks import PARKS, HomePark, assign

DEALT = 2


class ParksDealt(bh.SecretEvent):
    template = "{seat} is dealt {cards}."
    parks: tuple[str, ...]

    @property
    def cards(self) -> tuple[bh.SpecialCard, ...]:
        return tuple(PARKS[park] for park in self.parks)


class ParkShown(bh.Event):
    template = "{seat} plays its Home games in {name} ({park})."
    seat: int
    park: str
    name: str


class Offers(bh.Memory):
    """The parks dealt to each seat, until all have chosen."""

    kind = "ballpark-offers"
    parks: tuple[tuple[str, ...], ...]

    def masked(self, observer: int | None) -> Self:
        offers = enumerate(self.parks)
        return type(self)(tuple(offer if seat == observer else () for seat, offer in offers))

    @classmethod
    def deal_afresh(cls, known: Self | None, table: bh.Table, seat: int | None) -> Self:
        given = known.parks if known else [()] * len(table.sides)
        seen = {park for offer in given for park in offer}
        unseen = [park for park in PARKS if park not in seen]
        deck = table.chance.shuffled(unseen, "ballparks")
        return cls(tuple(offer or (deck.pop(), deck.pop()) for offer in given))

    def __str__(self) -> str:
        offers = (f"{PARKS[park]}: {PARKS[park].text}" for offer in self.parks for park in offer)
        return " ".join(offers)


class ChoosePark(bh.Decision):
    kind = "ballpark"
    prompt = "Secretly keep one ballpark for your Home games."

    def moves(self, table: bh.Table) -> list[bh.Move]:
        offers = table.recall(Offers)
        assert offers is not None
        return [bh.Move("ballpark", (park,)) for park in offers.parks[self.seat]]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        park = PARKS[move.args[0]]
        return f"Keep {park}: {park.text}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        table.forget(Offers)
        move_in(table, self.seat, move.args[0])


def move_in(table: bh.Table, seat: int, park: str) -> None:
    assign(table, seat, PARKS[park])
    table.emit(ParkShown(seat, park, PARKS[park].name))


def deal_parks(table: bh.Table) -> None:
    if automatic := [side.seat for side in table.sides if side.automatic]:
        # An automatic team gets a park at random, and the player none.
        deck = table.chance.shuffled([*PARKS], "ballparks")
        for seat, park in zip(automatic, deck, strict=False):
            move_in(table, seat, park)
        return
    if len(table.sides) * DEALT > len(PARKS):
        raise ValueError(f"there are parks for {len(PARKS) // DEALT} seats at most")
    offers = Offers.deal_afresh(None, table, None)  # The real deal is one with nothing known.
    table.remember(offers)
    for seat, parks in enumerate(offers.parks):
        table.emit(ParksDealt(seat, parks))
    table.then(bh.Secretly(tuple(ChoosePark(side.seat) for side in table.sides)))


def check_parks(table: bh.Table) -> None:
    """Each seat is offered two real parks, and no park is in two places."""
    offers = table.recall(Offers)
    parks = [home.park for side in table.sides if (home := table.recall(HomePark, side.seat))]
    if offers:
        assert [len(offer) for offer in offers.parks] == [DEALT] * len(table.sides), "a bad deal"
        parks += [park for offer in offers.parks for park in offer]
    assert len(set(parks) & set(PARKS)) == len(parks), "a park is unknown, or in two places"
