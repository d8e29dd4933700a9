"""What a player can work out about their own cards."""

import bh2045_core as bh


def somewhere_in_lineup(view: bh.View, own: bh.Team, ruleset: bh.Ruleset) -> list[bh.Card]:
    """List, in order of id, the observer's cards that its view shows nowhere."""
    assert isinstance(view.seat, int)
    side = view.sides[view.seat]
    singles = side.on_deck, side.save_card
    shown = {*side.hand, *singles, *side.in_play, *side.dugout, *side.lineup, *view.box}
    return [card for card in map(ruleset.cards.__getitem__, own.cards) if card not in shown]
