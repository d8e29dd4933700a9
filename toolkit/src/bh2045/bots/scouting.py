"""What cards are worth, learnt by trying them in practice games.

Nothing here depends on a match or on a bot's seed, so a process learns each fact once, and the
order of its matches cannot change a move.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from statistics import fmean
from typing import Any, NamedTuple

import bh2045_core as bh
from bh2045.bots.judging import lead
from bh2045.bots.playouts import finish_mini_game, finish_turn, habit, try_move

_SHAPING = ("turns", "hand_size", "pinch_hits")  # The base game's options that bear on play.
_TEAM_SIZE = 15
_SIGNINGS = 5  # Free Agents on a practice team, as in the middle of a match.
_MOST_MOVES = 100
_BLANK = "robot-999999"  # The id of a card that does nothing.


class Report(NamedTuple):
    """What a card did in practice, in runs.

    Attributes:
        worth: How much it added to the final margin, compared with a blank card.
        punch: How much it added to the estimated lead on the turn that it was played.
    """

    worth: float
    punch: float


class Practice(NamedTuple):
    """An exhibition game at each of its decisions before the first card."""

    set_up: list[bh.Game]
    dealt: bh.Game


class Scout:
    """Tries cards and set-up moves under one set of rules, and remembers how they did."""

    def __init__(self, ruleset: bh.Ruleset, options: dict[str, Any], games: int) -> None:
        self._ruleset, self._options, self._games = ruleset, options, games
        self._reports: dict[bh.Card, Report] = {}

    def report(self, card: bh.Card) -> Report:
        """Say how a card does, when every card is tried in the same games."""
        if (known := self._reports.get(card)) is None:
            margin, punch = self._tryouts(card)
            known = self._reports[card] = Report(margin - self._blank_margin, punch)
        return known

    @cached_property
    def set_up_moves(self) -> dict[bh.Move, float]:
        """For moves made before the first card, the runs gained over their alternatives."""
        gains = defaultdict(list)
        for practice in self._practices:
            for game in practice.set_up:
                with suppress(bh.Error):
                    margins = {move: _margin_after(game, move) for move in game.legal_moves()}
                    usual = fmean(margins.values())
                    for move, margin in margins.items():
                        gains[move].append(margin - usual)
        return {move: fmean(each) for move, each in gains.items()}

    @cached_property
    def _blank_margin(self) -> float:
        blank = self._ruleset.find_card(_BLANK)
        assert isinstance(blank, bh.Card)
        return self._tryouts(blank)[0]

    def _tryouts(self, card: bh.Card) -> tuple[float, float]:
        outcomes = []
        for number, practice in enumerate(self._practices):
            # A house rule may not expect a card from nowhere. Its real faults show in the match.
            with suppress(bh.Error):
                turns = practice.dealt.table.options["turns"]
                outcomes.append(_tryout(practice.dealt, card, *divmod(number % (2 * turns), turns)))
        margins, punches = zip(*outcomes or [(0.0, 0.0)], strict=True)
        return fmean(margins), fmean(punches)

    @cached_property
    def _practices(self) -> list[Practice]:
        practices: list[Practice] = []
        for seed in range(self._games):
            with suppress(bh.Error):
                game = bh.new_game(
                    "exhibition",
                    expansions=self._ruleset.plugins,
                    seed=seed,
                    teams=list(_practice_teams(self._ruleset, random.Random(seed))),
                    options={**self._options, "ban": ""},
                )
                practices += _prepare(game)
        return practices


def _practice_teams(ruleset: bh.Ruleset, lots: random.Random) -> Iterator[bh.Team]:
    agents = sorted(card.id for card in ruleset.cards.values() if card.cost is not None)
    signed = lots.sample(agents, 2 * _SIGNINGS)
    for seat, name in enumerate(lots.sample(sorted(ruleset.teams), 2)):
        kept = lots.sample([card.id for card in ruleset.teams[name]], _TEAM_SIZE - _SIGNINGS)
        yield bh.Team(name, kept + signed[seat::2])


def _prepare(game: bh.Game) -> Iterable[Practice]:
    """Play up to the first card, keeping each seat's first decision of every sort."""
    set_up: dict[tuple[int, str], bh.Game] = {}
    dealt = None
    for _ in range(_MOST_MOVES):
        moves = game.legal_moves()
        if not moves or moves[0].verb == "play":
            break
        if moves[0].verb == "on-deck":
            dealt = dealt or game.copy()
        else:
            set_up.setdefault((game.to_act[0], moves[0].verb), game.copy())
        game.play(habit(game, moves))
    return [] if game.is_over else [Practice([*set_up.values()], dealt or game)]


def _margin_after(game: bh.Game, move: bh.Move) -> float:
    seat = game.to_act[0]
    trial = try_move(game, seat, move)
    finish_mini_game(trial, seat, 0)
    return lead(trial, seat, 0)


def _tryout(dealt: bh.Game, card: bh.Card, seat: int, turn: int) -> tuple[float, float]:
    """Slip the card into a hand, to be played on this turn. Return the margin and its punch."""
    game = dealt.copy()
    game.table.sides[seat].hand[turn : turn + 1] = [card]
    its_move, punch = bh.Move("play", (card.id,)), 0.0
    for _ in range(_MOST_MOVES):
        moves = game.legal_moves()
        if game.results or not moves:
            break
        if moves[0] == its_move and game.to_act == (seat,):
            before = lead(game, seat, 0)
            game.play(its_move)
            finish_turn(game)
            punch = lead(game, seat, 0) - before
            break
        game.play(habit(game, moves))
    finish_mini_game(game, seat, 0)
    return lead(game, seat, 0), punch


def scout_for(table: bh.Table, games: int) -> Scout:
    """Return the scout for a table's rules who tries each card in this many games."""
    declared = table.ruleset.options
    in_play = [
        (name, value)
        for name, value in table.options.items()
        if ("." in name or name in _SHAPING) and _in_exhibition(declared[name])
    ]
    return _scout(table.ruleset, tuple(in_play), games)


@lru_cache(maxsize=16)
def _scout(ruleset: bh.Ruleset, options: tuple[tuple[str, Any], ...], games: int) -> Scout:
    return Scout(ruleset, dict(options), games)


def _in_exhibition(option: bh.Option) -> bool:
    return not option.modes or "exhibition" in option.modes
