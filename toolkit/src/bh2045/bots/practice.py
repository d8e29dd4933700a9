"""What a special card is worth, such as a coach or a park, from practice games."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from statistics import StatisticsError, correlation, fmean, linear_regression
from typing import Any, NamedTuple

import bh2045_core as bh
from bh2045.bots.endings import ending_for
from bh2045.bots.evaluator import Evaluator
from bh2045.bots.inputs import unseen
from bh2045.bots.managing import manage
from bh2045.bots.playouts import CARD_VERBS, play_until, try_move
from bh2045.bots.roster import Appraiser, Roster, known_team
from bh2045.bots.situations import base_agents
from bh2045.bots.stakes import ONE_GAME, Stakes
from bh2045.bots.tactics import Tactics

CHANCE_FOR_A_RUN = 0.1
_GAMES = 60
_STAKES = Stakes(games=3)
_TEAM_SIZE = 15
_SIGNINGS = 6  # Free Agents on a practice team, as in the middle of a match.
_CLEAR = 2.8  # In standard errors of a correlation.
_SPREAD_OF_A_SIGN = 0.18  # The standard deviation of a type's share of six cards.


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
    sign: float = 0
    mean_sign: float = 0.0
    slope: float = 0.0

    @property
    def spread(self) -> float:
        """How much its gain differs from hand to hand."""
        return self.slope * _SPREAD_OF_A_SIGN

    def now(self, signs: Sequence[float]) -> float:
        """Say what the move adds to this mini-game's chance."""
        return self.usual + self.slope * (signs[int(self.sign)] - self.mean_sign)


class _Try(NamedTuple):
    gain: float
    later: float
    signs: list[float]


def signs(table: bh.Table, seat: int, *, peek: bool = False) -> list[float]:
    """Give the share of each type in a seat's hand, and in what the others may hold."""
    others = [table.sides[each] for each in table.seats if each != seat]
    theirs = [card for side in others for card in (side.hand if peek else unseen(side))]
    return _shares(table.sides[seat].hand, theirs)


def usual_signs(table: bh.Table, seat: int) -> list[float]:
    """Give the signs of an average deal between these teams."""
    theirs = [card for side in table.sides if side.seat != seat for card in known_team(side)]
    return _shares(table.sides[seat].team, theirs)


def _shares(*piles: list[bh.Card]) -> list[float]:
    return [
        sum([card.type == kind for card in cards]) / len(cards) if cards else 1 / len(bh.CardType)
        for cards in piles
        for kind in bh.CardType
    ]


