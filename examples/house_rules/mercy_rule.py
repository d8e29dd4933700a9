"""A mini-game ends after any turn that leaves one side far enough ahead of all others."""

import bh2045_core as bh

repeatable = True

LEAD = bh.Option("mercy_rule.lead", "The lead that ends a mini-game", 5, range(1, 21))


def bh_options() -> list[bh.Option]:
    return [LEAD]


def bh_after_turn(table: bh.Table) -> None:
    # Hot Pepper has three sides, and a Tournament has seats that are not in this mini-game.
    best, second, *_ = sorted((table.sides[seat].runs for seat in table.seats), reverse=True)
    if best - second >= table.options[LEAD.name]:
        reason = bh.Reason(f"the mercy rule, at {best} to {second}", "mercy-rule")
        bh.effects.end_mini_game(table, reason)
