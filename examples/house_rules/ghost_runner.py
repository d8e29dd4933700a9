"""Every extra inning starts with a runner on second. One who is already there stays."""

import bh2045_core as bh

repeatable = True


def bh_before_extra_inning(table: bh.Table) -> None:
    for seat in table.seats:
        _, on_second, _ = table.sides[seat].bases
        if on_second is None:
            bh.effects.place_runner(bh.Play(table, seat), 2, bh.Speed.AVERAGE)
