"""The ten parks, and whose Home each of them is.

Events and memories hold parks by id, and must be told with no ruleset at hand. So each also
carries, as `guests`, the cards of any other plugins' parks that it names.
"""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import bh2045_core as bh

TEXTS = {
    "small-park": "If a Check for the batter's type succeeds, its doubles become home runs.",
    "large-park": "If a Check for the batter's type succeeds, its home runs become doubles.",
    "robot-chargers-fail": "If a Check for a Robot succeeds, a Robot's threats "
    "are one base shorter.",
    "high-grass": "If a Check for the batter's type succeeds, its singles are cancelled.",
    "windy-park": "If a Check for the batter's type succeeds, its doubles and triples "
    "are a base longer.",
    "super-astro-turf": "If a Check for the batter's type succeeds, Gloves cannot take singles.",
    "real-grass": "If a Check for a Natural succeeds, a Glove that cancels one hit cancels two.",
    "high-mound": "If a Check for a Cyborg succeeds, any Cyborg played cancels all threats.",
    "low-mound": "If a Check for a Cyborg succeeds, a Cyborg's actions cannot touch the threats.",
    "sold-out": "The winner of the mini-game has two more revenue.",
}
PARKS = bh.read_special_cards(Path(__file__).with_name("cards.csv"), "ballpark", TEXTS)
Guests = tuple[bh.SpecialCard, ...]


def card_of(park: str, guests: Guests) -> bh.SpecialCard:
    return PARKS.get(park) or {card.id: card for card in guests}[park]


def guests_among(table: bh.Table, parks: Iterable[str]) -> Guests:
    guests: Guests = ()
    for park in parks:
        if park not in PARKS:
            guests += (table.ruleset.special_cards[park],)
    return guests


class HomePark(bh.Memory):
    """The park in which a seat plays its Home games.

    The one in use is `table.recall(HomePark, table.home)`. A three-sided mini-game has no Home,
    and so no park.
    """

    kind = "ballpark"
    public = True
    park: str
    effect: str  # Its keyword, which hooks test on every turn.
    guests: Guests = ()

    @property
    def card(self) -> bh.SpecialCard:
        return self.guests[0] if self.guests else PARKS[self.park]

    def __str__(self) -> str:
        return f"Ballpark: {self.card}. {self.card.text}"


home = lru_cache(HomePark)  # Matches make the same few over and over.


def assign(table: bh.Table, seat: int | None, park: bh.SpecialCard) -> None:
    table.remember(home(park.id, park.action.keyword, guests_among(table, [park.id])), seat)


def home_park(table: bh.Table, seat: int) -> bh.SpecialCard | None:
    """Return the park in which a seat plays its Home games, once it is shown."""
    park = table.recall(HomePark, seat)
    return park.card if park else None


def park_in_use(table: bh.Table) -> bh.SpecialCard | None:
    """Return the park of the current mini-game and its Buy Round, if there is one."""
    park = table.recall(HomePark, table.home)
    return park.card if park else None
