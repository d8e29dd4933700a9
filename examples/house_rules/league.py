"""A new mode: six teams, dealt from the cheapest cards, each meet each other once."""

from collections.abc import Iterator
from itertools import combinations

import bh2045_core as bh
from bh2045_core import stages

repeatable = True

NAMES = ("Aces", "Bolts", "Comets", "Dynamos", "Embers", "Foxes")
SEATS = len(NAMES)


def teams(table: bh.Table, free: list[bh.Card]) -> Iterator[bh.Team]:
    size = table.options["team_size"]
    cheapest = sorted(free, key=lambda card: card.cost or 0)[: SEATS * size]
    ids = [card.id for card in table.chance.shuffled(cheapest, "league")]
    for number, name in enumerate(NAMES):
        yield bh.Team(name, ids[number * size :][:size])


def schedule(table: bh.Table) -> Iterator[bh.Step]:
    for first, second in combinations(range(SEATS), 2):
        seats = (first, second) if (first + second) % 2 else (second, first)  # Home is shared out.
        yield stages.MiniGame("season", seats)
    yield stages.EndMatch()


def bh_modes() -> list[bh.Mode]:
    return [bh.Mode("league", "Six teams each meet once", SEATS, schedule, teams=teams)]
