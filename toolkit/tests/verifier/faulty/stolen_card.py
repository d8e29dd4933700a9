"""Takes one of the opponent's cards, and gives nothing back."""

import bh2045_core as bh


def trick(play):
    if play.opponent.dugout:
        play.side.dugout.append(play.opponent.dugout.pop())


def bh_keywords():
    return [bh.Keyword("trick", "take the opponent's last discard", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
