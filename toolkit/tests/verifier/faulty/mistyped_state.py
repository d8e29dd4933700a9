"""Declares a memory's field as text, so that a save cannot bring its number back."""

import bh2045_core as bh


class Streak(bh.Memory):
    public = True
    length: str


def trick(play):
    streak = play.table.recall(Streak, play.seat)
    play.table.remember(Streak(streak.length + 1 if streak else 1), play.seat)


def bh_keywords():
    return [bh.Keyword("trick", "add one to your streak", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
