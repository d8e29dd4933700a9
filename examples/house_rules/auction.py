"""An auction replaces the Buy Round. Each card of the Buy Row gets one round of bids.

The poorest side bids first, and no bid is under the card's price. The highest bid signs the card.
"""

import bh2045_core as bh

repeatable = True


class Lot(bh.Step):
    card: bh.Card
    bidders: tuple[int, ...]
    leader: int | None = None
    bid: int = 0

    def run(self, table: bh.Table) -> None:
        if self.bidders:
            table.then(Bid(self.bidders[0], self))
        elif self.leader is not None:
            bh.effects.sign(bh.Play(table, self.leader), self.card, self.bid)


class Bid(bh.Decision):
    prompt = "Bid for the card, or pass."
    told = True
    skip_if_forced = True  # Revenue is public, so not being asked gives nothing away.
    lot: Lot

    def moves(self, table: bh.Table) -> list[bh.Move]:
        least = max(self.lot.bid + 1, table.price(self.seat, self.lot.card))
        bids = range(least, table.sides[self.seat].revenue + 1)
        return [*(bh.Move("bid", (str(bid),)) for bid in bids), bh.Move("pass")]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        return f"{f'Bid {move.args[0]}' if move.args else 'No bid'} for {self.lot.card}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        lot = self.lot
        leader, bid = (self.seat, int(move.args[0])) if move.args else (lot.leader, lot.bid)
        table.then(Lot(lot.card, lot.bidders[1:], leader, bid))


def hold_auction(table: bh.Table, usual: tuple[bh.Step, ...]) -> None:
    buyers = [seat for seat in table.seats if not table.sides[seat].automatic]
    buyers.sort(key=lambda seat: table.sides[seat].revenue)
    table.then(*(Lot(card, tuple(buyers)) for card in table.market.row))


def bh_stages() -> dict[str, object]:
    return {"buy-round": hold_auction}
