"""All that a game shows at a decision, as sentences that can be compared."""

from collections.abc import Iterator, Sequence

from bh2045_core.engine.seats import REFEREE
from bh2045_core.game import Game
from bh2045_core.pieces.bases import letters
from bh2045_core.views.view import SideView, View
from bh2045_core.words import counted, listed

_PILES = {
    "hand": "in hand",
    "lineup": "in its Lineup",
    "in_play": "In Play",
    "dugout": "in its Dugout",
    "minors": "in its Minors",
    "aside": "set aside",
}


def sentences(game: Game) -> tuple[list[str], list[str]]:
    """Tell the moves that are on offer, and all else that any seat can see."""
    view = game.view(REFEREE)
    names = [side.name for side in view.sides]
    offers = [
        f"{names[seat]} may: {label.removesuffix('.')}."
        for seat in game.to_act
        for label in game.pending(seat).labels
    ]
    facts = [
        f"{card} costs {side.name} {game.table.price(side.seat, card)}."
        for side in game.table.sides
        for card in (*view.buy_row, *view.reserved)
        if side.in_buy_round
    ]
    facts += [f"{side.name} {fact}." for side in view.sides for fact in _of_side(side)]
    return offers, [*facts, *_of_match(view, names)]


def _of_side(side: SideView) -> Iterator[str]:
    yield f"has {counted(side.runs, 'run')}"
    yield f"has the bases {letters(side.bases)}"
    yield f"threatens {listed(side.threats)}" + f" ({side.threat_speed})" * bool(side.threats)
    yield from (f"has its threat {place} protected" for place in side.protected)
    yield f"has {side.revenue + side.bonus_revenue} revenue"
    yield f"has {side.on_deck or 'nothing'} On Deck"
    for pile, place in _PILES.items():
        yield f"has {listed(card.id for card in getattr(side, pile))} {place}"


def _of_match(view: View, names: Sequence[str]) -> Iterator[str]:
    for note in view.notes:
        owner = "the table" if note.seat is None else names[note.seat]
        secret = "" if note.value.public else "secret "
        yield f"A {secret}note for {owner}: {note.text.removesuffix('.')}."
    yield from (f"The Buy Row holds {listed(card.id for card in row)}." for row in view.buy_rows)
    yield f"The Free Agent deck holds {counted(view.deck_size, 'card')}."
    yield f"The box holds {listed(card.id for card in view.box)}."
    for number, result in enumerate(view.results, 1):
        winner = "nobody" if result.winner is None else names[result.winner]
        yield f"Game {number} stands as a win for {winner}."
    if view.series:
        yield f"The {view.series.stage} is a best of {view.series.length}."
    groups = (listed(names[seat] for seat in group) for group in view.standings)
    yield f"The standings are {', then '.join(groups)}."
