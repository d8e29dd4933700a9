"""Scores for the base game's decisions within a mini-game."""

from fractions import Fraction
from operator import mul

import bh2045_core as bh
from bh2045.bots.endings import Score
from bh2045.bots.glance import Glance
from bh2045.bots.inputs import threatened_runs
from bh2045.bots.tactics import WORTH_OF_A_RUN, Scores, mean_score

_DANGER, _SLIGHT = 2, 0.2  # In runs.
_CLOSE_CALL = 0.03  # In an even game, a move whose hunch is this near the best is tried as well.


def obvious(glance: Glance) -> bh.Move | None:
    """Find a move that needs no thought."""
    kind, moves, opponent = glance.kind, glance.moves, glance.side.opponent
    if glance.extras:
        return None
    if kind in ("buy-order", "keep") and not glance.stakes.games:
        return moves[0]
    if opponent is None or glance.stakes.unusual or kind not in ("cancel", "remove", "save"):
        return None
    threats, last = glance.table.sides[opponent].threats, moves[-1]
    if kind == "save":
        return last if last == bh.PASS and not threats else None
    if kind == "cancel":
        return last if len(set(threats)) == 1 else None
    return last if all(len(move.args) < len(last.args) for move in moves[:-1]) else None


def on_deck(glance: Glance) -> Scores:
    """Go by hunches, since trying a move would show just one of the cards that it may draw."""
    return glance.tactics.hunches(glance.table, glance.seat, glance.usual)


def turn(glance: Glance) -> Scores:
    """Go by hunches, and try the close calls near the end."""
    hunches = glance.tactics.hunches(glance.table, glance.seat, glance.usual)
    close = _close_calls(glance, hunches)
    blind = [move for move in close if "lineup" in move.args]
    scores = {m: hunches[m] if m in blind or not close[1:] else _tried(glance, m) for m in close}
    if len(glance.side.hand) > 1:
        return scores
    if glance.thorough:
        return scores | {move: _over_outcomes(glance, move) for move in blind}
    # A sure win is not risked on a hunch.
    return {m: each for m, each in scores.items() if each.chance == 1 and m not in blind} or scores


def _close_calls(glance: Glance, hunches: Scores) -> list[bh.Move]:
    ranked = sorted(hunches, key=hunches.__getitem__, reverse=True)
    is_late = len(glance.side.hand) <= glance.late
    if glance.thorough or len(glance.side.hand) == 1 or (is_late and glance.stakes.unusual):
        return ranked
    worth, chance = hunches[ranked[0]]
    least = worth - _CLOSE_CALL * 4 * chance * (1 - chance) - WORTH_OF_A_RUN
    close = [move for move in ranked if hunches[move].worth >= least] if is_late else ranked[:1]
    stoppers = _stoppers(glance)
    doubtful = [] if ranked[0] in stoppers else stoppers
    # A new keyword may have a condition that its card's traits missed.
    known = glance.weights.keywords
    doubtful += [_play(c) for c in glance.side.hand for a in c.actions if a.keyword not in known]
    return close + [move for move in ranked[len(close) :] if move in doubtful]


def _stoppers(glance: Glance) -> list[bh.Move]:
    """List the cards that may stop a dangerous threat. A hunch alone must not pass them over."""
    rival = None if glance.side.opponent is None else glance.table.sides[glance.side.opponent]
    if not rival or not rival.card or threatened_runs(rival) < _DANGER:
        return []
    traits, against = glance.knowhow.scout.traits, f"against a {rival.card.type}"
    return [_play(c) for c in glance.side.hand if traits(c)["stops"] + traits(c)[against] > _SLIGHT]


def _play(card: bh.Card) -> bh.Move:
    return bh.Move("play", (card.id,))


def save(glance: Glance) -> Scores:
    """Try every card that may be shown. Of equal moves, the first wastes least."""
    declined = {move: _tried(glance, move) for move in glance.usual if move == bh.PASS}
    blind = [move for move in glance.usual if "lineup" in move.args]
    known = [move for move in glance.usual if move not in blind and move != bh.PASS]
    thorough = glance.thorough or glance.stakes.unusual
    judge = _over_outcomes if thorough else _tried
    shown = {move: judge(glance, move) for move in known}
    best = max((declined | shown).values(), default=Score(0, 0))
    for move in blind:
        is_declined = best in declined.values()
        if thorough or (0 < best.chance < 1 and not is_declined):
            shown[move] = _over_outcomes(glance, move)
        elif best.chance == 0 or (is_declined and _runs_to_stop(glance)):
            return {move: best}  # The gamble has nothing to lose.
    # If declining loses, a card is shown even where none seems to help: a Check may yet go well.
    return declined | shown if any(each.chance for each in declined.values()) else shown | declined


def _runs_to_stop(glance: Glance) -> int:
    opponent = glance.side.opponent
    return 0 if opponent is None else threatened_runs(glance.table.sides[opponent])


def follow_up(glance: Glance) -> Scores:
    """Try each move."""
    return {move: _tried(glance, move) for move in glance.usual}


def commitment(glance: Glance) -> Scores:
    """Try each card against a few that the other side may have chosen."""
    games, tactics, scores = glance.samples(glance.gambles), glance.tactics, {}
    for move in glance.usual:
        tries = [tactics.after(game, glance.seat, move, n) for n, game in enumerate(games)]
        scores[move] = tactics.score(glance.side, move, mean_score(tries))
    return scores


def _tried(glance: Glance, move: bh.Move) -> Score:
    now = glance.tactics.after(glance.game, glance.seat, move)
    return glance.tactics.score(glance.side, move, now)


def _over_outcomes(glance: Glance, move: bh.Move) -> Score:
    """Weigh each way in which a move can turn out. If they cannot be listed, try it once."""
    try:
        ways = glance.game.outcomes(move, glance.seat, brief=True)
    except bh.Error:
        return _tried(glance, move)
    chances = [way.chance for way in ways]
    scores = [glance.tactics.settled(way.sample(), glance.seat) for way in ways]
    # Fractions add up to 1 exactly, so a sure win stays one.
    mean = (sum(map(mul, chances, map(Fraction, part))) for part in zip(*scores, strict=True))
    return glance.tactics.score(glance.side, move, Score(*map(float, mean)))
