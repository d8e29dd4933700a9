"""Scores for the moves of any decision, at a glance."""

from collections.abc import Callable
from math import inf

import bh2045_core as bh
from bh2045.bots import consequences, turns
from bh2045.bots.endings import Score
from bh2045.bots.evaluator import chance_from
from bh2045.bots.glance import Glance
from bh2045.bots.managing import MANAGING
from bh2045.bots.practice import Lesson, signs
from bh2045.bots.tactics import Scores, best_of

_IF_KEPT = 0.9  # The part of its usual gain that a card for one game is worth unspent.
_STEEPNESS = 4  # Of the logistic curve, so that near even chances a gain adds itself.


def best_move(glance: Glance) -> bh.Move:
    """Choose a move."""
    return turns.obvious(glance) or best_of(score_moves(glance))


def score_moves(glance: Glance) -> Scores:
    """Score all the moves if the glance is thorough, and otherwise those that are worth a look."""
    if glance.usual and (method := _METHODS.get(glance.kind)):
        scores = method(glance)
        if glance.extras:
            scores |= consequences.of_extras(glance, max(scores.values()))
    elif scores := _practised(glance):
        return scores
    else:
        scores = consequences.of_decision(glance)
    return (
        scores if glance.is_playing or not glance.thorough else _for_a_coming_game(glance, scores)
    )


def _managing(glance: Glance) -> Scores:
    gains = MANAGING[glance.kind](glance.roster, glance.table, glance.side, glance.usual)
    return {move: Score(gains.get(move, 0.0), 0.5) for move in glance.usual}


def _for_a_coming_game(glance: Glance, scores: Scores) -> Scores:
    """Give chances by the teams. The others will buy as well, so the best move only keeps up."""
    lead, best = glance.roster.lead(), max(scores.values()).worth
    games = glance.stakes.games or inf  # After the last game, no move changes a chance.
    return {m: Score(w, _chance(lead + (w - best) / games)) for m, (w, _) in scores.items()}


def _practised(glance: Glance) -> Scores:
    """Score a choice among special cards by how they did in practice, if all came up there."""
    if glance.side.in_play:
        return {}
    table, games = glance.table, glance.stakes.games
    lessons = {m: each for m in glance.moves if (each := glance.knowhow.practice.lesson(m))}
    if len(lessons) < len(glance.moves):
        return {}
    gains = {move: each.usual for move, each in lessons.items()}
    if table.stage:
        here = signs(table, glance.seat)
        gains = {move: each.now(here) for move, each in lessons.items()}
    worths = {move: gains[move] + games * each.later for move, each in lessons.items()}
    if table.stage and bh.PASS in lessons:
        for move, if_kept in _worth_if_kept(glance, lessons).items():
            worths[move] -= if_kept
    lead = glance.roster.lead() if glance.thorough else 0.0
    return {move: Score(worths[move], _chance(lead + gains[move])) for move in glance.moves}


def _worth_if_kept(glance: Glance, lessons: dict[bh.Move, Lesson]) -> dict[bh.Move, float]:
    """A special card that may be declined is taken to be good for one game, now or later.

    So it is worth keeping, as far as it beats the best card for which no game would be left.
    """
    games, cards = glance.stakes.games, filter(glance.knowhow.practice.subject, lessons)
    later = {move: lessons[move].usual + (games - 1) * lessons[move].later for move in cards}
    spare = sum(sorted(later.values(), reverse=True)[games:][:1])
    return {move: _IF_KEPT * max(worth - spare, 0) for move, worth in later.items()}


def _chance(lead: float) -> float:
    return chance_from(_STEEPNESS * lead)


_METHODS: dict[str, Callable[[Glance], Scores]] = {
    "turn": turns.turn,
    "on-deck": turns.on_deck,
    "save": turns.save,
    "commitment": turns.commitment,
    **dict.fromkeys(("cancel", "remove", "action", "choice"), turns.follow_up),
    **dict.fromkeys(MANAGING, _managing),
}
"""Each scores the usual moves of a kind of decision."""
