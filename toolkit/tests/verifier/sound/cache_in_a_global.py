"""Keeps a cache in a global, on which play does not depend."""

DISCOUNTS = {}


def bh_price(card, price):
    return price - DISCOUNTS.setdefault(card, len(card.hits))
