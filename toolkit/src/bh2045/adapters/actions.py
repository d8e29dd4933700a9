"""A fixed number for every move."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import index
from typing import SupportsIndex

import bh2045_core as bh

SPARE_ACTIONS = 256
_PLAIN = ("pass", "keep", "discard", "buy-first", "buy-second", "save on-deck", "save lineup")
_FOR_EACH_CARD = (
    "play {}",
    "on-deck {}",
    "pinch-hit {} on-deck",
    "pinch-hit {} lineup",
    "buy {}",
    "demote {}",
    "call-up {}",
    "clone {} 1",
    "clone {} 2",
)
_FOR_SPECIAL_CARDS = {"coach": ("draft {}", "coach {}"), "ballpark": ("ballpark {}",)}
# Each verb with the places that it can name, and how many at once.
_PLACES = (("cancel", 8, 2), ("remove", 3, 3), ("action", 4, 1), ("steal", 3, 1))


class Actions:
    """Numbers the moves of one ruleset.

    A move of the base game or the ten expansions always has the same number. Any other, such as a
    house rule's, takes the next spare number in the order of the legal moves.
    """

    def __init__(self, ruleset: bh.Ruleset) -> None:
        words = map(str.split, _texts(ruleset))
        self._moves = [bh.Move(verb, tuple(args)) for verb, *args in words]
        self._numbers = {move: number for number, move in enumerate(self._moves)}

    def __len__(self) -> int:
        return len(self._moves) + SPARE_ACTIONS

    def numbered(self, moves: Sequence[bh.Move]) -> dict[int, bh.Move]:
        """Give each of a decision's legal moves under its number."""
        numbered, spare = {}, len(self._moves)
        for move in moves:
            if (number := self._numbers.get(move)) is None:
                number, spare = spare, spare + 1
            numbered[number] = move
        if spare > len(self):
            raise bh.PluginError(
                f"a decision offers {spare - len(self._moves)} moves of its own, such as "
                f"'{numbered[spare - 1]}', and the adapters have room for {SPARE_ACTIONS}"
            )
        return numbered

    def mask(self, moves: Sequence[bh.Move]) -> bytearray:
        """Mark the numbers of a decision's legal moves."""
        mask = bytearray(len(self._moves) + SPARE_ACTIONS)
        try:
            for move in moves:
                mask[self._numbers[move]] = 1
        except KeyError:  # Some take spare numbers.
            for number in self.numbered(moves):
                mask[number] = 1
        return mask

    def number(self, move: bh.Move | str, moves: Sequence[bh.Move]) -> int:
        """Return the number of one of the legal moves, or raise `IllegalMove`."""
        for number, each in self.numbered(moves).items():
            if each == move or str(each).casefold().split() == str(move).casefold().split():
                return number
        raise bh.IllegalMove(f"{str(move)!r} is not a legal move now", moves)

    def move(self, action: SupportsIndex | None, moves: Sequence[bh.Move]) -> bh.Move:
        """Return the legal move that has this number, or raise `IllegalMove`."""
        try:
            number = index(action)  # type: ignore[arg-type]
            if 0 <= number < len(self._moves) and self._moves[number] in moves:
                return self._moves[number]
            return self.numbered(moves)[number]
        except (KeyError, TypeError):
            legal = ", ".join(f"{n} ({move})" for n, move in self.numbered(moves).items())
            message = f"action {action!r} is not legal; the legal actions are: {legal or 'none'}"
            raise bh.IllegalMove(message, moves) from None

    def describe(self, action: int, moves: Sequence[bh.Move]) -> str:
        """Return an action's move as text. The legal moves give the spare numbers a meaning."""
        if 0 <= action < len(self._moves):
            return str(self._moves[action])
        return str(self.numbered(moves).get(action, f"spare {action - len(self._moves)}"))


def _texts(ruleset: bh.Ruleset) -> Iterator[str]:
    yield from (*_PLAIN, "use-coach")
    for verb, places, most in _PLACES:
        for count in range(1, most + 1):
            for chosen in combinations(range(1, places + 1), count):
                yield " ".join(map(str, (verb, *chosen)))
    for card_id in sorted(ruleset.cards):
        yield from (form.format(card_id) for form in _FOR_EACH_CARD)
    for card_id, card in sorted(ruleset.special_cards.items()):
        yield from (form.format(card_id) for form in _FOR_SPECIAL_CARDS.get(card.kind, ()))
