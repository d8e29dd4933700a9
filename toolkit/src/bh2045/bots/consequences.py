"""Scores for a plugin's moves, by where they lead: the position, the teams and the revenue."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import fsum
from statistics import fmean

import bh2045_core as bh
from bh2045.bots.endings import Score, ending_for
from bh2045.bots.glance import Glance
from bh2045.bots.managing import best_basket, for_sale, manage
from bh2045.bots.playouts import MOST_MOVES, habit, play_until, try_move
from bh2045.bots.practice import CHANCE_FOR_A_RUN
from bh2045.bots.question import BASE_VERBS, plugins_moves, shown_in
from bh2045.bots.tactics import Scores, mean_score

_SAMPLES, _TRIES = 6, 36  # Among many moves, each gets fewer samples.
_REPLIES = 2  # So many of a plugin's next decisions are thought about. The rest are declined.
_FIRST_PAIRS, _PAIRS = 3, 12  # Of playouts. The rest follow only if the first show an effect.
_LEAST_GAIN = 1e-4
_GOOD_ONLY_ONCE = 0.03  # What a move must gain outside a mini-game, if it is remembered.
_SMALL_CHOICES = frozenset({"cancel", "remove", "demote", "release", "action", "choice"})


def of_decision(glance: Glance) -> Scores:
    """Score every move of a plugin's decision. Of equal moves, declining comes first."""
    moves = sorted(glance.shuffled_moves(), key=lambda move: move != bh.PASS)
    games = _samples(glance, moves)
    scores = {move: mean_score(_led_to(glance, games, move)[0]) for move in moves}
    return {
        move: Score(worth - _LEAST_GAIN * (move != bh.PASS), chance)
        for move, (worth, chance) in scores.items()
    }


def of_extras(glance: Glance, best: Score) -> Scores:
    """Score extra moves by what they add to the best usual move, which can still follow them."""
    games, scores = _samples(glance, glance.extras), {}
    now = mean_score([_Path(glance, game, game.copy()).settle().score() for game in games])
    for move in glance.extras:
        after, is_remembered = _led_to(glance, games, move)
        worth, chance = mean_score(after)
        gain = worth - now.worth - _LEAST_GAIN
        if is_remembered:  # It may be good only once.
            gain -= glance.tactics.patience(glance.side) if glance.side.hand else _GOOD_ONLY_ONCE
        scores[move] = Score(best.worth + gain, min(max(best.chance + chance - now.chance, 0), 1))
    return scores


def for_later_games(glance: Glance, move: bh.Move | None) -> float:
    """Say what the teams and the revenue are worth after a plugin's move, or without one."""
    game = glance.game
    trial = try_move(game, glance.seat, move) if move else game.copy()
    return _Path(glance, game, trial).settle().later()


def _samples(glance: Glance, moves: Sequence[bh.Move]) -> list[bh.Game]:
    if all(map(glance.is_familiar, moves)):
        return glance.samples(1)
    return glance.samples(min(max(_TRIES // len(moves), 1), _SAMPLES))


def _led_to(glance: Glance, games: list[bh.Game], move: bh.Move) -> tuple[list[Score], bool]:
    """Score a move in each sample, and say whether a plugin remembers that it was made."""
    paths = [
        _Path(glance, game, try_move(game, glance.seat, move, guess)).settle(_REPLIES)
        for guess, game in enumerate(games)
    ]
    is_remembered = any(_remembered(each.before.table, each.game.table) for each in paths)
    has_looked = paths[0].has_looked()
    unseen = glance.tactics.patience(glance.side) + _LEAST_GAIN if has_looked else 0.0
    if is_remembered and not glance.is_familiar(move):
        unseen += _through_memory(glance, move)
    return [Score(w + unseen, c) for w, c in map(_Path.score, paths)], is_remembered


class _Path:
    """A sample in which a move has been made, as it goes on to the base game's next decision."""

    def __init__(self, glance: Glance, before: bh.Game, game: bh.Game) -> None:
        self._glance, self.before, self.game = glance, before, game
        self._unspent = 0  # The revenue that the seat had at its last decision on the way.

    def settle(self, replies: int = 0) -> "_Path":
        glance, game = self._glance, self.game
        for count in range(MOST_MOVES // 4):
            if game.is_over:
                break
            seat, moves = game.to_act[0], game.legal_moves()
            kind = game.glimpse(seat).decision or ""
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
        """Choose as a partner would, or as a rival. Nobody can answer a secret move."""
        glance, sign = self._glance, 1 if self._glance.roster.favour(seat) > 0 else -1
        if seat != glance.seat and len(self.before.to_act) > 1:
            return habit(self.game, moves)

        def gain(move: bh.Move) -> float:
            path = _Path(glance, self.before, try_move(self.game, seat, move))
            return sign * path.settle().score().worth + _LEAST_GAIN * (move == bh.PASS)

        return max(moves[:_TRIES], key=gain)

    def has_looked(self) -> bool:
        """Whether the seat has been shown cards, which can only help it."""
        glance, seat = self._glance, self._glance.seat
        return glance.is_playing and shown_in(self.game.glimpse(seat), seat) > glance.question.shown

    def score(self) -> Score:
        glance, table = self._glance, self.game.table
        later = self.later()
        table.memories = self.before.table.memories  # What they will do is judged apart.
        is_between = table.sides[glance.seat].in_buy_round and not glance.is_playing
        worth, chance = (
            Score(0.5, 0.5) if is_between else glance.tactics.judge(self.game, glance.seat)
        )
        return Score(
            worth + glance.stakes.later(chance, later) if glance.is_playing else worth + later,
            chance,
        )

    def later(self) -> float:
        """Value the teams as they now are, and the revenue that can still be spent."""
        glance, table = self._glance, self.game.table
        if glance.is_playing and (
            not glance.stakes.games or _assets(table) == _assets(self.before.table)
        ):
            return 0.0
        roster, own = glance.roster, table.sides[glance.seat]
        pairs = zip(self.before.table.sides, table.sides, strict=True)
        purses = {now.seat: roster.revenue * (_purse(now) - _purse(was)) for was, now in pairs}
        if own.in_buy_round:
            purses[own.seat] = best_basket(roster, table, for_sale(table)).gain
        elif glance.side.in_buy_round:  # A plugin's own way of buying may have had more to offer.
            purses[own.seat] = roster.revenue * self._unspent
        money = fsum([roster.favour(seat) * purse for seat, purse in purses.items()])
        return roster.change(self.before.table, table) + money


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
            game = (
                _Path(glance, before, try_move(before, glance.seat, move, len(gains))).settle().game
            )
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
