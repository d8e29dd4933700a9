"""The quick bot, which looks one move ahead."""

import random
from collections.abc import Callable, Sequence
from statistics import fmean

import bh2045_core as bh
from bh2045.bots.interface import Sample
from bh2045.bots.judging import lead
from bh2045.bots.playouts import finish_mini_game, finish_turn, try_move
from bh2045.bots.roster import Roster
from bh2045.bots.scouting import scout_for

_PRACTICE_GAMES = 36
_SAMPLES_FOR_A_GAMBLE = 3
_SAMPLES_FOR_THE_UNKNOWN = 6
_PATIENCE = 0.1  # For each card in hand, the runs that a free move must gain to be used now.


class GreedyBot:
    """Tries each move in a sample, and buys the cards that did best in practice games.

    Args:
        seed: Decides its samples, and so its moves.
    """

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        """Return the move that looks best."""
        if len(moves) == 1:
            return moves[0]
        return Glance(view, moves, sample, self._random, _PRACTICE_GAMES).best()


class Glance:
    """A quick look at one decision."""

    def __init__(
        self,
        view: bh.View,
        moves: Sequence[bh.Move],
        sample: Sample,
        lots: random.Random,
        practice_games: int,
    ) -> None:
        if not isinstance(view.seat, int) or view.decision is None:
            raise bh.IllegalMove("a bot can choose only for a seat that owes a move")
        self.seat, self.kind, self.moves = view.seat, view.decision.kind, moves
        self._sample, self._lots = sample, lots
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

    def _roster(self) -> Roster:
        return Roster(self.scout, self.game.table, self.seat)

    def _lead_after(self, game: bh.Game, move: bh.Move) -> float:
        trial = try_move(game, self.seat, move)
        finish_turn(trial)
        return lead(trial, self.seat, self.finished)

    def _turn(self) -> bh.Move:
        """Play the card that does most now beyond its usual, since all get played in the end."""
        now = lead(self.game, self.seat, self.finished)
        hand = {card.id: card for card in self._side.hand}
        edges = {}
        for move in self.moves:
            if move.verb not in ("play", "pinch-hit") or move.args[0] not in hand:
                if self._lead_after(self.game, move) - now > _PATIENCE * len(hand):
                    return move
            else:
                edges[move] = self._gain(move, now) - self.scout.report(hand[move.args[0]]).punch
        return max(edges, key=edges.__getitem__, default=self.moves[0])

    def _gain(self, move: bh.Move, now: float) -> float:
        if move.args[-1] == "lineup":  # One sample would show just one of the possible cards.
            pile = self._side.lineup or self._side.dugout
            return fmean([self.scout.report(card).punch for card in pile])
        return self._lead_after(self.game, move) - now

    def _follow_up(self) -> bh.Move:
        return max(self.moves, key=lambda move: self._lead_after(self.game, move))

    def _gamble(self) -> bh.Move:
        games = [self.game, *(self.deal() for _ in range(_SAMPLES_FOR_A_GAMBLE - 1))]
        return max(self.moves, key=lambda move: sum([self._lead_after(g, move) for g in games]))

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
        gain, cards = self._roster().best_basket()
        for move in self.moves:
            if move.verb not in ("buy", "pass"):  # A house rule's, which may improve the market.
                table = try_move(self.game, self.seat, move).table
                if Roster(self.scout, table, self.seat).best_basket()[0] > gain:
                    return move
        return bh.Move("buy", (cards[0].id,)) if cards else bh.PASS

    def _demote(self) -> bh.Move:
        return bh.Move("demote", (self._roster().weakest(self._side.in_play).id,))

    def _unknown(self) -> bh.Move:
        if not self._side.in_play:
            practised = self.scout.set_up_moves
            if all(move in practised for move in self.moves):
                return max(self.moves, key=practised.__getitem__)
        games = [self.game, *(self.deal() for _ in range(_SAMPLES_FOR_THE_UNKNOWN - 1))]
        # Ties go by lot, or a move that changes nothing could be chosen for ever.
        moves = self._lots.sample(self.moves, len(self.moves))
        return max(moves, key=lambda move: sum([self._final_margin(g, move) for g in games]))

    def _final_margin(self, game: bh.Game, move: bh.Move) -> float:
        trial = try_move(game, self.seat, move)
        finish_mini_game(trial, self.seat, self.finished)
        return lead(trial, self.seat, self.finished)


_METHODS: dict[str, Callable[[Glance], bh.Move]] = {
    "turn": Glance._turn,
    "cancel": Glance._follow_up,
    "remove": Glance._follow_up,
    "action": Glance._follow_up,
    "save": Glance._gamble,
    "commitment": Glance._gamble,
    "on-deck": Glance._on_deck,
    "keep": Glance._keep,
    "buy-order": Glance._buy_order,
    "buy": Glance._buy,
    "demote": Glance._demote,
}
