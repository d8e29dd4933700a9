"""A new coach, who is drafted with the others in a game with Coaches."""

from bh2045_coaches import on_duty

import bh2045_core as bh

repeatable = True

COACH = bh.SpecialCard("HI-1", "Hitting Coach", "coach", "hitting", "Your Cyborgs gain a double.")


def bh_special_cards() -> list[bh.SpecialCard]:
    return [COACH]


def bh_gained_hits(play: bh.Play) -> list[bh.Hit]:
    applies = play.card.type == "cyborg" and on_duty(play.table, play.seat) == COACH
    return [bh.Hit.DOUBLE] if applies else []
