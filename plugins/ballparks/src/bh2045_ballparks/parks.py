"""The ten parks, and which of them a mini-game is played in."""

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
    """The park in which a seat plays its Home games."""

    kind = "ballpark"
    public = True
    park: str

    def __str__(self) -> str:
        return f"Ballpark: {PARKS[self.park]}. {PARKS[self.park].text}"


def park_in_use(table: bh.Table) -> bh.SpecialCard | None:
    """Return the Home team's park. A three-sided mini-game has no Home, and so no park."""
    home = table.recall(HomePark, table.home)
    return PARKS[home.park] if home else None
