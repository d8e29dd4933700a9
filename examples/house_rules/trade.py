"""After a Buy Round, the Visitor may offer a card In Play for one of Home's, if Home accepts."""

import bh2045_core as bh
from bh2045_core.effects import can_transfer, transfer

repeatable = True


class Trade(bh.Decision):
    prompt, told, skip_if_forced = "Trade a card?", True, True
    other: int
    offer: tuple[str, ...] = ()  # The other's card, "for" and this seat's, once it is made.

    def moves(self, table: bh.Table) -> list[bh.Move]:
        if self.offer:
            return [bh.PASS, bh.Move("accept", self.offer)]
        we, they = bh.Play(table, self.seat), bh.Play(table, self.other)
        ours = [card.id for card in we.side.in_play if can_transfer(we, card, they.seat)]
        theirs = [card.id for card in they.side.in_play if can_transfer(they, card, we.seat)]
        return [bh.PASS, *(bh.Move("offer", (one, "for", two)) for one in ours for two in theirs)]

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        if move.verb == "offer":
            table.then(Trade(self.other, self.seat, move.args))
        elif move.verb == "accept":
            transfer(bh.Play(table, self.other), table.ruleset.cards[self.offer[0]], self.seat)
            transfer(bh.Play(table, self.seat), table.ruleset.cards[self.offer[2]], self.other)


def bh_after_stage(table: bh.Table, stage: str) -> None:
    if stage == "buy-round":
        table.then(Trade(table.seats[0], table.seats[-1]))
