"""Once a match, each seat may replace the whole Buy Row while it is buying."""

import bh2045_core as bh

repeatable = True

REFRESH = bh.Move("refresh")


class RefreshUsed(bh.Memory):
    public = True

    def __str__(self) -> str:
        return "Has refreshed the Buy Row"


class RowRefreshed(bh.Event):
    template = "{seat} calls for a fresh Buy Row."
    seat: int


class Refresh(bh.Step):
    seat: int

    def run(self, table: bh.Table) -> None:
        table.remember(RefreshUsed(), self.seat)
        table.emit(RowRefreshed(self.seat))
        bh.effects.replace_in_row(table, table.market.row)


def bh_extra_moves(table: bh.Table, decision: bh.Decision) -> list[bh.ExtraMove]:
    seat = decision.seat
    if decision.kind == "buy" and table.market.deck and not table.recall(RefreshUsed, seat):
        return [bh.ExtraMove(REFRESH, "Replace the Buy Row (once a match)", Refresh(seat))]
    return []
