"""Leaves some cards out of the deck, and would crash if it met one."""

import bh2045_core as bh


def bh_free_agents(cards):
    return [card for card in cards if bh.Hit.HOME_RUN not in card.hits]


def bh_before_actions(play):
    assert play.card.cost is None or bh.Hit.HOME_RUN not in play.card.hits
    if play.card.pinch_hit:
        play.table.emit(bh.events.Announced("He could have pinch hit."))
