"""Errors!: Gloves that can fail, wild pitches and ejections.

Its rules are section 11.
"""

from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects
from bh2045_core.conditions import against
from bh2045_errors.ejection import eject

repeatable = True

AGAINST_CYBORG = against(bh.CardType.CYBORG)
EJECTION = (
    "that card is ejected: it leaves the game with its threats, and a card from the Minors "
    "takes its place"
)

WILD_PITCH = bh.Keyword(
    "wild-pitch", "all your runners move one base", effects.move_runners, when=AGAINST_CYBORG
)
CONTACT = bh.Keyword("contact", "a threat that a Glove takes becomes a single", timing="rider")
ERROR = bh.Keyword(
    "error",
    "a Glove works on these threats only if a Check for a {0} succeeds",
    takes="TYPE",
    timing="rider",
)
BEAN_BALL = bh.Keyword(
    "bean-ball",
    f"if a Check for the type of the opponent's card succeeds, {EJECTION}",
    eject,
    defensive=True,
)
CYBORG_OUT = bh.Keyword(
    "cyborg-out",
    f"make a Check for a Robot, and if it succeeds, {EJECTION}",
    lambda play: eject(play, bh.CardType.ROBOT),
    when=AGAINST_CYBORG,
    title="Quick Eye",
)


@bh.hookimpl(tryfirst=True)  # The Check of 11.3 comes before a ballpark's (11.8).
def bh_before_glove(play: bh.Play, glove: bh.Glove) -> str | None:
    for rider in play.opponent.riders:
        if rider.keyword == CONTACT.name:
            glove.leaves = bh.Hit.SINGLE
        elif rider.keyword == ERROR.name:
            wanted = bh.CardType(rider.args[0])
            if not effects.check(play.table, wanted):
                return bh.Reason("the fielder makes an error", "error")
    return None


def bh_keywords() -> list[bh.Keyword]:
    return [WILD_PITCH, CONTACT, ERROR, BEAN_BALL, CYBORG_OUT]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
