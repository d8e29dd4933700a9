"""Gives a finished game to Home, by writing in the results."""


def bh_after_mini_game(table, result):
    if len(result.seats) == 2:
        table.results = (*table.results[:-1], result._replace(winner=result.seats[1]))
