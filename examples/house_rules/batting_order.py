"""A card that lets you look at the top three cards of your Lineup, and reorder them in secret."""

from itertools import permutations

import bh2045_core as bh

repeatable = True


class ChooseOrder(bh.Decision):
    """It holds places, not cards: whatever a step holds must be public."""

    prompt = "Put the top of your Lineup in order."
    count: int

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [bh.Move("order", places) for places in permutations("123"[: self.count])]

    def cards(self, table: bh.Table, move: bh.Move) -> list[bh.Card]:
        return [table.sides[self.seat].lineup[int(place) - 1] for place in move.args]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        return ", then ".join(map(str, self.cards(table, move)))

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        bh.effects.reorder_cards(bh.Play(table, self.seat), self.cards(table, move))


def set_order(play: bh.Play) -> None:
    top = play.side.lineup[:3]
    bh.effects.look_at_cards(play, top)
    if len(top) > 1:
        play.table.then(ChooseOrder(play.seat, len(top)))


def bh_keywords() -> list[bh.Keyword]:
    return [
        bh.Keyword("batting-order", "reorder the top three of your Lineup in secret", set_order)
    ]


def bh_cards() -> list[bh.Card]:
    return [bh.Card("BO-1", "Skip", type="natural", cost=4, revenue=2, actions="batting-order")]
