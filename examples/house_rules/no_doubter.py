"""A Cyborg cannot cancel or change a home run. Other hits are as open to it as ever."""

import bh2045_core as bh

repeatable = True


@bh.hookimpl(tryfirst=True)  # Before High Mound, which cancels threats in this same hook.
def bh_before_actions(play: bh.Play) -> None:
    if play.card.type == "cyborg":
        for place, hit in enumerate(play.opponent.threats, 1):
            if hit == bh.Hit.HOME_RUN:
                bh.effects.protect(bh.Play(play.table, play.opponent.seat), place)
