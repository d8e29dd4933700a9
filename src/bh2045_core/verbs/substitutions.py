"""Verbs that swap the top card In Play for another (10.3, 10.4, 11.6)."""

from bh2045_core.engine.play import Play
from bh2045_core.events import CardBroughtIn, CardRemoved
from bh2045_core.pieces.cards import Card
from bh2045_core.verbs.actions import Act
from bh2045_core.verbs.offense import set_threats
from bh2045_core.verbs.threats import PlaceThreats


def remove_card(play: Play) -> None:
    """Send your top card In Play to the box, with its threats and its unresolved actions.

    `bring_in` must follow, at once or after a decision, so that the team keeps its size.
    """
    table, side = play.table, play.side
    side.vacated_by = card = side.in_play.pop()
    table.box += (card,)
    table.emit(CardRemoved(side.seat, card))
    set_threats(table, side, ())
    side.riders, side.pace = (), None


def bring_in(play: Play, card: Card, *, acts: bool = True, threatens: bool = True) -> None:
    """Put a card from your Minors, or one taken from the deck, in the removed card's place.

    If the old card had placed its threats and the new one `threatens`, it places its own. Then,
    if it `acts`, its actions resolve.
    """
    table, side = play.table, play.side
    if card in side.minors:
        side.minors.remove(card)
    side.in_play.append(card)
    side.vacated_by = None
    side.idle = not acts
    table.emit(CardBroughtIn(side.seat, card))
    if threatens and side.has_placed:
        side.has_placed = False
        table.then(PlaceThreats(side.seat))
    if acts:
        table.then(Act(side.seat))


def replace_card(play: Play, card: Card, *, acts: bool = True) -> None:
    """Send your top card In Play to the box, and put this one in its place."""
    remove_card(play)
    bring_in(play, card, acts=acts)
