"""A Glove that cancels three hits."""

import bh2045_core as bh

repeatable = True

TRIPLE_GLOVE = bh.Keyword(
    "triple-glove",
    "cancel three threats of your choice",
    lambda play: bh.effects.glove(play, 3),
    defensive=True,  # It works in a Visitor Save.
    glove=True,  # What looks for "a Glove of any kind" finds it.
)


def bh_keywords() -> list[bh.Keyword]:
    return [TRIPLE_GLOVE]


def bh_cards() -> list[bh.Card]:
    return [bh.Card("TG-1", "Octopus", type="robot", cost=7, revenue=1, actions="triple-glove")]
