"""Bans some cards after Solo's automatic team has been dealt."""

import bh2045_core as bh


def is_banned(card):
    return bool(card.cost) and any(action.keyword == "knuckleball" for action in card.actions)


def bh_anchor(table, name):
    if name == "set-up":
        for cards in (table.market.deck, *table.market.rows):
            for card in list(filter(is_banned, cards)):
                cards.remove(card)
                table.box += (card,)
                if cards is not table.market.deck and table.market.deck:
                    cards.append(table.market.deck.pop(0))


def none_in_play(table):
    return not any(is_banned(card) for side in table.sides for card in side.in_play)


def bh_invariants():
    return [bh.Invariant("no-knuckleball", none_in_play)]
