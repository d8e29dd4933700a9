"""Dealing afresh all that a seat does not know."""

from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.state.chance import seeded
from bh2045_core.state.face_down import NEVER_SEEN, Trail
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.views.knowledge import FaceDown, face_down, memories


def sample_table(real: Table, observer: int | None, seed: int) -> Table:
    """Make a table that depends only on what the observer knows and on the seed."""
    table = real._copy()
    table.chance = seeded(seed, "sample")
    known = [face_down(side, observer) for side in real.sides]
    never_seen = _deal_deck(
        table, observer, [c for side in known for c in side.batches.get(NEVER_SEEN, ())]
    )
    for side, cards in zip(table.sides, known, strict=True):
        _deal_side(table, side, cards, never_seen)
        side._trail.sightings = tuple([s for s in side._trail.sightings if s[0] == observer])
        side._trail.tracked = tuple([s for s in side._trail.tracked if s[0] == observer])
    _deal_memories(table, real, observer)
    for decision in table._secret_round:
        if decision.seat in table._sealed and decision.seat != observer:
            moves = table._legal_moves(decision)
            table._sealed[decision.seat] = table.chance.choice(moves, "sealed move")
    table._asked = tuple([(each, table._legal_moves(each)) for each, _ in table._asked])
    return table


def _deal_deck(table: Table, observer: int | None, on_teams: list[Card]) -> list[Card]:
    """Shuffle the unknown part of the deck with the cards dealt unseen from it; return those."""
    market = table.market
    unknown = len(market.deck) - market._buried
    seen = {place: card for place, card in enumerate(market._known_top(observer)) if card}
    market._sightings = tuple([each for each in market._sightings if each[0] == observer])
    unseen = (
        [card for card in market.deck[:unknown] if card not in seen.values()]
        if seen
        else market.deck[:unknown]
    )
    pool = table.chance.shuffled(sorted(unseen + on_teams, key=by_id), "unseen")
    dealt = []
    if on_teams:
        dealt = [card for card in pool if card not in market._glimpsed][: len(on_teams)]
        pool = table.chance.shuffled([card for card in pool if card not in dealt], "unseen")
    for place, card in seen.items():
        pool.insert(place, card)
    market.deck[:unknown] = pool
    return dealt


def _deal_side(table: Table, side: Side, known: FaceDown, never_seen: list[Card]) -> None:
    piles = {
        batch: table.chance.shuffled(cards, "batch") if len(cards) > 1 else cards
        for batch, cards in sorted(known.batches.items())
        if batch != NEVER_SEEN
    }
    piles[NEVER_SEEN] = never_seen
    if known.mixes:
        _deal_mixes(table, side._trail, known, piles)
    side.lineup = [piles[each].pop() if isinstance(each, int) else each for each in known.lineup]
    drawn = known.drawn[:]
    if known.on_deck_batches:
        batch = table.chance.choice([b for b in drawn if b in known.on_deck_batches], "on deck")
        drawn.remove(batch)
        side.on_deck = piles[batch].pop()
    side.hand = known.hand + [piles[batch].pop() for batch in drawn]


def _deal_mixes(table: Table, trail: Trail, known: FaceDown, piles: dict[int, list[Card]]) -> None:
    """Fill each mix from the batches that went into it, and bring the trail into line."""
    origins = dict(trail.origins)
    for batch, cards in known.batches.items():
        for card in cards if batch >= NEVER_SEEN else ():
            if origins.pop(card, None) is not None:
                trail.batches[card] = batch
            if batch == NEVER_SEEN:
                trail.batches.pop(card, None)
    for mix, sources in sorted(known.mixes.items()):
        members = {piles[batch].pop(): batch for batch in sources}
        origins |= {card: batch for card, batch in members.items() if batch >= NEVER_SEEN}
        trail.batches |= dict.fromkeys(members, mix)
        piles[mix] = table.chance.shuffled([*members], "batch")
    trail.set_origins(origins)


def _deal_memories(table: Table, real: Table, observer: int | None) -> None:
    hidden = [each for each in memories(real, observer) if not each[3]]
    for kind, seat, _, _ in hidden:  # All go first, so that no dealer can read another's secret.
        table.forget(kind, seat)
    for kind, seat, known, _ in hidden:
        if (memory := kind.deal_afresh(known, table, seat)) is not None:
            table.remember(memory, seat)
