"""What each legal move is about, so that the page can let people click on it."""

import re

import bh2045_core as bh
from bh2045 import lessons
from bh2045.web.models import Offer, Target

_PILES = ("on-deck", "lineup")
_ID_IN_BRACKETS = re.compile(r"\(([^\s()]+)\)")


def offers(view: bh.View, ruleset: bh.Ruleset) -> list[Offer]:
    if view.decision is None or not isinstance(view.seat, int):
        return []
    side = view.sides[view.seat]
    owners = _owners(view, side if view.decision.kind in lessons.DECISIONS else None)
    return [
        Offer(move=str(move), label=label, targets=_targets(move, label, side, owners, ruleset))
        for move, label in zip(view.decision.moves, view.decision.labels, strict=True)
    ]


def special_cards_in(text: str, ruleset: bh.Ruleset) -> list[str]:
    """List the special cards that a label or note names, as `str(card)` does."""
    named = dict.fromkeys(_ID_IN_BRACKETS.findall(text))
    return [card_id for card_id in named if card_id in ruleset.special_cards]


def _owners(view: bh.View, meant: bh.SideView | None) -> dict[str, int | None]:
    """Say whose each card is. One that two teams hold is the side's that is `meant`, if any is."""
    owners: dict[str, int | None] = {}
    for side in view.sides:
        for card_id in _known_cards(side):
            owners[card_id] = None if card_id in owners else side.seat
    return owners | (dict.fromkeys(_known_cards(meant), meant.seat) if meant else {})


def _known_cards(side: bh.SideView) -> set[str]:
    """A view's `team` lacks a purchase until its demotion, and an automatic team's cards."""
    piles = side.team, side.minors, side.hand, side.lineup, side.in_play, side.dugout, side.aside
    return {card.id for pile in (*piles, [side.on_deck]) for card in pile if card}


def _targets(
    move: bh.Move, label: str, side: bh.SideView, owners: dict[str, int | None], ruleset: bh.Ruleset
) -> list[Target]:
    if move.verb in ("cancel", "remove", "steal") and all(map(str.isdecimal, move.args)):
        return [
            Target(
                kind="threat" if move.verb == "cancel" else "runner",
                seat=side.seat if move.verb == "steal" else side.opponent,
                id=None,
                place=int(place),
            )
            for place in move.args
        ]
    return [
        Target(kind="pile", seat=side.seat, id=word, place=None)
        if word in _PILES
        else Target(kind="card", seat=owners.get(word), id=word, place=None)
        for word in move.args or special_cards_in(label, ruleset)
        if word in _PILES or word in ruleset.cards or word in ruleset.special_cards
    ]
