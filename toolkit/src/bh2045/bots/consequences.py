"""Scores for a plugin's moves, by where they lead: the position, the teams and the revenue."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from math import fsum
from statistics import fmean
from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.endings import Score, ending_for
from bh2045.bots.glance import Glance
from bh2045.bots.managing import manage
from bh2045.bots.playouts import MOST_MOVES, play_until, try_move
from bh2045.bots.practice import CHANCE_FOR_A_RUN
from bh2045.bots.question import BASE_VERBS, plugins_moves, shown_in
from bh2045.bots.shopping import Buyer, for_sale
from bh2045.bots.tactics import LEAST_GAIN, Scores

_SAMPLES, _TRIES = 6, 24  # Among many moves, each gets fewer samples.
_FIRST_PAIRS, _PAIRS = 3, 12  # Of playouts. The rest follow only if the first show an effect.
_GOOD_ONLY_ONCE = 0.03  # What a move must gain outside a mini-game, if it is remembered.
_SMALL_CHOICES = frozenset({"cancel", "remove", "demote", "release", "action", "choice"})


def of_decision(glance: Glance) -> Scores:
    """Score every move of a plugin's decision. Of equal moves, declining comes first."""
    tried = _tried(glance, glance.shuffled_moves())
    return {
        move: Score(each.worth - LEAST_GAIN * (move != bh.PASS), each.chance)
        for move, each in tried.items()
        if move
    }


def of_extras(glance: Glance, best: Score) -> Scores:
    """Score extra moves by what they add to the best usual move, which can still follow them."""
    tried, scores = _tried(glance, [None, *glance.extras]), {}
    for move in glance.extras:
        after, now = tried[move], tried[None]
        gain = after.worth - now.worth - LEAST_GAIN
        if after.is_remembered:  # It may be good only once.
            gain -= glance.tactics.patience(glance.side) if glance.side.hand else _GOOD_ONLY_ONCE
        chance = min(max(best.chance + after.chance - now.chance, 0), 1)
        scores[move] = Score(best.worth + gain, chance)
    return scores


def for_later_games(glance: Glance, move: bh.Move | None) -> float:
    """Say what the teams and the revenue are worth after a plugin's move, or without one."""
    return _Path(glance, glance.game, move).settle().later()


class _Tried(NamedTuple):
    worth: float
    chance: float
    is_remembered: bool  # Whether a plugin notes that the move was made.


