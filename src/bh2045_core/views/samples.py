"""Dealing afresh all that a seat does not know."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import TypeAlias

import attrs

from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.state.chance import Chance, many_tickets
from bh2045_core.state.face_down import NEVER_SEEN, Trail
from bh2045_core.state.market import Market
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.state.undealt import undealt
from bh2045_core.views.knowledge import FaceDown, face_down
from bh2045_core.views.memos import Memos
from bh2045_core.views.notes import KnownMemory, memories

Piles: TypeAlias = dict[Card | int, Iterator[Card]]
"""What is still to be dealt of each batch. A card whose place is known is a pile of its own."""

_FEW = 8  # Taking more cards than this out of a sorted deck is slower than sorting it.
_fields_of = attrgetter(*attrs.fields_dict(Trail))


def sample_table(real: Table, observer: int | None, seed: int, memos: Memos) -> Table:
    """Make a table that depends only on what the observer knows and on the seed."""
    chance = Chance(f"sample {seed}")  # The caller knows the seed, so the key need not hide it.
    on_teams: list[Card] = []
    known, tickets_needed = [], 0
    for side in real.sides:
        known.append(cards := _face_down(side, observer, memos))
        on_teams += cards.batches.get(NEVER_SEEN, ())
        # One for each card that is shuffled, once more if it is in a mix, and one for On Deck.
        tickets_needed += (len(cards.lineup) + len(cards.drawn)) * (2 if cards.mixes else 1) + 1
    market, dealt = _deal_deck(chance, real.market, observer, on_teams, memos)
    table = real._copy(chance, market)
    never_seen = iter(dealt)
    tickets = iter(many_tickets(f"{chance._key} sides", tickets_needed))
    for side in table.sides:
        piles = _deal_lineup(tickets, side, cards := known[side.seat], never_seen)
        if side.seat != observer:
            _deal_hand(tickets, side, cards, piles)
        side._trail.keep_to(observer)
    if table._memory:
        _deal_memories(table, memories(real, observer, memos))
    for decision in table._secret_round:
        if decision.seat in table._sealed and decision.seat != observer:
            table._sealed[decision.seat] = chance.choice(
                table._legal_moves(decision), "sealed move"
            )
    table._asked = tuple([(each, table._legal_moves(each)) for each, _ in table._asked])
    return table


def _face_down(side: Side, observer: int | None, memos: Memos) -> FaceDown:
    """Most moves leave one side's cards as they were. The observer's own hand is not dealt."""
    hand = () if side.seat == observer else tuple(side.hand)
    facts = hand, tuple(side.lineup), side.on_deck, _fields_of(side._trail)
    known: FaceDown
    then, known = memos.get(key := ("face down", side.seat, observer), (None, None))
    if then != facts:
        memos[key] = facts, (known := face_down(side, observer))
    return known


def _in_order_of_id(deck: list[Card], unknown: int, memos: Memos) -> list[Card]:
    """Sort the top of the deck, which mostly is as in the last sample, less a few cards."""
    in_order: list[Card]
    then, in_order = memos.get("unseen", ([], []))
    if len(in_order) != unknown or then != deck:
        gone = len(in_order) - unknown
        if 0 <= gone < _FEW and then[gone : len(in_order)] == deck[:unknown]:
            in_order = in_order.copy()
            for card in then[:gone]:
                del in_order[bisect_left(in_order, card.id, key=by_id)]
        else:
            in_order = sorted(deck[:unknown], key=by_id)
        memos["unseen"] = deck.copy(), in_order
    return in_order


def _deal_deck(
    chance: Chance, real: Market, observer: int | None, on_teams: list[Card], memos: Memos
) -> tuple[Market, list[Card]]:
    """Shuffle the unknown part of the deck with the cards dealt unseen from it; return those."""
    unknown = len(deck := real.deck) - real._buried
    if not (on_teams or real._sightings):
        unseen = _in_order_of_id(deck, unknown, memos)
        return undealt(real, unseen, deck[unknown:], (chance._key, unknown)), []
    market = real._copy()
    seen = {place: card for place, card in enumerate(market._known_top(observer)) if card}
    market._sightings = tuple([each for each in market._sightings if each[0] == observer])
    unseen = (
        [card for card in deck[:unknown] if card not in seen.values()] if seen else deck[:unknown]
    )
    unseen += on_teams
    pool = chance.shuffled(_in_order_of_id(unseen, len(unseen), memos), "unseen")
    dealt = [card for card in pool if card not in market._glimpsed][: len(on_teams)]
    if dealt:
        pool = chance.shuffled([card for card in pool if card not in dealt], "unseen")
    for place, card in seen.items():
        pool.insert(place, card)
    market.deck[:unknown] = pool
    return market, dealt


def _deal_lineup(
    tickets: Iterator[int], side: Side, known: FaceDown, never_seen: Iterator[Card]
) -> Piles:
    """Shuffle each batch, fill the Lineup, and return what is left of each."""
    piles: Piles = {NEVER_SEEN: never_seen}
    by_lot = partial(next, tickets)
    for batch, cards in known.batches.items():
        if batch != NEVER_SEEN:
            piles[batch] = iter(sorted(cards, key=by_lot) if len(cards) > 1 else cards)
    if known.mixes:
        _deal_mixes(by_lot, side._trail, known, piles)
    if side._trail.sightings:
        piles |= {each: iter([each]) for each in known.lineup if not isinstance(each, int)}
    side.lineup = list(map(next, map(piles.__getitem__, known.lineup)))
    return piles


def _deal_hand(tickets: Iterator[int], side: Side, known: FaceDown, piles: Piles) -> None:
    drawn = known.drawn
    if known.on_deck_batches:
        possible = [batch for batch in drawn if batch in known.on_deck_batches]
        batch = possible[next(tickets) % len(possible)]
        (drawn := drawn.copy()).remove(batch)
        side.on_deck = next(piles[batch])
    side.hand = hand = known.hand.copy()
    for batch in drawn:
        hand.append(next(piles[batch]))


def _deal_mixes(by_lot: Callable[[Card], int], trail: Trail, known: FaceDown, piles: Piles) -> None:
    """Fill each mix from the batches that went into it, and bring the trail into line."""
    origins = dict(trail.origins)
    for batch, cards in known.batches.items():
        for card in cards if batch >= NEVER_SEEN else ():
            if origins.pop(card, None) is not None:
                trail.batches[card] = batch
            if batch == NEVER_SEEN:
                trail.batches.pop(card, None)
    for mix, sources in sorted(known.mixes.items()):
        members = {next(piles[batch]): batch for batch in sources}
        origins |= {card: batch for card, batch in members.items() if batch >= NEVER_SEEN}
        trail.batches |= dict.fromkeys(members, mix)
        piles[mix] = iter(sorted(members, key=by_lot))
    trail.set_origins(origins)


def _deal_memories(table: Table, known: Iterable[KnownMemory]) -> None:
    hidden = []
    for each in known:  # All go first, so that no dealer can read another's secret.
        if not each.is_whole:
            hidden.append(each)
            table.forget(type(each.real), each.seat)
    for each in hidden:
        if (memory := type(each.real).deal_afresh(each.part, table, each.seat)) is not None:
            table.remember(memory, each.seat)
