"""The quick bot, which looks one move ahead."""

import random
from collections.abc import Callable, Sequence
from math import fsum

import bh2045_core as bh
from bh2045.bots.interface import Sample, plain_seed
from bh2045.bots.judging import lead
from bh2045.bots.playouts import finish_mini_game, finish_turn, try_move
from bh2045.bots.reflexes import edge
from bh2045.bots.roster import Roster
from bh2045.bots.scouting import scout_for

PRACTICE_GAMES = 36
_SAMPLES_FOR_A_GAMBLE = 3
_SAMPLES_FOR_THE_UNKNOWN = 6
_WORTH_THE_TROUBLE = 0.2  # In runs. A house rule's move may be good only once.
_GAMES_AHEAD = 2  # How many mini-games a change to the team is counted for.


class GreedyBot:
    """Tries each move in a sample, and buys the cards that did best in practice games.

    Args:
        seed: Decides its samples, and so its moves.
    """

    def __init__(self, seed: int) -> None:
        self._seed = plain_seed(seed)

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return the move that looks best."""
        if len(moves) == 1:
            return moves[0]
        return Glance(view, moves, sample, self._seed, PRACTICE_GAMES).best()


class Glance:
    """A quick look at one decision."""

    def __init__(
        self,
        view: bh.View,
        moves: Sequence[bh.Move],
        sample: Sample,
        seed: int,
        practice_games: int,
    ) -> None:
        assert isinstance(view.seat, int) and view.decision, "the seat owes no move"
        self.seat, self.kind, self.moves = view.seat, view.decision.kind, moves
        self._sample = sample
        # Each decision has its own chance, so that paired matches stay in step.
        self._lots = random.Random(f"{seed} {view.decision.id}")
        self.game = self.deal()
        self.finished = len(view.results)
        self.scout = scout_for(self.game.table, practice_games)
        self._side = self.game.table.sides[self.seat]

    def deal(self) -> bh.Game:
        """Take a new sample."""
        return self._sample(self._lots.getrandbits(64))

    def best(self) -> bh.Move:
        """Choose a move. Kinds of decision that plugins add are played out."""
        move = _METHODS.get(self.kind, Glance._unknown)(self)
        return move if move in self.moves else self._unknown()

    def shuffled_moves(self) -> list[bh.Move]:
        """Ties must go by lot, or a move that changes nothing could be chosen for ever."""
        return self._lots.sample(self.moves, len(self.moves))

    def team_gain(self, move: bh.Move) -> float:
        """Count the runs that a move adds to later mini-games, by changing the team."""
        table = try_move(self.game, self.seat, move).table
        if set(table.sides[self.seat].team) == set(self._side.team):
            return 0.0
        after = Roster(self.scout, table, self.seat).team_worth()
        return _GAMES_AHEAD * (after - self._roster().team_worth())

    def _roster(self) -> Roster:
        return Roster(self.scout, self.game.table, self.seat)

    def _lead_after(self, game: bh.Game, move: bh.Move) -> float:
        trial = try_move(game, self.seat, move)
        finish_turn(trial)
        return lead(trial, self.seat, self.finished)

    def _turn(self) -> bh.Move:
        return max(self.moves, key=lambda move: edge(self.game, self.seat, move, self.scout))

    def _follow_up(self) -> bh.Move:
        return max(self.moves, key=lambda move: self._lead_after(self.game, move))

    def _gamble(self) -> bh.Move:
        return max(self.moves, key=self._averaged(self._lead_after, _SAMPLES_FOR_A_GAMBLE))

    def _averaged(
        self, judge: Callable[[bh.Game, bh.Move], float], samples: int
    ) -> Callable[[bh.Move], float]:
        games = [self.game, *(self.deal() for _ in range(samples - 1))]
        return lambda move: fsum([judge(game, move) for game in games]) / samples

    def _on_deck(self) -> bh.Move:
        roster = self._roster()
        card = roster.weakest(self._side.hand)
        return bh.PASS if roster.is_above_average(card) else bh.Move("on-deck", (card.id,))

    def _keep(self) -> bh.Move:
        card = self._side.on_deck
        return bh.Move("keep" if card and self._roster().is_above_average(card) else "discard")

    def _buy_order(self) -> bh.Move:
        return bh.Move("buy-first")

    def _buy(self) -> bh.Move:
        market = self.game.table.market
        for_sale = [card.id for card in (*market.row, *market.reserved)]
        barred = [card for card in for_sale if bh.Move("buy", (card,)) not in self.moves]
        gain, cards = self._roster().best_basket(barred)
        for move in self.moves:
            if move.verb not in ("buy", "pass"):  # A house rule's, which may improve the market.
                expected = self._averaged(self._basket_after, _SAMPLES_FOR_THE_UNKNOWN)(move)
                if expected > gain + _WORTH_THE_TROUBLE:
                    return move
        return bh.Move("buy", (cards[0].id,)) if cards else bh.PASS

    def _basket_after(self, game: bh.Game, move: bh.Move) -> float:
        table = try_move(game, self.seat, move).table
        return Roster(self.scout, table, self.seat).best_basket()[0]

    def _demote(self) -> bh.Move:
        cards = self._side.in_play + [c for c in self._side.team if c not in self._side.in_play]
        allowed = [card for card in cards if bh.Move("demote", (card.id,)) in self.moves]
        return bh.Move("demote", (self._roster().weakest(allowed).id,)) if allowed else bh.PASS

    def _unknown(self) -> bh.Move:
        if not self._side.in_play:
            practised = self.scout.set_up_moves
            if all(move in practised for move in self.moves):
                return max(self.moves, key=practised.__getitem__)
        margin = self._averaged(self._final_margin, _SAMPLES_FOR_THE_UNKNOWN)
        return max(self.shuffled_moves(), key=lambda move: margin(move) + self.team_gain(move))

    def _final_margin(self, game: bh.Game, move: bh.Move) -> float:
        trial = try_move(game, self.seat, move)
        finish_mini_game(trial, self.seat, self.finished)
        return lead(trial, self.seat, self.finished)


_METHODS: dict[str, Callable[[Glance], bh.Move]] = {
    "turn": Glance._turn,
    "cancel": Glance._follow_up,
    "remove": Glance._follow_up,
    "action": Glance._follow_up,
    "choice": Glance._follow_up,
    "save": Glance._gamble,
    "commitment": Glance._gamble,
    "on-deck": Glance._on_deck,
    "keep": Glance._keep,
    "buy-order": Glance._buy_order,
    "buy": Glance._buy,
    "demote": Glance._demote,
    "release": Glance._demote,
}
