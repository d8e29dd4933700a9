"""A new park, which is dealt with the others in a game with Ballparks."""

from bh2045_ballparks import park_check, park_in_use

import bh2045_core as bh

repeatable = True

TEXT = "If a Check for the batter's type succeeds, a card that threatens a hit gains a single."
PARK = bh.SpecialCard("TA-1", "Summit Field", "ballpark", "thin-air", TEXT)


def bh_special_cards() -> list[bh.SpecialCard]:
    return [PARK]


def bh_threats_placed(play: bh.Play) -> None:
    table, side = play.table, play.side
    if park_in_use(table) == PARK and side.threatens_hit and park_check(play, play.card.type):
        bh.effects.set_threats(table, side, [*side.threats, bh.Hit.SINGLE])
