"""Scores for the moves of any decision, at a glance."""

from collections.abc import Callable
from math import inf, log

import bh2045_core as bh
from bh2045.bots import consequences, turns
from bh2045.bots.endings import Score
from bh2045.bots.evaluator import chance_from
from bh2045.bots.glance import Glance
from bh2045.bots.managing import MANAGING
from bh2045.bots.practice import Lesson, signs, usual_signs
from bh2045.bots.roster import Roster
from bh2045.bots.shopping import Buyer, gains_in_order
from bh2045.bots.tactics import Scores, best_of

_IF_KEPT = 0.9  # The part of its usual gain that a card for one game is worth unspent.
_BY_WAITING = 0.6  # The best of n games, taken as they come, is this times log n deviations up.
_USUAL_CLOSENESS = 0.85  # How steep the logistic curve is on average, once the hands are dealt.
_SUREST = 1e-6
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
    else:
        scores = practised(glance) or consequences.of_decision(glance)
    return (
        scores if glance.is_playing or not glance.thorough else _for_a_coming_game(glance, scores)
    )


def _managing(glance: Glance) -> Scores:
    gains = MANAGING[glance.kind](glance.roster, glance.table, glance.side, glance.usual)
    return {move: Score(gains.get(move, 0.0), 0.5) for move in glance.usual}


def _buy_order(glance: Glance) -> Scores:
    """Shop both ways round. The second buyer gets what is left, but sees more cards."""
    table, roster = glance.game.table, glance.roster
    other = next(seat for seat in table.seats if seat != glance.seat)
    rival = Roster(glance.knowhow.appraiser, table, other, glance.stakes)
    own, theirs = Buyer(roster, table), Buyer(rival, table)
    futures, favour = 2 * glance.gambles, roster.favour(other)
    first, after = gains_in_order((own, theirs), table, futures)
    before, second = gains_in_order((theirs, own), table, futures)
    gains = {"buy-first": first + favour * after, "buy-second": second + favour * before}
    return {move: Score(gains[move.verb], 0.5) for move in glance.usual}


def _for_a_coming_game(glance: Glance, scores: Scores) -> Scores:
    """Give chances by the teams. The others will buy as well, so the best move only keeps up."""
    lead, best = glance.roster.lead(), max(scores.values()).worth
    games = glance.stakes.games or inf  # After the last game, no move changes a chance.
    return {m: Score(w, _chance(lead + (w - best) / games)) for m, (w, _) in scores.items()}


def practised(glance: Glance) -> Scores:
    """Score a choice among special cards by how they did in practice, if all came up there."""
    if glance.side.in_play:
        return {}
    table, games = glance.table, glance.stakes.games
    lessons = {m: each for m in glance.moves if (each := glance.knowhow.practice.lesson(m))}
    if len(lessons) < len(glance.moves):
        return {}
    usual = usual_signs(table, glance.seat)
    if not glance.is_playing:
        return {m: Score(each.now(usual) + games * each.later, 0.5) for m, each in lessons.items()}
    # A gain counts for most in a close game, so it is added to the log of the odds.
    here, chance = signs(table, glance.seat), _chance_as_dealt(glance)
    odds, scores = log(chance / (1 - chance)), {}
    kept = _worth_if_kept(glance, lessons, usual) if bh.PASS in lessons else {}
    for move, each in lessons.items():
        after = chance_from(odds + _STEEPNESS * each.now(here) / _USUAL_CLOSENESS)
        later = glance.stakes.later(after, games * each.later - kept.get(move, 0.0))
        scores[move] = Score(after + later, after)
    return scores


def _chance_as_dealt(glance: Glance) -> float:
    table, seat, evaluator = glance.table, glance.seat, glance.knowhow.evaluator
    plays = [bh.Move("play", (card.id,)) for card in glance.side.hand]
    is_first = plays and seat == table.seats[0]
    found = (
        max(evaluator.hunches(table, seat, plays)) if is_first else evaluator.chance(table, seat)
    )
    return min(max(found, _SUREST), 1 - _SUREST)


def _worth_if_kept(
    glance: Glance, lessons: dict[bh.Move, Lesson], usual: list[float]
) -> dict[bh.Move, float]:
    """A special card that may be declined is taken to be good for one game, now or later.

    So it is worth keeping, as far as it beats the best card for which no game would be left. With
    games to spare, it can also wait for a hand that suits it.
    """
    games, cards = glance.stakes.games, [*filter(glance.knowhow.practice.subject, lessons)]
    choice = _BY_WAITING * log(max(games - len(cards) + 2, 1))
    later = {
        move: each.now(usual) + (games - 1) * each.later + choice * each.spread
        for move in cards
        if (each := lessons[move])
    }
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
    "buy-order": _buy_order,
    **dict.fromkeys(MANAGING, _managing),
}
"""Each scores the usual moves of a kind of decision."""