def _tried(glance: Glance, moves: Sequence[bh.Move | None]) -> dict[bh.Move | None, _Tried]:
    """Try moves, or none, in the same samples. If two samples agree, luck has no say."""
    is_familiar = all(glance.is_familiar(move) for move in moves if move)
    most = 1 if is_familiar else min(max(_TRIES // len(moves), 1), _SAMPLES)
    # So many of a plugin's next decisions are thought about, and the rest are declined. An extra
    # move may need two to say what it does.
    replies = 2 if glance.usual else 1
    rounds: list[list[_Tried]] = []
    while len(rounds) < most and not (len(rounds) == 2 and rounds[0] == rounds[1]):
        game = glance.deal() if rounds else glance.game
        paths = [_Path(glance, game, move, len(rounds)) for move in moves]
        rounds.append([path.settle(replies).score() for path in paths])
    found = {}
    for move, tries in zip(moves, zip(*rounds, strict=True), strict=True):
        worth, chance, remembered = map(fmean, zip(*tries, strict=True))
        if move and remembered and not is_familiar:
            worth += _through_memory(glance, move)
        found[move] = _Tried(worth, chance, bool(remembered))
    return found


class _Path:
    """A sample in which a move is made, as it goes on to the base game's next decision."""

    def __init__(
        self, glance: Glance, before: bh.Game, move: bh.Move | None, guess: int = 0
    ) -> None:
        self._glance, self._before, self._move = glance, before.table, move
        self.game = try_move(before, glance.seat, move, guess) if move else before.copy()
        self._unspent = 0  # The revenue that the seat had at its last decision on the way.

    def settle(self, replies: int = 0) -> "_Path":
        glance, game = self._glance, self.game
        for count in range(MOST_MOVES // 4):
            if not (moves := game.legal_moves()) or moves[0].verb == "play":
                break
            kind = game.glimpse(seat := game.to_act[0]).decision or ""
            if plugins_moves(kind, moves) != moves:
                if kind not in _SMALL_CHOICES:
                    break
                move = manage(glance.knowhow.appraiser, glance.stakes, game, moves)
            else:
                if seat == glance.seat and kind == glance.kind:
                    self._unspent = self._unspent or game.table.sides[seat].revenue
                if (replies := replies - 1) >= 0 and moves[1:]:
                    move = self._reply(seat, moves)
                else:
                    move = bh.PASS if bh.PASS in moves else moves[count % len(moves)]
            game.play(move, seat)
        return self

    def _reply(self, seat: int, moves: Sequence[bh.Move]) -> bh.Move:
        """Choose as a partner would, or as a rival."""
        sign = 1 if self._glance.roster.favour(seat) > 0 else -1

        def gain(move: bh.Move) -> float:
            path = copy(self)
            path.game = try_move(self.game, seat, move)
            return sign * path.settle().score().worth + LEAST_GAIN * (move == bh.PASS)

        return max(moves, key=gain)

    def score(self) -> _Tried:
        """Judge where the path has led. It is spoilt by that."""
        glance, table, seat = self._glance, self.game.table, self._glance.seat
        later, is_remembered = self.later(), bool(_remembered(self._before, table))
        table.memories = self._before.memories  # What they will do is judged apart.
        if not glance.is_playing:
            is_buying = glance.side.in_buy_round
            worth, chance = Score(0.5, 0.5) if is_buying else glance.tactics.judge(self.game, seat)
            return _Tried(worth + later, chance, is_remembered)
        worth, chance = glance.tactics.judge(self.game, seat)
        if self._move and shown_in(self.game.glimpse(seat), seat) > glance.question.shown:
            worth += glance.tactics.patience(glance.side) + 2 * LEAST_GAIN  # A look can only help.
        return _Tried(worth + glance.stakes.later(chance, later), chance, is_remembered)

    def later(self) -> float:
        """Value the teams as they now are, and the revenue that can still be spent."""
        glance, table = self._glance, self.game.table
        if glance.is_playing and (
            not glance.stakes.games or _assets(table) == _assets(self._before)
        ):
            return 0.0
        roster, own = glance.roster, table.sides[glance.seat]
        pairs = zip(self._before.sides, table.sides, strict=True)
        purses = {now.seat: roster.revenue * (_purse(now) - _purse(was)) for was, now in pairs}
        if own.in_buy_round:
            purses[own.seat] = Buyer(roster, table).best(for_sale(table)).gain
        elif glance.side.in_buy_round:  # A plugin's own way of buying may have had more to offer.
            purses[own.seat] = roster.revenue * self._unspent
        money = fsum([roster.favour(seat) * purse for seat, purse in purses.items()])
        return roster.change(self._before, table) + money


def _purse(side: bh.Side) -> int:
    return side.revenue + side.bonus_revenue


def _assets(table: bh.Table) -> list[tuple[int, set[bh.Card]]]:
    return [(_purse(side), set(side.cards)) for side in table.sides]


def _remembered(before: bh.Table, after: bh.Table) -> list[type[bh.Memory]]:
    return [kind for kind, held in after.memories.items() if held != before.memories.get(kind)]


def _through_memory(glance: Glance, move: bh.Move) -> float:
    """Find what a move's memories will do, by playing the same cards on with them and without."""
    gains: list[float] = []
    with suppress(bh.Error):  # A plugin may not expect its memory to fail.
        while len(gains) < (_PAIRS if any(gains) else _FIRST_PAIRS):
            before = glance.deal()
            game = _Path(glance, before, move, len(gains)).settle().game
            control = game.copy()
            for kind in _remembered(before.table, game.table):
                for seat in game.table.memories[kind]:
                    control.table.forget(kind, seat)
                for seat, memory in before.table.memories.get(kind, {}).items():
                    control.table.remember(memory, seat)
            gains.append(_played_on(glance, game) - _played_on(glance, control))
    return fmean(gains or [0.0])


def _played_on(glance: Glance, game: bh.Game) -> float:
    """Play two mini-games on, with their Buy Rounds, and add up what they bring."""
    seat, start, finished = glance.seat, game.copy().table, len(game.results)
    policy = partial(manage, glance.knowhow.appraiser, glance.stakes)

    def is_done(table: bh.Table) -> bool:
        return len(table.results) >= finished + 2 and any(side.hand for side in table.sides)

    def choose(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        is_plugins = moves[0].verb not in BASE_VERBS or moves[0] == bh.PASS
        return bh.PASS if is_plugins and bh.PASS in moves else policy(game, moves)

    play_until(game, is_done, choose)
    places = [n for n in range(finished, len(game.results)) if seat in game.results[n].seats]
    endings = filter(None, [ending_for(game.table, seat, place) for place in places])
    won = fsum([CHANCE_FOR_A_RUN * each.margin + each.surplus for each in endings])
    ahead = max(glance.stakes.games - len(places), 0) / max(glance.stakes.games, 1)
    return won + ahead * glance.roster.change(start, game.table)
