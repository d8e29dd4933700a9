"""Nothing that a seat sees of a move may depend on where the cards that it cannot see are (1.6).

The move is made again with those cards swapped about, and all that the seat sees must be the same.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from bh2045_core import events
from bh2045_core.engine.chance import seeded
from bh2045_core.engine.seats import seen_by
from bh2045_core.engine.table import Table
from bh2045_core.engine.tracker import NEVER_SEEN
from bh2045_core.events.base import Event, SecretEvent
from bh2045_core.game import Game
from bh2045_core.match.layout import bare_table, lay_out, start
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.values import fields_getter, is_from_core
from bh2045_core.testing.differences import difference
from bh2045_core.testing.invariants.change import Change
from bh2045_core.views.building import build_view
from bh2045_core.views.caches import Caches
from bh2045_core.views.knowledge import face_down
from bh2045_core.words import printable

Swap: TypeAlias = dict[Card, Card]
Seat: TypeAlias = int | None

_DECK = -1, NEVER_SEEN, NEVER_SEEN
_REMEDY = "keep it secret, or show it on purpose with bh.effects.show"
_MOST_OTHER_MOVES = 12


class _Happening(NamedTuple):
    """A move or the set-up, with a way to do it again on a table whose cards are swapped."""

    before: Table
    after: Table
    events: Sequence[Event]
    redo: Callable[[Table, Swap], None]


def move_tells_nothing(change: Change) -> str | None:
    def redo(table: Table, swap: Swap) -> None:
        _play(table, change.seat, _swap_ids(change.move, swap))

    if change.before.table.unseen is not None:
        return None  # A dealer's move cannot be made again with other cards.
    happening = _Happening(change.before.table, change.after.table, change.events, redo)
    return _leak(happening) or _reordered_by_hand(happening, change)


def set_up_tells_nothing(game: Game) -> str | None:
    earlier, _, _, told = game.table.agenda.past
    if (setup := game.history.setup) is None or setup.seed is None or earlier is not None:
        return None
    lay_out(before := bare_table(game.table.ruleset, setup), setup.teams)
    since = told[len(before.agenda.events) :]
    return _leak(_Happening(before, game.table, since, lambda table, _: start(table)))


def _play(table: Table, seat: int, move: Move) -> None:
    [question] = [q for q in table.agenda.pending if q.decision.seat == seat and move in q.legal]
    table.agenda.answer(table, question, move)


def _leak(happening: _Happening) -> str | None:
    before, after, told, _ = happening
    if any(isinstance(event, events.Shown) and event.fact for event in told):
        return None
    # A card's type or speed survives some swaps, so a plugin's own words get more tries.
    has_spoken = after.memories != before.memories or not all(map(_is_routine, told))
    for seat in _observers(happening):
        groups = _unknown_throughout(happening, seat)
        for shift in (1, 2, 5) if has_spoken else (1,):
            if groups and (problem := _difference_after(happening, _rotated(groups, shift), seat)):
                card = _given_away(happening, groups, seat, problem) or "a card"
                return printable(f"{problem}, so it gives away {card}, which is unseen; {_REMEDY}")
    return None


def _given_away(
    happening: _Happening, groups: list[list[Card]], seat: Seat, problem: str
) -> Card | None:
    """Find a card that is named in a leak, and that causes it whichever card takes its place."""
    for group in groups:
        for card in (card for card in group if card.id in problem or card.name in problem):
            others = [other for other in group if other.name != card.name][:2]
            swaps = [{card: other, other: card} for other in others]
            if swaps and all(_difference_after(happening, swap, seat) for swap in swaps):
                return card
    return None


def _is_routine(event: Event) -> bool:
    return is_from_core(type(event)) and not isinstance(event, events.Announced | events.Answered)


def _plugins_secrets(told: Sequence[Event]) -> list[SecretEvent]:
    return [e for e in told if isinstance(e, SecretEvent) and not is_from_core(type(e))]


def _observers(happening: _Happening) -> Iterator[Seat]:
    """Yield a spectator, and each seat to which a plugin may have shown more."""
    before, after, told, _ = happening
    yield None
    seats, hooks = {event.seat for event in _plugins_secrets(told)}, after.ruleset.hooks
    for decision in (question.decision for question in after.agenda.pending):
        if hooks.extra_moves or hooks.forbid or hooks.price or not is_from_core(type(decision)):
            seats.add(decision.seat)
    for seat, memory in after.memories.listed():
        if not memory.public and before.recall(type(memory), seat) != memory:
            seats |= set(range(len(after.sides))) if seat is None else {seat}
    yield from (seat for seat in sorted(seats) if not after.sides[seat].automatic)


def _unknown(table: Table, seat: Seat) -> dict[Card, tuple[int, int, int]]:
    """Map each card that a seat cannot place to a group, within which it cannot tell them apart."""
    market = table.market
    known = {*market.glimpsed, *market.known_top(seat)}
    deck = market.deck[: len(market.deck) - market.buried]
    groups = {card: _DECK for card in deck if card not in known}
    for side in table.sides:
        for batch, cards in face_down(side, seat).batches.items():
            for card in cards:
                mix = side.tracker.batches.get(card, NEVER_SEEN)
                groups[card] = _DECK if batch == mix == NEVER_SEEN else (side.seat, batch, mix)
    # A swap goes by card, so it would move another team's copy too.
    return {card: group for card, group in groups.items() if card not in table.twins}


def _unknown_throughout(happening: _Happening, seat: Seat) -> list[list[Card]]:
    before, after, told, _ = happening
    later, groups = _unknown(after, seat), defaultdict(list)
    # A plugin's secret event shows its own seat the cards that it names, on purpose.
    shown = " ".join(f"{e!r} {e}" for e in _plugins_secrets(seen_by(told, seat)))
    for card, group in _unknown(before, seat).items():
        if card in later and later[card][:2] == group[:2] and card.id not in shown:
            groups[group].append(card)
    return [group for group in groups.values() if len(group) > 1]


def _rotated(groups: list[list[Card]], shift: int) -> Swap:
    return {c: group[(n + shift) % len(group)] for group in groups for n, c in enumerate(group)}


def _piles(table: Table) -> list[list[Card]]:
    on_deck = [[side.on_deck] for side in table.sides if side.on_deck]
    return [
        table.market.deck,
        *(p for side in table.sides for p in (side.lineup, side.hand)),
        *on_deck,
    ]


def _difference_after(happening: _Happening, swap: Swap, seat: Seat) -> str | None:
    before, after, told, redo = happening
    twin = before.copy()
    try:
        _swap_cards(twin, swap)
        redo(twin, swap)
    except Exception:
        return None  # The move does not fit the other cards, which proves nothing.
    unknown = _unknown(twin, seat)
    mirror = [{swap.get(card, card) for card in pile} for pile in _piles(after)]
    if not swap.keys() <= unknown.keys() or not _same_piles(mirror, _piles(twin), swap):
        return None  # There it moves or shows one of them.
    who = "a spectator" if seat is None else f"seat {seat}"
    for real, other in zip_longest(seen_by(told, seat), seen_by(twin.agenda.events, seat)):
        if _whole(real) != _whole(other):
            return f"{who} is told {_quoted(real)}, but with other unseen cards {_quoted(other)}"
    caches: Caches = {}
    problem = difference(build_view(after, seat, caches), build_view(twin, seat, caches), "view")
    if problem is None:
        return None
    changed = [m for s, m in after.memories.listed() if m.public and twin.recall(type(m), s) != m]
    what = f"the public memory {type(changed[0]).__name__}" if changed else f"the view of {who}"
    return f"{what} changes with the unseen cards ({problem})"


def _whole(event: Event | None) -> object:
    """An event with its fields, since `==` leaves some of them out."""
    return event and (event, fields_getter(type(event))(event))


def _quoted(event: Event | None) -> str:
    if event is None:
        return "nothing more"
    sort = "secret" if isinstance(event, SecretEvent) else "public"
    return f'the {sort} event {type(event).__name__} ("{event}")'


def _same_piles(expected: list[set[Card]], found: list[list[Card]], swap: Swap) -> bool:
    pairs = zip_longest(expected, found, fillvalue=())
    return all(swap.keys() & one == swap.keys() & other for one, other in pairs)


def _swap_cards(table: Table, swap: Swap) -> None:
    for pile in _piles(table):
        pile[:] = [swap.get(card, card) for card in pile]
    for side in table.sides:
        side.on_deck = side.on_deck and swap.get(side.on_deck, side.on_deck)
    table.agenda.ask_again(table, lambda _, move: _swap_ids(move, swap))


def _swap_ids(move: Move, swap: Swap) -> Move:
    ids = {old.id: new.id for old, new in swap.items()}
    return Move(move.verb, tuple(ids.get(word, word) for word in move.args))


def _reordered_by_hand(happening: _Happening, change: Change) -> str | None:
    """Views follow a known card to its new place, which is a leak if a secret put it there."""
    before, after, told, _ = happening
    for old, new in zip(before.sides, after.sides, strict=True):
        stayed = [card for card in old.lineup if card in new.lineup]
        if stayed == [card for card in new.lineup if card in stayed]:
            continue
        for seat in (None, *range(len(after.sides))):
            places = _known_places(after, new.seat, seat)
            for twin in _with_other_secrets(happening, change, seat) if any(places) else ():
                other = _known_places(twin, new.seat, seat)
                if other != places and seen_by(twin.agenda.events, seat) == seen_by(told, seat):
                    card = next(a or b for a, b in zip_longest(places, other) if a != b)
                    return printable(
                        f"the Lineup of seat {new.seat} is reordered in secret, but a view gives "
                        f"away the new place of {card}; use bh.effects.reorder_cards"
                    )
    return None


def _known_places(table: Table, owner: int, seat: Seat) -> tuple[Card | None, ...]:
    return build_view(table, seat, {}).sides[owner].lineup


def _with_other_secrets(happening: _Happening, change: Change, seat: Seat) -> Iterator[Table]:
    """Do it again with other chance, other unseen cards, and any other move of another seat."""
    before = happening.before
    groups = _unknown_throughout(happening, seat)
    others = change.before.legal_moves(change.seat) if seat != change.seat else ()
    tries = [(shift, change.move) for shift in (1, 2, 3)] + [
        (0, m) for m in others[:_MOST_OTHER_MOVES]
    ]
    for shift, move in tries:
        twin = before.copy()
        swap = _rotated(groups, shift)
        twin.chance = seeded(shift, "leak") if shift else twin.chance
        with suppress(Exception):
            _swap_cards(twin, swap)
            _play(twin, change.seat, _swap_ids(move, swap))
            yield twin
