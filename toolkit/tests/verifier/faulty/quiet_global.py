"""Notes the last card in a global, which one match played alone never shows."""

import bh2045_core as bh

last_type = None


def bh_threats_placed(play):
    global last_type
    last_type = play.card.type


def bh_revenue_counted(table, seat):
    if last_type == bh.CardType.ROBOT:
        bh.effects.add_revenue(table, seat, 1, "the last Robot")
