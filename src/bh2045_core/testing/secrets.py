"""Nothing that a seat is shown may depend on where the cards that it cannot see are (1.6)."""

from collections.abc import Iterable
from functools import lru_cache

from bh2045_core.exceptions import Error
from bh2045_core.game import Game
from bh2045_core.match.history import seen_by
from bh2045_core.match.knowledge import face_down, memories
from bh2045_core.model.cards import Card
from bh2045_core.model.event_types import Event
from bh2045_core.model.moves import Move
from bh2045_core.model.table import Table
from bh2045_core.model.trail import NEVER_SEEN
from bh2045_core.model.values import Value
from bh2045_core.testing.agreement import LOOK_AHEAD
from bh2045_core.testing.change import Change
from bh2045_core.testing.differences import difference
from bh2045_core.words import printable

_SAMPLES = 2
_SWAPS = 14  # All the others of a team.
_DECK = -1, NEVER_SEEN


def nothing_told(change: Change) -> str | None:
    """Find a card that stays face down throughout a move, and yet is named in public.

    Naming a card need not give it away: it may be last game's hero. So it is swapped with one that
    onlookers cannot tell from it, and there is a leak only if the other is then named instead.
    """
    shown = _shown(seen_by(change.events, None), change.after.table)
    text = "\n".join(map(_words, shown))
    after = _unseen(change.after.table)
    if not (named := [card for card in after if _names(text, card)]):
        return None
    before = _unseen(change.before.table)
    hidden = {card: group for card, group in after.items() if before.get(card) == group}
    for card in [card for card in named if card in hidden]:
        alike = [other for other in hidden if hidden[other] == hidden[card] and other not in named]
        if any(_named_instead(change, card, other) for other in alike[:_SWAPS]):
            culprit = next(value for value in shown if _names(_words(value), card))
            what = "event" if isinstance(culprit, Event) else "memory"
            return printable(
                f'the public {what} {type(culprit).__name__} ("{culprit}") gives away {card}, '
                "which is face down; use a SecretEvent, or show cards through bh.effects"
            )
    return None


def _shown(public: Iterable[Event], table: Table) -> list[Value]:
    return [*public, *(known for _, _, known, _ in memories(table, None) if known is not None)]


@lru_cache(maxsize=4096)
def _words(value: Value) -> str:
    return f"{value!r} {value}"


def _names(text: str, card: Card) -> bool:
    return card.id in text or card.name in text


def _unseen(table: Table) -> dict[Card, tuple[int, int]]:
    """Map each face-down card to a group, within which a spectator cannot tell cards apart."""
    market = table.market
    deck = market.deck[: len(market.deck) - len(market._known_bottom())]
    groups = {card: _DECK for card in deck if card not in market._glimpsed}
    for side in table.sides:
        for batch, cards in face_down(side, None).batches.items():
            groups |= dict.fromkeys(cards, _DECK if batch == NEVER_SEEN else (side.seat, batch))
    return groups


def _named_instead(change: Change, card: Card, other: Card) -> bool:
    game = change.before.copy()
    try:
        _swap_cards(game.table, {card: other, other: card})
        public = game.play(_swap_ids(change.move, card, other), change.seat)
    except (Error, ValueError):
        return False
    text = "\n".join(map(_words, _shown(public, game.table)))
    still_hidden = {card, other} <= _unseen(game.table).keys()
    return still_hidden and _names(text, other) and not _names(text, card)


def _swap_cards(table: Table, swap: dict[Card, Card]) -> None:
    for pile in (table.market.deck, *(p for side in table.sides for p in (side.lineup, side.hand))):
        pile[:] = [swap.get(card, card) for card in pile]
    for side in table.sides:
        side.on_deck = side.on_deck and swap.get(side.on_deck, side.on_deck)
    table._sealed = {seat: _swap_ids(move, *swap) for seat, move in table._sealed.items()}
    table._asked = tuple((each, table._legal_moves(each)) for each, _ in table._asked)


def _swap_ids(move: Move, one: Card, other: Card) -> Move:
    swap = {one.id: other.id, other.id: one.id}
    return Move(move.verb, tuple(swap.get(word, word) for word in move.args))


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
    return None


def samples_work(game: Game) -> str | None:
    for seat in _observers(game):
        sample = game.sample(seat, _SAMPLES)
        for _ in range(LOOK_AHEAD):
            if not sample.is_over:
                sample.play(sample.legal_moves()[0])
    return None


def _observers(game: Game) -> list[int | None]:
    return [*(side.seat for side in game.table.sides if not side.automatic), None]
