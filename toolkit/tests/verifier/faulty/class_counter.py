"""Counts purchases on a class, which every game shares."""


class Market:
    sold = 0


def bh_event(event):
    if event.kind == "bought":
        Market.sold += 1


def bh_price(price):
    return price + Market.sold // 3
