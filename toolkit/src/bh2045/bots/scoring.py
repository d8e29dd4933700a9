"""Scores for the moves of any decision, at a glance. A plugin's are practised or played out."""

from collections.abc import Callable
from math import inf

import bh2045_core as bh
from bh2045.bots import turns
from bh2045.bots.endings import ending_for
from bh2045.bots.evaluator import chance_from
from bh2045.bots.glance import Glance
from bh2045.bots.managing import MANAGING, best_basket, for_sale
from bh2045.bots.playouts import play_until, try_move
from bh2045.bots.practice import CHANCE_FOR_A_RUN, Lesson, signs
from bh2045.bots.tactics import Score, Scores, best_of

_SAMPLES_FOR_THE_UNKNOWN = 6
_WORTH_THE_TROUBLE = 0.03  # A house rule's move may be good only once.
_IF_KEPT = 0.9  # The part of its usual gain that a card for one game is worth unspent.
_STEEPNESS = 4  # Of the logistic curve, so that near even chances a gain adds itself.


def best_move(glance: Glance) -> bh.Move:
    """Choose a move."""
    return turns.obvious(glance) or best_of(score_moves(glance))


def score_moves(glance: Glance) -> Scores:
    """Score all the moves if the glance is thorough, and otherwise those that are worth a look."""
    method = _METHODS.get(glance.kind, _practised)
    return method(glance) or _played_out(glance)


def _managing(glance: Glance) -> Scores:
    def basket_after(game: bh.Game, move: bh.Move) -> float:
        table = try_move(game, glance.seat, move).table
        return best_basket(glance.roster, table, for_sale(table)).gain

    gains = MANAGING[glance.kind](glance.roster, glance.table, glance.side, glance.moves)
    if extras := [move for move in glance.moves if move not in gains]:
        if glance.kind != "buy":
            return {}
        expected = glance.averaged(basket_after, _SAMPLES_FOR_THE_UNKNOWN)
        gains |= {move: expected(move) - _WORTH_THE_TROUBLE for move in extras}
    lead = glance.roster.lead() if glance.thorough else 0.0
    games = glance.stakes.games or inf  # After the last game, no move changes a chance.
    best = max(gains.values())  # The other side will buy as well, so the best move only keeps up.
    return {m: Score(gains[m], _chance(lead + (gains[m] - best) / games)) for m in glance.moves}


def _practised(glance: Glance) -> Scores:
    """Score moves before the first card by how they did in practice, if all came up there."""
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
    games, cards = glance.stakes.games, filter(glance.knowhow.practice.names_special_card, lessons)
    later = {move: lessons[move].usual + (games - 1) * lessons[move].later for move in cards}
    spare = sum(sorted(later.values(), reverse=True)[games:][:1])
    return {move: _IF_KEPT * max(worth - spare, 0) for move, worth in later.items()}


def _played_out(glance: Glance) -> Scores:
    def final_margin(game: bh.Game, move: bh.Move) -> float:
        trial = try_move(game, seat, move)
        play_until(trial, lambda table: ending_for(table, seat, finished))
        if ending := ending_for(trial.table, seat, finished):
            return ending.margin
        return (glance.tactics.judge(trial, seat).chance - 0.5) / CHANCE_FOR_A_RUN

    seat, finished, games = glance.seat, glance.tactics.finished, glance.stakes.games
    runs = glance.averaged(final_margin, max(_SAMPLES_FOR_THE_UNKNOWN, glance.gambles))
    gains = {move: CHANCE_FOR_A_RUN * runs(move) for move in glance.shuffled_moves()}
    return {
        m: Score(gain + games * glance.team_change(m), _chance(gain)) for m, gain in gains.items()
    }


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
"""Each gives no scores for a decision that a plugin has changed beyond it."""
