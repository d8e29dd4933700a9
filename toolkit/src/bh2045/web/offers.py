"""What each legal move is about, so that the page can let people click on it."""

import re
from collections import Counter
from collections.abc import Sequence

import bh2045_core as bh
from bh2045 import lessons
from bh2045.web.labels import labels
from bh2045.web.models import Offer, Target

_PILES = ("on-deck", "lineup")
_ID_IN_BRACKETS = re.compile(r"\(([^\s()]+)\)")


def offers(view: bh.View, ruleset: bh.Ruleset, names: Sequence[str] = ()) -> list[Offer]:
    if view.decision is None or not isinstance(view.seat, int):
        return []
    side, is_known = view.sides[view.seat], view.decision.kind in lessons.DECISIONS
    owners, said = _owners(view, side if is_known else None), labels(view.decision, ruleset, names)
    named = {move: cards_in(label, ruleset) for move, label in said.items()}
    # A card in a label can stand for its move, unless it would stand for others just as well.
    uses = Counter(map(tuple, named.values()))
    found = []
    for move in view.decision.moves:
        cards = named[str(move)]
        if is_known or uses[tuple(cards)] > 1:
            cards = [each for each in cards if each in ruleset.special_cards and not move.args]
        targets = _targets(move, cards, side, owners, ruleset)
        found.append(Offer(move=str(move), label=said[str(move)], targets=targets))
    return found


def cards_in(text: str, ruleset: bh.Ruleset) -> list[str]:
    """List the cards that a label or note names, as `str(card)` does."""
    named = dict.fromkeys(_ID_IN_BRACKETS.findall(text))
    return [each for each in named if each in ruleset.cards or each in ruleset.special_cards]


def subjects(view: bh.View, found: Sequence[Offer], ruleset: bh.Ruleset) -> list[str]:
    """List the cards that a plugin's own decision speaks of, and that no move picks."""
    if view.decision is None or view.decision.kind in lessons.DECISIONS:
        return []
    picked = {target.id for offer in found for target in offer.targets}
    named = cards_in(" ".join([view.decision.prompt, *view.decision.labels]), ruleset)
    return [each for each in named if each not in picked]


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
    move: bh.Move,
    labelled: Sequence[str],
    side: bh.SideView,
    owners: dict[str, int | None],
    ruleset: bh.Ruleset,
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
    words = [
        w for w in move.args if w in _PILES or w in ruleset.cards or w in ruleset.special_cards
    ]
    return [
        Target(kind="pile", seat=side.seat, id=word, place=None)
        if word in _PILES
        else Target(kind="card", seat=owners.get(word), id=word, place=None)
        for word in words or labelled
    ]
