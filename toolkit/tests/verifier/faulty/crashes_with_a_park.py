"""Takes whatever uses an action to be a player card, which a park is not."""

import bh2045_core as bh


def bh_event(table, event):
    if event.kind == "action-used" and event.keyword.endswith(("glove", "park", "grass")):
        table.emit(bh.events.Announced(f"Well done, {table.ruleset.cards[event.card_id].name}!"))
