"""What a player can work out about the piles."""

import bh2045_core as bh


def somewhere_face_down(side: bh.SideView, view: bh.View) -> list[bh.Card]:
    """List, in order of id, the cards of a team that the view shows nowhere."""
    held = *side.hand, *side.hand_or_on_deck, side.on_deck, side.save_card
    shown = {*held, *side.in_play, *side.dugout, *side.lineup, *side.aside}
    cards = [card for card in side.team if card not in shown]
    places = len(side.lineup) + side.hand_size + side.has_on_deck
    known = [*side.lineup, *side.hand, *side.hand_or_on_deck, side.on_deck]
    if len(cards) > places - len(list(filter(None, known))):
        # An ejected card is on its team until it is replaced. Any other in the box is a twin.
        ejected = [card for card in view.box if card in cards][-1:]
        return [card for card in cards if card not in ejected]
    return cards
