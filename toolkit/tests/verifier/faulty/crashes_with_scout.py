"""Takes every card for sale to be in a row, which those of the Scout coach are not."""


def bh_price(table, card, price):
    place = [each for row in table.market.rows for each in row].index(card)
    return price - (place == 0)
