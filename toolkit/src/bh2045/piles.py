"""What a player can work out about the piles."""

import bh2045_core as bh


def somewhere_face_down(side: bh.SideView, view: bh.View) -> list[bh.Card]:
    """List, in order of id, the cards of a team that the view shows nowhere."""
    held = *side.hand, *side.hand_or_on_deck, side.on_deck, side.save_card
    shown = {*held, *side.in_play, *side.dugout, *side.lineup, *view.box}
    return [card for card in side.team if card not in shown]
