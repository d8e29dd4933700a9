"""Matches of `greedy` against itself, written down as examples for `train_bots.py`."""

import json
import random
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

import numpy as np
from bh2045.bots.endings import ending_for
from bh2045.bots.evaluator import Insight
from bh2045.bots.glance import Glance
from bh2045.bots.inputs import MOVE_ROLES, POSITION_ROLES, Facts, Position, move_groups, position
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.playouts import try_move
from bh2045.bots.question import Question, shown_in
from bh2045.bots.roster import PAIRS
from bh2045.bots.scoring import score_moves
from bh2045.bots.situations import TrainingGround, base_agents
from bh2045.bots.stakes import StakesMemo
from bh2045.bots.tactics import Scores, best_of
from bh2045.bots.traits import Scout
from bh2045.bots.weights import Weights
from inventions import PUBLISHED, expansions
from numpy.typing import NDArray

import bh2045_core as bh

Array = NDArray[Any]

# How much of a label comes from later in the game, not from the next position's own estimate.
LAMBDA, LAMBDA_FOR_HANDS = 0.85, 0.95
THOROUGH = 0.3  # The share of decisions at which every move is tried, to teach the hunches.
MOST_MOVES = 10
EXPLORATION = {"turn": 0.05, "on-deck": 0.2, "buy": 0.1}
KEYWORDS = sorted({a.keyword for card in PUBLISHED.cards.values() for a in card.actions})
JUDGED = ("on-deck", "turn", "save", "commitment")


@dataclass
class Positions:
    """The evaluator's inputs for some positions: the facts, and the cards' traits by role."""

    facts: list[Facts] = field(default_factory=list)
    traits: list[Array] = field(default_factory=list)


@dataclass
class Examples:
    """What some matches teach. Differences are seat 0's less seat 1's.

    Attributes:
        played: Positions after a move.
        chances: The label of each of those.
        results: How each of those turned out, or its chance at the next random move.
        to_move: Positions before a move.
        moves: For each of those, and each of some moves: its role, the chance after it, and the
            traits of the card that it plays and of any that it discards.
        hands: For each mini-game, the difference in the dealt hands' traits, pairs and keywords.
        wins: For each mini-game, seat 0's chance once the hands were dealt.
        offered: The moves that plugins offered.
    """

    played: Positions = field(default_factory=Positions)
    chances: list[float] = field(default_factory=list)
    results: list[float] = field(default_factory=list)
    to_move: Positions = field(default_factory=Positions)
    moves: list[Array] = field(default_factory=list)
    hands: list[Array] = field(default_factory=list)
    wins: list[float] = field(default_factory=list)
    offered: set[str] = field(default_factory=set)


@cache
def traits(scout: Scout, card: bh.Card) -> Array:
    return np.array([*scout.traits(card).values()], dtype=np.float32)


@cache
def trait_names() -> list[str]:
    rules = bh.ruleset()
    return [*Scout(TrainingGround(rules, {})).traits(base_agents(rules)[0])]


def mean_traits(scout: Scout, cards: Collection[bh.Card]) -> Array:
    first, *others = sorted(cards, key=attrgetter("id"))  # So that a rerun rounds alike.
    total: Array = sum([traits(scout, card) for card in others], traits(scout, first))
    return total / len(cards)


