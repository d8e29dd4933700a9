"""A home-run derby replaces each extra inning.

Each side turns up three Free Agents, and scores a run for each home run on them.
"""

import bh2045_core as bh

repeatable = True

SWINGS = 3


class Swing(bh.Step):
    seat: int

    def run(self, table: bh.Table) -> None:
        if card := bh.effects.take_free_agent(table):
            bh.effects.bury(table, card)
            if runs := card.hits.count(bh.Hit.HOME_RUN):
                bh.effects.add_runs(bh.Play(table, self.seat), runs)


def hold_derby(table: bh.Table, usual: tuple[bh.Step, ...]) -> None:
    if len(table.market.deck) < SWINGS * len(table.seats):
        table.then(*usual)  # There are too few cards for a fair derby.
    else:
        table.then(*(Swing(seat) for seat in table.seats for _ in range(SWINGS)))


def bh_stages() -> dict[str, object]:
    return {"extra-innings": hold_derby}
