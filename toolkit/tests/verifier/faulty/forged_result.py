"""Puts games that nobody played into the results."""


def bh_event(table, event):
    if event.kind == "mini-game-ended" and event.result.stage == "series":
        table.results += (event.result,)
