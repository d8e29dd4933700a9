"""What moves before the first card are worth, such as announcing a coach, from practice games."""

import random
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from statistics import StatisticsError, correlation, fmean, linear_regression
from typing import Any, NamedTuple

import bh2045_core as bh
from bh2045.bots.endings import ending_for
from bh2045.bots.evaluator import Evaluator
from bh2045.bots.inputs import unseen
from bh2045.bots.managing import MANAGING
from bh2045.bots.playouts import CARD_VERBS, habit, play_until, try_move
from bh2045.bots.roster import Appraiser, Roster
from bh2045.bots.situations import base_agents
from bh2045.bots.stakes import Stakes
from bh2045.bots.tactics import Tactics

CHANCE_FOR_A_RUN = 0.1
_GAMES = 60
_GAMES_AHEAD = 3
_TEAM_SIZE = 15
_SIGNINGS = 6  # Free Agents on a practice team, as in the middle of a match.
_CLEAR_CORRELATION = 0.3
_BUY_VERBS = {"buy": "buy", "buy-first": "buy-order", "demote": "demote"}


class Lesson(NamedTuple):
    """What a move did in practice, beside passing or else beside the other moves.

    Attributes:
        usual: What it added to the chance of winning the mini-game.
        later: What it added to the chance in each later one, by changing the teams.
        sign: The one of `signs` that went most with a greater gain.
        mean_sign: That sign's mean.
        slope: What one more of it added.
    """

    usual: float
    later: float
    sign: int = 0
    mean_sign: float = 0.0
    slope: float = 0.0

    def now(self, signs: Sequence[float]) -> float:
        """Say what the move adds to this mini-game's chance."""
        return self.usual + self.slope * (signs[self.sign] - self.mean_sign)


class _Try(NamedTuple):
    gain: float
    later: float
    signs: list[float]


def signs(table: bh.Table, seat: int, *, peek: bool = False) -> list[float]:
    """Give the share of each type in a seat's hand, and in what the others may hold."""
    others = [table.sides[each] for each in table.seats if each != seat]
    theirs = [card for side in others for card in (side.hand if peek else unseen(side))]
    return [
        sum([card.type == kind for card in cards]) / len(cards) if cards else 1 / len(bh.CardType)
        for cards in (table.sides[seat].hand, theirs)
        for kind in bh.CardType
    ]


class Practice:
    """Plays each set-up move out in the same exhibitions, Buy Round included."""

    def __init__(
        self,
        ruleset: bh.Ruleset,
        options: Mapping[str, Any],
        evaluator: Evaluator,
        appraiser: Appraiser,
    ) -> None:
        self._ruleset, self._appraiser = ruleset, appraiser
        self._options = {**options, "ban": "", "final_buy": True, "team_size": _TEAM_SIZE}
        self._tactics = Tactics(evaluator, 0, Stakes(0), 0.0)

    def lesson(self, move: bh.Move) -> Lesson | None:
        """Say how a move did, if it came up. All moves that name one special card are alike."""
        return Lesson(0.0, 0.0) if move == bh.PASS else self._lessons.get(self._subject(move))

    def names_special_card(self, move: bh.Move) -> bool:
        """Whether a move is about a card such as a coach."""
        return len(move.args) == 1 and move.args[0] in self._ruleset.special_cards

    def _subject(self, move: bh.Move) -> Hashable:
        return move.args if self.names_special_card(move) else move

    @cached_property
    def _lessons(self) -> dict[Hashable, Lesson]:
        tries = defaultdict(list)
        for seed in range(_GAMES):
            # A house rule may not expect these teams. Its real faults show in the match.
            with suppress(bh.Error):
                for game in self._set_up(seed):
                    for move, each in self._try_all(game):
                        tries[self._subject(move)].append(each)
        return {subject: _summed_up(each) for subject, each in tries.items()}

    def _set_up(self, seed: int) -> list[bh.Game]:
        """Stop an exhibition at each decision before the first card that is a subject's last."""
        teams = list(_teams(self._ruleset, random.Random(seed)))
        plugins, stops = self._ruleset.plugins, dict[tuple[int, str], bh.Game]()
        game = bh.new_game(
            "exhibition", expansions=plugins, seed=seed, teams=teams, options=self._options
        )

        def note(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
            if moves[0].verb != "on-deck":
                stops.setdefault((game.to_act[0], moves[0].verb), game.copy(quiet=True))
            return bh.PASS if bh.PASS in moves else moves[seed % len(moves)]

        play_until(game, lambda _: any(m.verb == "play" for m in game.legal_moves()), note)
        kept, met = [], set[Hashable]()
        for stop in reversed(stops.values()):
            subjects = {self._subject(move) for move in stop.legal_moves() if move != bh.PASS}
            if met.isdisjoint(subjects) or not self.names_special_card(stop.legal_moves()[0]):
                kept.append(stop)
            met |= subjects
        return kept

    def _try_all(self, game: bh.Game) -> Iterator[tuple[bh.Move, _Try]]:
        seat, moves = game.to_act[0], game.legal_moves()
        roster = Roster(self._appraiser, game.table, seat, _GAMES_AHEAD)
        outcomes = {}
        for move in moves:
            trial = try_move(game, seat, move)
            play_until(trial, lambda _: False, self._choose)
            runs = ending.margin if (ending := ending_for(trial.table, seat, 0)) else 0.0
            outcomes[move] = CHANCE_FOR_A_RUN * runs, roster.change(game.table, trial.table)
        gain, later = outcomes.get(bh.PASS) or map(fmean, zip(*outcomes.values(), strict=True))
        for move, each in outcomes.items():
            yield move, _Try(each[0] - gain, each[1] - later, signs(game.table, seat, peek=True))

    def _choose(self, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Play cards in the order drawn, so that the games differ by little but the move."""
        if moves[0].verb == "play" and moves[-1].verb not in CARD_VERBS:
            move = self._tactics.choose(game, moves)
            return moves[0] if move.verb in CARD_VERBS else move
        if kind := _BUY_VERBS.get(moves[0].verb):
            side = game.table.sides[game.to_act[0]]
            roster = Roster(self._appraiser, game.table, side.seat, _GAMES_AHEAD)
            gains = MANAGING[kind](roster, game.table, side, moves)
            return max([m for m in moves if m in gains] or moves, key=lambda m: gains.get(m, 0.0))
        before_first_card = not game.table.results and not game.table.sides[0].cards_played
        return bh.PASS if before_first_card and bh.PASS in moves else habit(game, moves)


def _teams(ruleset: bh.Ruleset, lots: random.Random) -> Iterator[bh.Team]:
    agents = sorted(card.id for card in base_agents(ruleset))
    signed = lots.sample(agents, 2 * _SIGNINGS)
    for seat, name in enumerate(lots.sample(sorted(bh.ruleset().teams), 2)):
        kept = lots.sample([card.id for card in ruleset.teams[name]], _TEAM_SIZE - _SIGNINGS)
        yield bh.Team(name, kept + signed[seat::2])


def _summed_up(tries: Sequence[_Try]) -> Lesson:
    gains = [each.gain for each in tries]
    lesson, clearest = Lesson(fmean(gains), fmean([t.later for t in tries])), _CLEAR_CORRELATION
    for sign, values in enumerate(zip(*[each.signs for each in tries], strict=True)):
        with suppress(StatisticsError):  # The gain or the sign never varied.
            if (clear := round(correlation(values, gains), 6)) > clearest:
                slope = round(linear_regression(values, gains).slope, 6)
                lesson, clearest = Lesson(*lesson[:2], sign, fmean(values), slope), clear
    return lesson
