"""Dealing afresh all that a seat does not know."""

from collections.abc import Iterator
from operator import attrgetter
from typing import TypeAlias

import attrs

from bh2045_core.engine.chance import Chance
from bh2045_core.engine.market import Market
from bh2045_core.engine.questions import Question
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.engine.tracker import NEVER_SEEN, Tracker
from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card, in_order_of_id
from bh2045_core.pieces.moves import Move
from bh2045_core.views.caches import Caches, reuse
from bh2045_core.views.knowledge import FaceDown, face_down
from bh2045_core.views.notes import KnownMemory, known_memories

Piles: TypeAlias = dict[int, Iterator[Card]]
"""What is still to be dealt of each batch."""

_fields_of = attrgetter(*attrs.fields_dict(Tracker))


def sample_table(
    real: Table, observer: int | None, seed: int | str, seen: tuple[Event, ...], caches: Caches
) -> Table:
    """Make a table that depends only on what the observer knows and on the seed."""
    table = real.copy()
    table.agenda.start_past(seen)
    table.unseen = None
    table.chance = chance = Chance(f"sample {seed}")  # The caller knows the seed: it is no secret.
    known = [_face_down(side, observer, caches) for side in real.sides]
    on_teams = [card for cards in known for card in cards.batches.get(NEVER_SEEN, ())]
    never_seen = iter(_deal_deck(chance, table.market, observer, on_teams, caches))
    for side, cards in zip(table.sides, known, strict=True):
        piles = _shuffle_batches(chance, side.tracker, cards, never_seen)
        side.lineup = [next(piles[at]) if isinstance(at, int) else at for at in cards.lineup]
        if side.seat != observer:
            _deal_hand(chance, side, cards, piles)
        side.tracker.keep_to(observer)
    _deal_memories(table, known_memories(real, observer, caches))

    def reseal(question: Question, move: Move) -> Move:
        is_own = question.decision.seat == observer
        return move if is_own else chance.choice(question.legal, "sealed move")

    table.agenda.ask_again(table, reseal)
    return table


def _face_down(side: Side, observer: int | None, caches: Caches) -> FaceDown:
    """Most moves leave one side's cards as they were. The observer's own hand is not dealt."""
    hand = () if side.seat == observer else tuple(side.hand)
    facts = hand, tuple(side.lineup), side.on_deck, _fields_of(side.tracker)
    return reuse(caches, ("face down", side.seat, observer), facts, face_down, side, observer)


def _deal_deck(
    chance: Chance, market: Market, observer: int | None, on_teams: list[Card], caches: Caches
) -> list[Card]:
    """Shuffle the unknown part of the deck with the cards dealt unseen from it; return those."""
    unknown = len(market.deck) - market.buried
    seen = {place: card for place, card in enumerate(market.known_top(observer)) if card}
    market.sightings = tuple([each for each in market.sightings if each[0] == observer])
    unseen = market.deck[:unknown] + on_teams
    for card in seen.values():
        unseen.remove(card)
    in_order = reuse(caches, "unseen", unseen, in_order_of_id, unseen)
    pool, dealt = chance.shuffled(in_order, "unseen"), []
    if on_teams:
        dealt = [card for card in pool if card not in market.glimpsed][: len(on_teams)]
        pool = chance.shuffled([card for card in pool if card not in dealt], "unseen")
    for place, card in seen.items():
        pool.insert(place, card)
    market.deck[:unknown] = pool
    return dealt


def _shuffle_batches(
    chance: Chance, tracker: Tracker, known: FaceDown, never_seen: Iterator[Card]
) -> Piles:
    piles = {
        batch: iter(chance.shuffled(cards, "batch") if len(cards) > 1 else cards)
        for batch, cards in known.batches.items()
    }
    piles[NEVER_SEEN] = never_seen
    if known.mixes:
        _deal_mixes(chance, tracker, known, piles)
    return piles


def _deal_hand(chance: Chance, side: Side, known: FaceDown, piles: Piles) -> None:
    drawn = known.drawn.copy()
    if possible := [batch for batch in drawn if batch in known.on_deck_batches]:
        drawn.remove(batch := chance.choice(possible, "on deck"))
        side.on_deck = next(piles[batch])
    side.hand = known.hand + [next(piles[batch]) for batch in drawn]


def _deal_mixes(chance: Chance, tracker: Tracker, known: FaceDown, piles: Piles) -> None:
    """Fill each mix from the batches that went into it, and bring the tracker into line."""
    origins, batches = dict(tracker.origins), dict(tracker.batches)
    for batch, cards in known.batches.items():
        for card in cards if batch >= NEVER_SEEN else ():
            if origins.pop(card, None) is not None:
                batches[card] = batch
            if batch == NEVER_SEEN:
                batches.pop(card, None)
    for mix, sources in sorted(known.mixes.items()):
        members = {next(piles[batch]): batch for batch in sources}
        origins |= {card: batch for card, batch in members.items() if batch >= NEVER_SEEN}
        batches |= dict.fromkeys(members, mix)
        piles[mix] = iter(chance.shuffled(list(members), "mix"))
    tracker.batches = batches
    tracker.set_origins(origins)


def _deal_memories(table: Table, known: list[KnownMemory]) -> None:
    hidden = [each for each in known if not each.is_whole]
    for kind, seat, _, _ in hidden:  # All go first, so that no dealer can read another's secret.
        table.forget(kind, seat)
    for kind, seat, part, _ in hidden:
        if (memory := kind.deal_afresh(part, table, seat)) is not None:
            table.remember(memory, seat)