class Scribe:
    """Plays one Standard match, and adds its examples."""

    def __init__(self, seed: int, weights: Weights, examples: Examples) -> None:
        self.game = bh.new_game(expansions=expansions(seed), seed=seed).copy(quiet=True)
        self.seed, self.lots, self.weights, self.examples = (
            seed,
            random.Random(seed),
            weights,
            examples,
        )
        self.scout = knowhow_for(self.game.table, weights).scout
        self.names = trait_names()
        # For each decision of this mini-game: seat 0's chance, whether the move was a random one,
        # and the seat for which the position before it was written down.
        self.steps: list[tuple[float, bool, int | None]] = []
        self.stakes = StakesMemo(), StakesMemo()

    def play(self) -> None:
        game = self.game
        while not game.is_over:
            finished, seat = len(game.results), game.to_act[0]
            question = Question.in_game(game, seat)
            glance = Glance(question, self.stakes[seat].at(question), self.seed, self.weights)
            glance.thorough = self.lots.random() < THOROUGH
            glance.late = len(glance.side.hand)  # So that labels rest on moves that were made.
            game.play(self.choose(glance))
            if ending := ending_for(game.table, 0, finished):
                self.label(ending.share)

    def choose(self, glance: Glance) -> bh.Move:
        scores, seat, sides = score_moves(glance), glance.seat, glance.table.sides
        best = best_of(scores)
        explores = self.lots.random() < EXPLORATION.get(glance.kind, 0)
        move = self.lots.choice(glance.moves) if explores else best
        self.examples.offered.update(f"{glance.kind}: {move.verb}" for move in glance.extras)
        if glance.kind not in JUDGED:
            return move
        if not self.steps:
            self.examples.hands.append(self.hand(0) - self.hand(1))
        if glance.thorough and glance.kind in ("turn", "on-deck"):
            self.note_moves(glance, scores)
        last = seat if glance.kind == "commitment" else 1 - seat if self.steps else None
        if last is not None:
            shown = shown_in(self.game.glimpse(last), last)
            described = position(glance.table, sides[last], sides[1 - last], "played", shown)
            self.note(self.examples.played, described)
        chance = scores[best].chance
        self.steps.append((1 - chance if seat else chance, move != best, last))
        return move

    def label(self, outcome: float) -> None:
        """Label the mini-game's positions from the last to the first, as TD(lambda) does."""
        later = result = win = outcome
        labels = []
        for chance, explored, seat in reversed(self.steps):
            later = chance if explored else chance + LAMBDA * (later - chance)
            result = chance if explored else result
            win = chance + LAMBDA_FOR_HANDS * (win - chance)
            if seat is not None:
                labels.append((1 - later, 1 - result) if seat else (later, result))
        self.examples.chances += [label for label, _ in reversed(labels)]
        self.examples.results += [result for _, result in reversed(labels)]
        self.examples.wins.append(win)
        self.steps = []

    def note(self, positions: Positions, described: Position) -> None:
        row = np.zeros((len(POSITION_ROLES), len(self.names)), dtype=np.float16)
        facts, groups = described
        for role, cards, count in groups:
            if cards and count:
                row[POSITION_ROLES.index(role)] += count * mean_traits(self.scout, cards)
        positions.facts.append(sum(facts, ()))
        positions.traits.append(row.ravel())

    def note_moves(self, glance: Glance, scores: Scores) -> None:
        """Label each move with what came of trying it, which is what a hunch should foresee."""
        table, seat, width = glance.table, glance.seat, len(self.names)
        moves = self.lots.sample(glance.usual, min(len(glance.usual), MOST_MOVES))
        rows = np.zeros((len(moves), 2 + 2 * width), dtype=np.float16)
        for row, move, groups in zip(rows, moves, move_groups(glance.side, moves), strict=True):
            draws = glance.kind == "on-deck" or ("lineup" in move.args and glance.side.hand[1:])
            row[0] = MOVE_ROLES.index(groups[0][0])
            row[1] = self.drawn(glance, move) if draws else scores[move].chance
            for start, (_, cards, _) in zip((2, 2 + width), groups, strict=False):
                row[start : start + width] = mean_traits(self.scout, cards) if cards else 0
        rival, shown = table.sides[1 - seat], glance.question.shown
        self.note(self.examples.to_move, position(table, glance.side, rival, "to move", shown))
        self.examples.moves.append(rows)

    def drawn(self, glance: Glance, move: bh.Move) -> float:
        """Judge a move that draws a card, with the one that the sample holds."""
        if glance.kind == "turn":
            return glance.tactics.after(glance.game, glance.seat, move).chance
        table = try_move(glance.game, glance.seat, move).table
        return glance.knowhow.evaluator.chance(
            table, glance.seat, Insight((), glance.question.shown)
        )

    def team(self, seat: int) -> dict[str, float]:
        mean = mean_traits(self.scout, self.game.table.sides[seat].team)
        return dict(zip(self.names, mean, strict=True))

    def hand(self, seat: int) -> Array:
        cards = self.game.table.sides[seat].hand
        held, teams = (
            len(cards) * mean_traits(self.scout, cards),
            (self.team(seat), self.team(1 - seat)),
        )
        pairs = [held[self.names.index(p.trait)] * teams[p.of_rival][p.beside] for p in PAIRS]
        words = [action.keyword for card in cards for action in card.actions]
        return np.concatenate([held, pairs, [*map(words.count, KEYWORDS)]])


@lru_cache(maxsize=1)
def read(text: str) -> Weights:
    """A generation's tasks share one object, and so all that is worked out from it."""
    return Weights(**json.loads(text))


def self_play(text: str, seeds: range) -> Examples:
    weights, examples = read(text), Examples()
    for seed in seeds:
        Scribe(seed, weights, examples).play()
    return examples
