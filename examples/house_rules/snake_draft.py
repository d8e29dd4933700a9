"""Before the match, the seats draft Free Agents into their teams, in an order that snakes.

Each pick is free, and replaces any card. With 15 rounds, a whole team can be drafted.
"""

import bh2045_core as bh

repeatable = True


class Pick(bh.Decision):
    prompt = "Draft a card from the Buy Row, or pass."
    skip_if_forced = True

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [*(bh.Move("draft", (card.id,)) for card in table.market.row), bh.Move("pass")]

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        if move.args:  # The engine then asks which card gives way.
            bh.effects.sign(bh.Play(table, self.seat), table.ruleset.cards[move.args[0]])


def bh_options() -> list[bh.Option]:
    return [bh.Option("snake_draft.rounds", "How many picks each seat has", 3, range(16))]


def bh_anchor(table: bh.Table, name: str) -> None:
    if name == "set-up":
        seats = [side.seat for side in table.sides if not side.automatic]
        order = bh.stages.draw_lots(table, seats, "the draft")
        for _ in range(table.options["snake_draft.rounds"]):
            table.then(*map(Pick, order))
            order = order[::-1]
