"""A match with a dealer, in which a guess stands for whatever nobody has entered."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import bh2045_core as bh


class Line(NamedTuple):
    """One move of the story.

    Attributes:
        before: The game in which it is made, which is never changed.
        seat: Whose move it is, or the dealer's.
        move: The move.
        cards: If its card is a guess, the ids that it may really have.
        owner: Whose those cards are, since two teams may have the same.
        moves: If it is any other guess, the moves that it may really be.
    """

    before: bh.Game
    seat: int
    move: bh.Move
    cards: frozenset[str] = frozenset()
    owner: int | None = None
    moves: tuple[bh.Move, ...] = ()

    @property
    def card(self) -> str:
        return next((word for word in self.move.args if word in self.cards), "")

    def concerns(self, owner: int | None) -> bool:
        return owner is None or self.owner in (owner, None)


class Swap(NamedTuple):
    """Two cards change places in the guesses, from one line on."""

    start: int
    one: str
    other: str


class Story(NamedTuple):
    """The moves so far, and the game after them. It never waits for the dealer."""

    lines: tuple[Line, ...]
    game: bh.Game

    @property
    def last_move(self) -> int:
        """The number of the last line that is a seat's. The dealer's answers follow it."""
        numbers = reversed(range(len(self.lines)))
        return next((n for n in numbers if self.lines[n].seat != bh.DEALER), 0)

    def guesses(self) -> Iterator[tuple[int, Line]]:
        return ((number, line) for number, line in enumerate(self.lines) if line.cards)

    def then(self, line: Line) -> "Story":
        return self._with(line).dealt()

    def _with(self, line: Line) -> "Story":
        (game := self.game.copy()).play(line.move, line.seat)
        return Story((*self.lines, line._replace(before=self.game)), game)

    def dealt(self) -> "Story":
        """Guess each answer that the dealer owes."""
        story = self
        while story.game.to_act == (bh.DEALER,):
            story = story._with(_dealers_guess(story.game))
        return story

    def swapped(self, swap: Swap) -> "Story | None":
        names, owner = {swap.one: swap.other, swap.other: swap.one}, self.lines[swap.start].owner

        def change(line: Line) -> Line:
            if not line.cards or not line.concerns(owner):
                return line
            move = bh.Move(line.move.verb, tuple(names.get(word, word) for word in line.move.args))
            return line._replace(move=move, cards=frozenset(names.get(c, c) for c in line.cards))

        return self._retold(swap.start, change)

    def with_move(self, number: int, move: bh.Move) -> "Story | None":
        """Put another move in a guess's place, for good."""
        old = self.lines[number]
        new = old._replace(move=move, moves=())
        return self._retold(number, lambda line: new if line is old else line)

    def amended(self, lines: dict[int, Line]) -> "Story":
        return self._replace(lines=tuple([lines.get(n, old) for n, old in enumerate(self.lines)]))

    def seen(self, card: str, last: int, owner: int | None) -> "Story":
        """Note that a card has shown up. The dealer's lines after `last` have it reshuffled."""
        lines = {}
        for number, line in self.guesses():
            if line.concerns(owner) and (number <= last or line.seat != bh.DEALER):
                cards = frozenset() if line.card == card else line.cards - {card}
                lines[number] = line._replace(cards=cards)
        return self.amended(lines)

    def _retold(self, start: int, change: Callable[[Line], Line]) -> "Story | None":
        """Play the lines again. The last move may now put other questions to the dealer."""
        story, last_move = Story(self.lines[:start], self.lines[start].before), self.last_move
        for number, line in enumerate(map(change, self.lines[start:]), start):
            legal = story.game.legal_moves(line.seat)
            if number > max(start, last_move) and not _still_fits(line, legal):
                break
            if line.move not in legal:
                return None
            story = story._with(line)
        return story.dealt()


def _dealers_guess(game: bh.Game) -> Line:
    decision = game.pending(bh.DEALER)
    line = Line(game, bh.DEALER, decision.moves[0])
    if all(move.verb == "deal" for move in decision.moves):
        ids = frozenset(move.args[0] for move in decision.moves)
        return line._replace(cards=ids, owner=decision.owner)
    return line._replace(moves=decision.moves)


def _still_fits(line: Line, legal: tuple[bh.Move, ...]) -> bool:
    offered = {move.args[0] for move in legal}
    return line.move in legal and line.cards <= offered and set(line.moves) <= set(legal)


def ways_to_change(story: Story, card: str, numbers: list[int]) -> Iterator[tuple[Swap, ...]]:
    """List the swaps that put another card in this one's place, starting at one of these lines.

    A secret choice may have fallen on another card, which was itself a guess.
    """
    for number in reversed(numbers):
        for swap in _swaps(number, story.lines[number], card):
            yield (swap,)
    for number in reversed(numbers):
        line = story.lines[number]
        earlier = [
            (n, each) for n, each in story.guesses() if n < number and each.concerns(line.owner)
        ]
        for first in _swaps(number, line, card) if line.seat != bh.DEALER else ():
            for n, each in reversed(earlier):
                yield from ((first, second) for second in _swaps(n, each, first.other))


def _swaps(number: int, line: Line, card: str) -> list[Swap]:
    others = sorted(line.cards - {card}) if line.card == card else [line.card]
    return [Swap(number, card, other) for other in others if card in line.cards]


def after_swaps(story: Story, swaps: tuple[Swap, ...]) -> Story | None:
    changed: Story | None = story
    for swap in swaps:
        changed = changed and changed.swapped(swap)
    return changed
