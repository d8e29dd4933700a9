"""A team cannot buy a card that would take the cost of its cards past a cap."""

import bh2045_core as bh

repeatable = True


def bh_options() -> list[bh.Option]:
    return [bh.Option("salary_cap.cap", "The most that a team's cards may cost", 40, range(200))]


def bh_forbid(table: bh.Table, decision: bh.Decision, move: bh.Move) -> str | None:
    if move.verb != "buy":
        return None
    cards = [*table.sides[decision.seat].team, table.ruleset.cards[move.args[0]]]
    payroll, cap = sum(card.cost or 0 for card in cards), table.options["salary_cap.cap"]
    return f"a payroll of {payroll} would pass the cap of {cap}" if payroll > cap else None
