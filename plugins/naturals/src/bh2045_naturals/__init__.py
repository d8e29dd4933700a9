"""Naturals & Magna Glove: Naturals who hit as a team, and a Glove that takes two hits.

Its rules are 9.1 to 9.3.
"""

from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects

repeatable = True


def naturals_played(play: bh.Play) -> int:
    return sum(card.type == bh.CardType.NATURAL for card in play.already_played)


def hit_for_each_natural(play: bh.Play, hit: bh.Hit) -> None:
    if count := naturals_played(play):
        effects.hit(play, *[hit] * count)
    else:
        play.fail(bh.Reason("no Natural is already played", "no-natural"))


MAGNA_GLOVE = bh.Keyword(
    "magna-glove",
    "cancel two threats of your choice",
    lambda play: effects.glove(play, 2),
    defensive=True,
    glove=True,
)
TEAMWORK_EACH = bh.Keyword(
    "teamwork-each",
    "take {0} at once for each Natural already played",
    hit_for_each_natural,
    takes="HIT",
    title="Teamwork",
)
TEAMWORK_AFTER = bh.Keyword(
    "teamwork-after",
    "take {1} at once",
    lambda play, _needed, hit: effects.hit(play, hit),
    takes="N HIT",
    when=bh.Condition(
        "at least {0} Naturals are already played",
        lambda play: naturals_played(play) >= play.args[0],
    ),
    title="Teamwork",
)


def bh_keywords() -> list[bh.Keyword]:
    return [MAGNA_GLOVE, TEAMWORK_EACH, TEAMWORK_AFTER]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
