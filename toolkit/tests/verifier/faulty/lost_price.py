"""Works a price out, and forgets to return it."""


def bh_price(price):
    price -= 1
