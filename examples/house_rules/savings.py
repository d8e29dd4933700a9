"""Unspent revenue is carried over to the next Buy Round. It does not count for the buying order."""

import bh2045_core as bh

repeatable = True


class Savings(bh.Memory):
    """What a seat left unspent. A memory lasts for the match unless it says otherwise."""

    public = True
    amount: int

    def __str__(self) -> str:
        return f"Saved revenue: {self.amount}"


def bh_after_buying(table: bh.Table, seat: int) -> None:
    if unspent := table.sides[seat].revenue:
        table.remember(Savings(unspent), seat)


def bh_before_buying(table: bh.Table, seat: int) -> None:
    if savings := table.recall(Savings, seat):
        table.forget(Savings, seat)
        bh.effects.add_revenue(table, seat, savings.amount, bh.Reason("its savings", "savings"))


def set_savings(table: bh.Table, seat: int | None, amount: object) -> None:
    if type(amount) is not int or amount < 1:
        raise ValueError(f"expected a whole number from 1 up, not {amount!r}")
    table.remember(Savings(amount), seat)


def bh_scenario_keys() -> list[bh.ScenarioKey]:
    """Let a scenario start with `home = { savings = 4 }`."""
    return [bh.ScenarioKey("savings", set_savings, per_side=True)]
