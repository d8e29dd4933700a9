"""The list of invariants, in the order in which they are checked."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TypeAlias

import attrs

from bh2045_core.engine import integrity
from bh2045_core.engine.table import Table
from bh2045_core.game import Game
from bh2045_core.testing.invariants import (
    bookkeeping,
    interface,
    leaks,
    repeatability,
    results,
    secrets,
)
from bh2045_core.testing.invariants.change import Change

OfGame: TypeAlias = Callable[[Game], str | None]
OfMove: TypeAlias = Callable[[Change], str | None]

# The umpire itself has a part in these, since they concern how a move is made.
MOVE_EXISTS = "a-move-exists"
MOVES_WORK = "offered-moves-work"
MATCH_ENDS = "match-ends"
NO_GLOBAL_RANDOM = "no-global-random"
COPIES_AGREE = "copies-agree"
SAVES_AGREE = "saves-agree"


@attrs.frozen(repr=False)
class Check:
    """One of the engine's invariants. `check` and `Umpire` take its name.

    Attributes:
        name: What reports call it.
        text: What it promises.
        cheap: Whether it only counts and compares, making no further moves, saves or views.
    """

    name: str
    text: str
    cheap: bool = False
    each_move: OfMove | None = None
    each_decision: OfGame | None = None
    on_inspection: OfGame | None = None

    def __repr__(self) -> str:
        return f"<Check {self.name}>"


def _of_table(fault: Callable[[Table], str | None]) -> OfGame:
    return lambda game: fault(game.table)


_CHECKS = (
    Check(NO_GLOBAL_RANDOM, "No move uses Python's global `random`."),
    Check(
        "cards-conserved",
        "No card is lost, doubled or made up.",
        cheap=True,
        each_move=bookkeeping.same_cards,
        on_inspection=_of_table(integrity.cards_conserved),
    ),
    Check(
        "teams-hold-15",
        "Every team has `team_size` cards, but for transfers.",
        cheap=True,
        each_decision=_of_table(integrity.teams_whole),
    ),
    Check(
        "one-runner-to-a-base",
        "Each of the three bases holds one runner or none.",
        cheap=True,
        each_decision=_of_table(bookkeeping.bases_well_formed),
    ),
    Check(
        "runs-never-fall",
        "Runs never fall within a mini-game.",
        cheap=True,
        each_move=bookkeeping.runs_never_fall,
    ),
    Check(
        "runners-never-pass",
        "No runner passes another or goes backwards.",
        cheap=True,
        each_move=bookkeeping.runners_never_pass,
    ),
    Check(
        "batters-accounted-for",
        "Every batter is cancelled, removed, on base or has scored, and the events say which.",
        cheap=True,
        each_move=bookkeeping.batters_accounted_for,
    ),
    Check(
        "nobody-overspends",
        "Nobody spends revenue that it has not earned.",
        cheap=True,
        each_move=bookkeeping.nobody_overspends,
    ),
    Check(
        "results-follow-play",
        "The results and the ranking follow from play, and from the hooks that may change them.",
        cheap=True,
        each_move=results.results_follow_play,
        on_inspection=results.set_up_played_nothing_else,
    ),
    Check(
        MOVE_EXISTS,
        "Every decision has a legal move.",
        cheap=True,
        each_decision=interface.has_a_move,
    ),
    Check(MATCH_ENDS, "Every move, mini-game and match comes to an end.", cheap=True),
    Check(
        MOVES_WORK,
        "Every move that is offered can be typed and played.",
        on_inspection=interface.moves_can_be_typed,
    ),
    Check(
        "other-moves-refused",
        "Any other move is refused, and changes nothing.",
        on_inspection=interface.others_refused,
    ),
    Check(
        "all-can-be-shown",
        "Every event and view can be put as text and as JSON, which changes nothing.",
        each_move=interface.events_can_be_shown,
        on_inspection=interface.views_can_be_shown,
    ),
    Check(
        COPIES_AGREE,
        "A move does the same in a copy, whatever is in the plugins' globals.",
        each_move=repeatability.copies_agree,
    ),
    Check(
        SAVES_AGREE,
        "A loaded save is the same game, and goes on in the same way.",
        on_inspection=repeatability.saves_agree,
    ),
    Check(
        "replays-agree",
        "The record replays as the same match.",
        on_inspection=repeatability.replays_agree,
    ),
    Check(
        "samples-work",
        "Each seat's sample of the game can be dealt and played, as bots need.",
        on_inspection=secrets.samples_work,
    ),
    Check(
        "secrets-kept",
        "No event, view or decision gives away a card that is face down.",
        each_move=leaks.move_tells_nothing,
        on_inspection=secrets.views_keep_secrets,
    ),
)

INVARIANTS: Mapping[str, Check] = MappingProxyType({each.name: each for each in _CHECKS})
"""The engine's invariants, by name. A plugin adds its own with the hook `bh_invariants`."""
