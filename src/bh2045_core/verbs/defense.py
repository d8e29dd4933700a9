"""Verbs that work against the opponent's threats and runners."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from operator import index

import attrs

from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Decision
from bh2045_core.engine.table import Table
from bh2045_core.events.cached import Passed, RunnerRemoved
from bh2045_core.pieces.bases import BASE_NAMES, occupied, with_runner
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import HIT_LENGTH, Action, Hit, Speed
from bh2045_core.verbs.offense import as_hit, set_threats
from bh2045_core.words import listed

NO_HIT = Reason("no hit is threatened", "no-hit")
_PROTECTED = Reason("the threats are protected", "protected")
_ALL_SPARED = Reason("it can choose none of the threats", "spared")
_NO_RUNNER = Reason("there is no runner that it can remove", "no-runner")


def may_defend(play: Play) -> bool:
    """Ask `bh_stop_defense` whether this action may touch the threatened hits, if there are any."""
    if play.ability and play.opponent.threatens_hit:
        for hook in play.table.ruleset.hooks.stop_defense:
            if reason := hook(play):
                play.fail(reason)
                return False
    return True


def change_threats(play: Play, change: Callable[[Hit], Hit | None]) -> None:
    """Turn each hit that the opponent threatens into `change(hit)`; `None` cancels it."""
    batting = play.opponent
    if not batting.threatens_hit:
        play.fail(NO_HIT)
    elif not (places := _places(batting.threats, (), batting.protected)):
        play.fail(_PROTECTED)
    elif may_defend(play):
        threats = enumerate(batting.threats, 1)
        set_threats(play.table, batting, [change(h) if n in places else h for n, h in threats])


def cancel_threats(play: Play) -> None:
    """Cancel every hit that the opponent threatens."""
    change_threats(play, lambda _: None)


@attrs.define
class Glove:
    """A Glove on its way to the choice of threats. `bh_before_glove` may change it.

    Attributes:
        count: How many hits it cancels.
        spared: The kinds of hit that it cannot choose.
        leaves: What a chosen hit becomes, in place of being cancelled.
    """

    count: int
    spared: tuple[Hit, ...] = ()
    leaves: Hit | None = None


def glove(play: Play, count: int = 1) -> None:
    """Cancel `count` threatened hits of your choice, or all if there are no more (11.8)."""
    table, batting = play.table, play.opponent
    if not batting.threatens_hit:
        play.fail(NO_HIT)
        return
    if not _places(batting.threats, (), batting.protected):
        play.fail(_PROTECTED)
        return
    attempt = Glove(count)
    for hook in table.ruleset.hooks.before_glove:
        if reason := hook(play, attempt):
            play.fail(reason)
            return
    if not _places(batting.threats, attempt.spared, batting.protected):
        play.fail(_ALL_SPARED)
    elif may_defend(play):
        table.then(
            _cancel_threats(play.seat, attempt.count, attempt.spared, attempt.leaves, play.action)
        )


@cache
def _places(
    threats: tuple[Hit, ...], spared: tuple[Hit, ...], protected: tuple[int, ...]
) -> tuple[int, ...]:
    """List the places of the threats that a defence can touch."""
    hits = [n for n, hit in enumerate(threats, 1) if hit not in (Hit.WALK, *spared)]
    return tuple(place for place in hits if place not in protected)


@cache
def _choices(verb: str, numbers: tuple[int, ...], fewest: int, most: int) -> tuple[Move, ...]:
    """One move for each way to choose some of the numbers. Choosing none is a pass."""
    sizes = range(min(fewest, len(numbers)), min(most, len(numbers)) + 1)
    groups = (group for size in sizes for group in combinations(map(str, numbers), size))
    return tuple(Move(verb, group) if group else PASS for group in groups)


class CancelThreats(Decision):
    """Which threats a Glove takes."""

    kind = "cancel"
    prompt = "Choose which threats to cancel."
    skip_if_forced = True

    count: int
    spared: tuple[Hit, ...]
    leaves: Hit | None
    action: Action | None

    def moves(self, table: Table) -> Sequence[Move]:
        batting = self._batting(table)
        places = _places(batting.threats, self.spared, batting.protected)
        return _choices("cancel", places, self.count, self.count)

    def _batting(self, table: Table) -> Side:
        opponent = table.sides[self.seat].opponent
        assert opponent is not None  # A Glove is asked only against a threat.
        return table.sides[opponent]

    def _chosen(self, table: Table, move: Move) -> list[Hit]:
        threats = self._batting(table).threats
        return [threats[int(place) - 1] for place in move.args]

    def label(self, table: Table, move: Move) -> str:
        chosen, threats = self._chosen(table, move), self._batting(table).threats
        ambiguous = any(threats.count(hit) > chosen.count(hit) for hit in chosen)
        places = f" (number {listed(move.args)} from the left)" if ambiguous else ""
        return f"Cancel the {listed(chosen)}{places}"

    def automatic_move(self, table: Table, moves: Sequence[Move]) -> Move:
        return max(moves, key=lambda move: sum(HIT_LENGTH[h] for h in self._chosen(table, move)))

    def choose(self, table: Table, move: Move) -> None:
        play = Play(table, self.seat, self.action)
        before = play.opponent.threats
        after: list[Hit | None] = list(before)
        for place in move.args:
            after[int(place) - 1] = self.leaves
        set_threats(table, play.opponent, after)
        for hook in table.ruleset.hooks.after_glove:
            hook(play, () if self.leaves else tuple([before[int(n) - 1] for n in move.args]))


@cached
def _cancel_threats(
    seat: int, count: int, spared: tuple[Hit, ...], leaves: Hit | None, action: Action | None
) -> CancelThreats:
    return CancelThreats(
        seat, index(count), tuple(map(as_hit, spared)), leaves and as_hit(leaves), action
    )


def remove_runners(
    play: Play,
    count: int | None = 1,
    *,
    speeds: Iterable[Speed] = tuple(Speed),
    optional: bool = False,
) -> None:
    """Remove `count` of the opponent's runners of your choice, or all of them for `None`.

    Only runners of the given `speeds` can be chosen. If it is `optional`, you may remove fewer.
    """
    allowed, runners = tuple(speeds), play.opponent.bases
    bases = tuple([base for base in occupied(runners) if runners[base - 1] in allowed])
    most = len(bases) if count is None else index(count)
    if bases and most:
        play.table.then(_remove_runners(play.seat, bases, 0 if optional else most, most))
    else:
        play.fail(_NO_RUNNER)


class RemoveRunners(Decision):
    """Which of the opponent's runners go."""

    kind = "remove"
    prompt = "Choose which runners to remove."
    skip_if_forced = True

    bases: tuple[int, ...]
    fewest: int
    most: int

    def moves(self, table: Table) -> Sequence[Move]:
        runners = Play(table, self.seat).opponent.bases
        still_there = tuple([base for base in self.bases if runners[base - 1]])
        return _choices("remove", still_there, self.fewest, self.most)

    def label(self, table: Table, move: Move) -> str:
        if move == PASS:
            return "Remove nobody"
        runners = "runners" if len(move.args) > 1 else "runner"
        return f"Remove the {runners} on {listed(BASE_NAMES[int(base)] for base in move.args)}"

    def automatic_move(self, table: Table, moves: Sequence[Move]) -> Move:
        return max(moves, key=lambda move: (len(move.args), move.args[::-1]))

    def choose(self, table: Table, move: Move) -> None:
        opponent = Play(table, self.seat).opponent
        for base in map(int, move.args):
            opponent.bases = with_runner(opponent.bases, base, None)
            table.emit(RunnerRemoved(opponent.seat, base))
        if move == PASS:
            table.emit(Passed(self.seat, "removes no runner", "remove"))


_remove_runners = cached(RemoveRunners)
