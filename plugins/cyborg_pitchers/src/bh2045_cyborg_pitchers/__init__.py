"""Cyborg Pitchers: more pitchers, with the Slider and a Pick Off of every runner.

Its rules are 9.4 and 9.5. Its `pick-off all` is the base keyword with another argument.
"""

from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects

repeatable = True

TWO_CYBORGS = bh.Condition(
    "at least two Cyborgs are already played",
    lambda play: sum(card.type == bh.CardType.CYBORG for card in play.already_played) >= 2,
)
SLIDER = bh.Keyword(
    "slider", "cancel all threats", effects.cancel_threats, when=TWO_CYBORGS, defensive=True
)


def bh_keywords() -> list[bh.Keyword]:
    return [SLIDER]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
