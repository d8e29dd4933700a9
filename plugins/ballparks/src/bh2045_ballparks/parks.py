"""The ten parks, and whose Home each of them is."""

from pathlib import Path

import bh2045_core as bh

TEXTS = {
    "small-park": "After a Check for the batter's type, its doubles become home runs.",
    "large-park": "After a Check for the batter's type, its home runs become doubles.",
    "robot-chargers-fail": "After a Check for a Robot, a Robot's threats are one base shorter.",
    "high-grass": "After a Check for the batter's type, its singles are cancelled.",
    "windy-park": "After a Check for the batter's type, its doubles and triples are a base longer.",
    "super-astro-turf": "After a Check for the batter's type, a Glove cannot choose singles.",
    "real-grass": "After a Check for a Natural, a Glove that cancels one hit cancels two.",
    "high-mound": "After a Check for a Cyborg, any Cyborg played cancels all threats.",
    "low-mound": "After a Check for a Cyborg, a Cyborg's actions cannot touch the threats.",
    "sold-out": "The winner of the mini-game has two more revenue.",
}
PARKS = bh.read_special_cards(Path(__file__).with_name("cards.csv"), "ballpark", TEXTS)


class HomePark(bh.Memory):
    """The park in which a seat plays its Home games.

    The one in use is `table.recall(HomePark, table.home)`. A three-sided mini-game has no Home,
    and so no park.
    """

    kind = "ballpark"
    public = True
    park: str
    effect: str  # Its keyword, which hooks test on every turn.

    @property
    def card(self) -> bh.SpecialCard:
        return PARKS[self.park]

    def __str__(self) -> str:
        return f"Ballpark: {self.card}. {self.card.text}"


def assign(table: bh.Table, seat: int | None, park: bh.SpecialCard) -> None:
    table.remember(HomePark(park.id, park.action.keyword), seat)
