"""Nothing that a seat is shown may depend on where the cards that it cannot see are (1.6)."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import TypeAlias

from bh2045_core.extending.base_events import Event
from bh2045_core.extending.values import Value
from bh2045_core.game import Game, game_from
from bh2045_core.match.history import seen_by
from bh2045_core.match.setup import new_table, start
from bh2045_core.pieces.cards import TEAM_SIZE, Card
from bh2045_core.pieces.moves import Move
from bh2045_core.state.face_down import NEVER_SEEN
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.testing.differences import difference
from bh2045_core.testing.invariants.change import Change
from bh2045_core.testing.invariants.mentions import cards_named
from bh2045_core.testing.invariants.repeatability import LOOK_AHEAD
from bh2045_core.views.knowledge import face_down, memories
from bh2045_core.words import printable

Swap: TypeAlias = dict[Card, Card]
Redo: TypeAlias = Callable[[Table, Swap], Iterable[Event]]
"""Does the same again on a table where two cards are swapped, and returns the public events."""

_SAMPLES = 2
_DECK = -1, NEVER_SEEN


def move_tells_nothing(change: Change) -> str | None:
    def redo(table: Table, swap: Swap) -> Iterable[Event]:
        game = game_from(table, (), [0] * len(table.sides))
        return game.play(_swap_ids(change.move, swap), change.seat)

    return _leak(change.before.table, change.after.table, seen_by(change.events, None), redo)


def _set_up_tells_nothing(game: Game) -> str | None:
    def redo(table: Table, _: Swap) -> Iterable[Event]:
        start(table)
        return seen_by(table._news, None)

    if game._setup is None or game._last[0] is not None:
        return None
    return _leak(new_table(game.table.ruleset, game._setup), game.table, game.events(None), redo)


def _leak(before: Table, after: Table, public: Iterable[Event], redo: Redo) -> str | None:
    """Find a card that stays face down from one table to the next, and yet is named in public.

    Naming a card need not give it away: it may be last game's best player. So it is swapped with
    one that onlookers cannot tell from it, and there is a leak only if that one is named instead.
    """
    rules, shown = after.ruleset, _shown(public, after, since=before)
    named = cards_named(shown, rules)
    if named.isdisjoint(chain(after.market.deck, *(_held(side) for side in after.sides))):
        return None
    unseen = _unseen(after)
    if named.isdisjoint(unseen):
        return None
    hidden = {card: group for card, group in _unseen(before).items() if unseen.get(card) == group}
    for card in filter(named.__contains__, hidden):
        alike = [other for other in hidden if hidden[other] == hidden[card] and other not in named]
        if any(_named_instead(before, card, other, redo) for other in alike[:TEAM_SIZE]):
            culprit = next(value for value in shown if card in cards_named([value], rules))
            what = "event" if isinstance(culprit, Event) else "memory"
            return printable(
                f'the public {what} {type(culprit).__name__} ("{culprit}") gives away {card}, '
                f"which is face down; keep the {what} secret, or show cards through bh.effects"
            )
    return None


def _shown(public: Iterable[Event], table: Table, since: Table) -> list[Value]:
    """List what a spectator has newly been shown."""
    if table._memory == since._memory:
        return [*public]
    old = [known for _, _, known, _ in memories(since, None)]
    new = [known for _, _, known, _ in memories(table, None) if known not in old]
    return [*public, *(known for known in new if known is not None)]


def _held(side: Side) -> list[Card | None]:
    return [*side.lineup, *side.hand, side.on_deck]


def _unseen(table: Table) -> dict[Card, tuple[int, int]]:
    """Map each face-down card to a group, within which a spectator cannot tell cards apart."""
    market = table.market
    deck = market.deck[: len(market.deck) - len(market._known_bottom())]
    groups = {card: _DECK for card in deck if card not in market._glimpsed}
    for side in table.sides:
        for batch, cards in face_down(side, None).batches.items():
            groups |= dict.fromkeys(cards, _DECK if batch == NEVER_SEEN else (side.seat, batch))
    return groups


def _named_instead(before: Table, card: Card, other: Card, redo: Redo) -> bool:
    table, swap = before._copy(), {card: other, other: card}
    try:
        _swap_cards(table, swap)
        named = cards_named(_shown(redo(table, swap), table, since=before), table.ruleset)
    except Exception:
        return False  # The move does not fit the other card, which proves nothing.
    return other in named and card not in named and swap.keys() <= _unseen(table).keys()


def _swap_cards(table: Table, swap: Swap) -> None:
    for pile in (table.market.deck, *(p for side in table.sides for p in (side.lineup, side.hand))):
        pile[:] = [swap.get(card, card) for card in pile]
    for side in table.sides:
        side.on_deck = side.on_deck and swap.get(side.on_deck, side.on_deck)
    table._sealed = {seat: _swap_ids(move, swap) for seat, move in table._sealed.items()}
    table._asked = tuple((each, table._legal_moves(each)) for each, _ in table._asked)


def _swap_ids(move: Move, swap: Swap) -> Move:
    ids = {old.id: new.id for old, new in swap.items()}
    return Move(move.verb, tuple(ids.get(word, word) for word in move.args))


def views_keep_secrets(game: Game) -> str | None:
    for seat in _observers(game):
        who, view = "a spectator" if seat is None else f"seat {seat}", game.view(seat)
        for seed in range(_SAMPLES):
            sample = game.sample(seat, seed)
            if problem := difference(view, sample.view(seat), "view"):
                return f"the view of {who} changes when the unseen cards are dealt again: {problem}"
            for decision, moves in sample.table._asked:
                if decision.skip_if_forced and len(moves) == 1:
                    return (
                        f"the decision {decision.kind!r} sets skip_if_forced, though its moves "
                        f"depend on a secret, so that {who} learns from its being asked"
                    )
    return _set_up_tells_nothing(game)


def samples_work(game: Game) -> str | None:
    for seat in _observers(game):
        sample = game.sample(seat, _SAMPLES)
        # Without a hidden memory a sample is just another deal, where a fault is the move's own.
        if not all(whole for _, _, _, whole in memories(game.table, seat)):
            _play_on(sample)
    return None


def _play_on(game: Game) -> None:
    for _ in range(LOOK_AHEAD):
        if not game.is_over:
            game.play(game.legal_moves()[0])


def _observers(game: Game) -> list[int | None]:
    return [*(side.seat for side in game.table.sides if not side.automatic), None]
