"""Advice on a decision, and the review of a match. Both go by what the seat knew, and no more."""

from collections.abc import Collection, Iterator
from typing import SupportsIndex

import attrs

import bh2045_core as bh
from bh2045.bots.glance import Glance
from bh2045.bots.interface import plain_seed
from bh2045.bots.lookahead import Lookahead
from bh2045.bots.question import Question
from bh2045.bots.reasons import Reasons
from bh2045.bots.scoring import score_moves
from bh2045.bots.stakes import stakes_in
from bh2045.bots.weights import learnt

PLAYOUTS = 40
REVIEW_PLAYOUTS = 8  # A match has a hundred decisions or more.
MOST_PLAYOUTS = 10_000
_MISJUDGEMENT = 0.03  # What the evaluator, or a card's appraisal, may be wrong by.


@attrs.frozen
class Advice:
    """What one legal move promises.

    Attributes:
        move: The move.
        chance: The seat's chance of winning the mini-game after it, from 0 to 1, with a tie as
            half. Between two mini-games it is the chance in the next one, and among three sides
            the share of the points.
        reason: A short sentence on what the move does.
        label: The move in words, as the decision gives it.
    """

    move: bh.Move
    chance: float
    reason: str
    label: str


@attrs.frozen
class Judgement:
    """One move of a match, beside the best that its seat had.

    Attributes:
        number: Its place in `game.moves`.
        seat: Who made it.
        mini_game: The number of its mini-game, from 1. A Buy Round goes with the one before it,
            and what precedes the first goes with that.
        kind: The kind of the decision.
        played: The move that was made.
        best: The move that `advise` puts first with as many playouts, which may be the same.
        loss: The chance that the move threw away, less what it gained for later games. It is 0
            unless it is surely more than noise, so a move with any loss is a mistake.
    """

    number: int
    seat: int
    mini_game: int
    kind: str
    played: Advice
    best: Advice
    loss: float


def advise(game: bh.Game, seat: int, *, seed: int = 0, playouts: int = PLAYOUTS) -> list[Advice]:
    """Judge every legal move of a seat, and list the best first. The game is unchanged.

    The order also counts what a move does for later games, so the first need not have the highest
    chance.

    Args:
        game: The match.
        seat: Whose decision it is.
        seed: Decides the samples.
        playouts: How often each move of a mini-game is played out, from 1 to 10,000. The best few
            get more. More make the chances more exact.

    Raises:
        IllegalMove: The seat owes no move.
        SetupError: `playouts` is out of range.
    """
    judged = _Judged(game, seat, plain_seed(seed), _checked(playouts))
    return [judged.advice(move) for move in judged.ranked]


def review(
    game: bh.Game, *, seats: Collection[int] | None = None, playouts: int = REVIEW_PLAYOUTS
) -> Iterator[Judgement]:
    """Judge each move so far that had an alternative, oldest first. The game is unchanged.

    Args:
        game: A match, finished or not.
        seats: Whose moves to judge. The default is everybody's.
        playouts: As for `advise`. A move that looks like a mistake gets more.

    Raises:
        IllegalMove: The game is a save whose past no longer replays.
        SetupError: `playouts` is out of range, or a seat is not in the match.
    """
    if seats is not None and (isinstance(seats, str) or not isinstance(seats, Collection)):
        raise bh.SetupError(f"seats must be a list of seat numbers, not {seats!r}")
    for seat in seats or ():
        game.team(seat)  # It names the seats that there are.
    moves, game, playouts = game.moves, game.copy(), _checked(playouts)
    for _ in moves:
        game.undo()
    return _judgements(game, moves, seats, playouts)


def _judgements(
    game: bh.Game,
    moves: tuple[tuple[int, bh.Move], ...],
    seats: Collection[int] | None,
    playouts: int,
) -> Iterator[Judgement]:
    for number, (seat, made) in enumerate(moves):
        legal = game.legal_moves(seat)
        if made not in legal and made.verb == "resign":
            return
        if made in legal and legal[1:] and seat != bh.DEALER and (seats is None or seat in seats):
            judged = _Judged(game, seat, 0, playouts)
            first = judged.ranked[0]
            loss, played = judged.sure_loss(made), judged.advice(made)
            best = played if made == first else judged.advice(first)
            mini_game, kind = game.view(seat).game_number, game.pending(seat).kind
            yield Judgement(number, seat, mini_game, kind, played, best, loss)
        game.play(made, seat)


class _Judged:
    """The moves of one decision, with their scores."""

    def __init__(self, game: bh.Game, seat: int, seed: int, playouts: int) -> None:
        if seat == bh.DEALER:
            raise bh.IllegalMove("the dealer chooses nothing, so there is no advice for it")
        decision, question = game.pending(seat), Question.in_game(game, seat)
        # It counts undone moves too, and a position should get the same advice however it arose.
        question.number = 0
        glance = Glance(question, stakes_in(question), seed, learnt())
        glance.take_care()
        self._lookahead = lookahead = Lookahead(glance)
        self._is_sampled, self._playouts = lookahead.suits(glance), playouts
        scores = lookahead.score_all(playouts) if self._is_sampled else score_moves(glance)
        if self._is_sampled or _needs_whole_games(glance):
            scores = lookahead.levelled(scores, playouts)
        self._scores = scores
        self.ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        self._reasons = Reasons(game, glance)
        self._labels = dict(zip(decision.moves, decision.labels, strict=True))

    def advice(self, move: bh.Move) -> Advice:
        return Advice(move, self._scores[move].chance, self._reasons.of(move), self._labels[move])

    def sure_loss(self, move: bh.Move) -> float:
        """Say what a move loses beside the best, unless luck or a misjudgement could explain it.

        Playouts that confirm a mistake also give both moves their chances from then on.
        """
        if self._is_sampled and self._loss(move):
            scores = self._lookahead.confirmed(self.ranked[0], move, _MISJUDGEMENT, self._playouts)
            if not scores:
                return 0.0
            self._scores |= scores
        return self._loss(move)

    def _loss(self, move: bh.Move) -> float:
        best = self._scores[self.ranked[0]]
        loss = min(a - b for a, b in zip(best, self._scores[move], strict=True))
        return loss if loss > _MISJUDGEMENT else 0.0


def _needs_whole_games(glance: Glance) -> bool:
    """A Save is judged exactly, and after the last mini-game there is nothing to play."""
    return glance.kind != "save" if glance.is_playing else bool(glance.stakes.games)


def _checked(playouts: int) -> int:
    if not isinstance(playouts, SupportsIndex) or not 1 <= playouts <= MOST_PLAYOUTS:
        raise bh.SetupError(f"playouts must be a whole number from 1 to {MOST_PLAYOUTS:,}")
    return int(playouts)
