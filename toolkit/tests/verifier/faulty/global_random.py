"""Flips a coin that the seed does not decide."""

import random

import bh2045_core as bh


def trick(play):
    if random.random() < 0.5:
        bh.effects.hit(play, bh.Hit.SINGLE)


def bh_keywords():
    return [bh.Keyword("trick", "take a single half of the time", trick)]


def bh_cards():
    return [bh.Card("XX-1", "Trickster", cost=5, revenue=1, hits="1B", actions="trick")]
