"""Random play that goes looking for what has not been tried."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from bh2045_core.engine.memory import Memory
from bh2045_core.engine.seats import DEALER
from bh2045_core.engine.table import Table
from bh2045_core.game import Game
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.terms import HIT_LENGTH, Hit
from bh2045_core.pieces.values import Value, is_from_core
from bh2045_core.plugins.finding import BASE

_BASES_A_RUN = 3


class Player:
    """Chooses moves for every seat, to test the rules and not to win.

    It favours plugins' cards and the moves that it has made least, and keeps scores close so that
    games go to Extra Innings. Any legal move can come up. It remembers from match to match.

    Args:
        seed: Decides its choices.
    """

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)
        self._made = Counter[Move]()
        self._met = Counter[type[Value]]()
        self._memories: set[Memory] = set()

    def choose(self, game: Game) -> tuple[int, Move]:
        """Return a seat that owes a move, and one of its legal moves."""
        seat = self._random.choice(game.to_act)
        if seat == DEALER:
            return seat, self._random.choices(game.legal_moves(), game.pending().odds)[0]
        moves = self._random.sample(legal := game.legal_moves(seat), len(legal))
        table, whim = game.table, self._random.randrange(10)
        if whim < 4 and table.stage and table.sides[seat].hand:
            move = min(moves, key=lambda each: _gap_after(table, seat, each))
        elif whim < 8:
            move = min(moves, key=lambda each: (not _is_novel(table, each), self._made[each]))
        else:
            move = moves[0]
        self._made[move] += 1
        return seat, move

    def script(self, most: int) -> Callable[[Game], Iterator[tuple[int, Move]]]:
        """Return what yields its choices in a game, up to the end or this many, as each is made."""

        def choices(game: Game) -> Iterator[tuple[int, Move]]:
            for _ in range(most):
                if game.is_over:
                    return
                yield self.choose(game)

        return choices

    def sees_something_new(self, game: Game) -> bool:
        """Say whether a decision deserves an inspection. Ask once at each.

        It does when the player first meets its kind. For a plugin's decision or waiting step, or a
        change in its memory, it also does the 4th time, the 16th, and so on.
        """
        table = game.table
        memories = {memory for _, memory in table.memories.listed()}
        steps = [*(question.decision for question in table.agenda.pending), *table.agenda.steps]
        fresh: list[Value] = [*steps, *(memories - self._memories)]
        kinds = {type(value) for value in fresh}
        self._memories = memories
        self._met.update(kinds)
        return any(
            self._met[kind] == 1 if is_from_core(kind) else _is_power_of_four(self._met[kind])
            for kind in kinds
        )


def _is_power_of_four(number: int) -> bool:
    return number.bit_count() == 1 and number.bit_length() % 2 == 1


def _card_of(table: Table, move: Move) -> Card | None:
    return table.ruleset.cards.get(move.args[0]) if move.args else None


def _is_novel(table: Table, move: Move) -> bool:
    """Whether a move puts a plugin's card to use, or is about no player card at all."""
    card = _card_of(table, move)
    if card is None:
        return True
    from_plugin = table.ruleset.owner("card", card.id) != BASE.name
    return from_plugin != (move.verb in ("demote", "pinch-hit"))


def _gap_after(table: Table, seat: int, move: Move) -> int:
    """Guess how far from a tie a move leaves the score, in bases."""
    side, card = table.sides[seat], _card_of(table, move)
    opponent = table.sides[seat if side.opponent is None else side.opponent]
    hits = card.hits if card and move.verb == "play" else ()
    lead = (side.runs - opponent.runs) * _BASES_A_RUN
    return abs(lead + _length(hits) - _length(opponent.threats))


def _length(hits: tuple[Hit, ...]) -> int:
    return sum(HIT_LENGTH[hit] for hit in hits)
