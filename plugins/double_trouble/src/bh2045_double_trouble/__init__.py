"""Double Trouble: cards with two actions.

Its rule is 13.8. Nearly all of its keywords are borrowed.
"""

from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects

repeatable = True
borrows = ["big_fly", "errors", "home_cookin", "naturals", "rally_cap"]

SECOND_GLOVE = bh.Keyword(
    "second-glove",
    "if this card's Glove cancels a home run, use one more Glove",
    effects.glove,
    defensive=True,
    glove=True,
    timing="triggered",
)


def bh_after_glove(play: bh.Play, cancelled: tuple[bh.Hit, ...]) -> None:
    if bh.Hit.HOME_RUN in cancelled and play.action and play.action.keyword == "glove":
        for action in play.actions:
            if action.keyword == SECOND_GLOVE.name:
                effects.perform(play, action)


def bh_keywords() -> list[bh.Keyword]:
    return [SECOND_GLOVE]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