class Practice:
    """Plays each choice of a special card out in the same exhibitions, Buy Round included."""

    def __init__(
        self,
        ruleset: bh.Ruleset,
        options: Mapping[str, Any],
        evaluator: Evaluator,
        appraiser: Appraiser,
    ) -> None:
        self._ruleset, self._evaluator, self._appraiser = ruleset, evaluator, appraiser
        self._options = {**options, "ban": "", "final_buy": True, "team_size": _TEAM_SIZE}
        self._learnt = {key: Lesson(*each) for key, each in appraiser.weights.lessons.items()}

    def lesson(self, move: bh.Move) -> Lesson | None:
        """Say how a move did, if it passes or names a special card that came up."""
        if move == bh.PASS:
            return Lesson(0.0, 0.0)
        if subject := self.subject(move):
            return self._learnt.get(subject) or self._practised.get(subject)
        return None

    def subject(self, move: bh.Move) -> str | None:
        """Say what the special card that a move names does. All moves that name it are alike."""
        card = self._ruleset.special_cards.get(move.args[0]) if len(move.args) == 1 else None
        return f"{card.kind} {card.action}" if card else None

    @cached_property
    def _practised(self) -> dict[str, Lesson]:
        return self.lessons(range(_GAMES), known=self._learnt)

    def lessons(self, seeds: range, known: Collection[str] = ()) -> dict[str, Lesson]:
        """Practise in these exhibitions, wherever a card comes up that is not known."""
        tries = defaultdict(list)
        for seed in seeds:
            # A house rule may not expect these teams. Its real faults show in the match.
            with suppress(bh.Error):
                for game in self._set_up(seed, known):
                    for move, each in self._try_all(game):
                        tries[self.subject(move)].append(each)
        return {subject: _summed_up(each) for subject, each in tries.items() if subject}

    def _set_up(self, seed: int, known: Collection[str]) -> list[bh.Game]:
        """Stop an exhibition at each decision before the first card that is a subject's last."""
        teams = list(_teams(self._ruleset, random.Random(seed)))
        plugins, stops = self._ruleset.plugins, dict[tuple[int, str], bh.Game]()
        game = bh.new_game(
            "exhibition", expansions=plugins, seed=seed, teams=teams, options=self._options
        )

        def note(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
            stops.setdefault((game.to_act[0], moves[0].verb), game.copy(quiet=True))
            return bh.PASS if bh.PASS in moves else moves[seed % len(moves)]

        play_until(game, lambda _: any(m.verb == "play" for m in game.legal_moves()), note)
        kept, met = [], set[str]()
        for stop in reversed(stops.values()):
            subjects = set(filter(None, map(self.subject, stop.legal_moves())))
            if met.isdisjoint(subjects) and subjects.difference(known):
                kept.append(stop)
            met |= subjects
        return kept

    def _try_all(self, game: bh.Game) -> Iterator[tuple[bh.Move, _Try]]:
        seat, moves, table = game.to_act[0], game.legal_moves(), game.table
        roster, outcomes = Roster(self._appraiser, table, seat, _STAKES), {}
        tactics = Tactics(self._evaluator, self._appraiser, table, seat, ONE_GAME)
        for move in moves:
            trial = try_move(game, seat, move)
            play_until(trial, lambda _: False, partial(self._choose, tactics))
            runs = ending.margin if (ending := ending_for(trial.table, seat, 0)) else 0.0
            later = roster.change(table, trial.table) / _STAKES.games
            outcomes[move] = CHANCE_FOR_A_RUN * runs, later
        gain, later = outcomes.get(bh.PASS) or map(fmean, zip(*outcomes.values(), strict=True))
        for move, each in outcomes.items():
            yield move, _Try(each[0] - gain, each[1] - later, signs(table, seat, peek=True))

    def _choose(self, tactics: Tactics, game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
        """Play cards in the order drawn, so that the games differ by little but the move."""
        if moves[0].verb == "play" and moves[-1].verb not in CARD_VERBS:
            move = tactics.choose(game, moves)
            return moves[0] if move.verb in CARD_VERBS else move
        if not game.results and not game.table.sides[0].cards_played and bh.PASS in moves:
            return bh.PASS
        return manage(self._appraiser, _STAKES, game, moves)


def _teams(ruleset: bh.Ruleset, lots: random.Random) -> Iterator[bh.Team]:
    agents = sorted(card.id for card in base_agents(ruleset))
    signed = lots.sample(agents, 2 * _SIGNINGS)
    for seat, name in enumerate(lots.sample(sorted(bh.ruleset().teams), 2)):
        kept = lots.sample([card.id for card in ruleset.teams[name]], _TEAM_SIZE - _SIGNINGS)
        yield bh.Team(name, kept + signed[seat::2])


def _summed_up(tries: Sequence[_Try]) -> Lesson:
    gains = [each.gain for each in tries]
    lesson, clearest = (
        Lesson(fmean(gains), fmean([t.later for t in tries])),
        _CLEAR / len(tries) ** 0.5,
    )
    for sign, values in enumerate(zip(*[each.signs for each in tries], strict=True)):
        with suppress(StatisticsError):  # The gain or the sign never varied.
            if (clear := round(correlation(values, gains), 6)) > clearest:
                slope = round(linear_regression(values, gains).slope, 6)
                lesson, clearest = Lesson(*lesson[:2], sign, fmean(values), slope), clear
    return lesson
