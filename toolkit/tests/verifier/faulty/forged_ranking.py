"""Turns the ranking round, once the match is over."""


def bh_event(table, event):
    if event.kind == "match-ended":
        table.ranking = table.ranking[::-1]
