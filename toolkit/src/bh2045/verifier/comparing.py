"""Playing a game beside twins of it, each of which lacks one part of the rule."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from functools import cached_property

import attrs

import bh2045_core as bh
from bh2045.verifier.blanks import brief
from bh2045.verifier.tally import outcomes
from bh2045.verifier.trials import Script
from bh2045.verifier.watchdog import Watchdog
from bh2045_core import events, scenarios, testing

# A view asks these anew, so they can show in it although the table is the same.
_ASKED_BY_VIEWS = ("bh_price", "bh_ranking")
_ROUTINE = {"turn", "on-deck", "commitment"}
_NOTHING = "Nothing of the kind is shown."
_ACTION_REPORTS = (events.ActionUsed, events.ActionFailed)
_TRIES = (*_ACTION_REPORTS, events.Checked, events.FreeAgentShown, events.FreeAgentBuried)


class Reach(IntEnum):
    """How far two games have come apart. The nearer they stay, the clearer the example."""

    WHAT_IS_SHOWN = 0
    MOVES = 1
    EVENTS = 2
    ONLY_A_TRY = 3  # An action or Check that comes to nothing does not show what a rule is for.
    NO_SUCH_GAME = 4


class Moment:
    """A game at a decision, with the events that have just led there."""

    def __init__(self, game: bh.Game, since: int = 0) -> None:
        self.game, self.events = game, game.events(bh.REFEREE, since)
        self._count = since + len(self.events)

    def after(self, seat: int, move: bh.Move, game: bh.Game | None = None) -> "Moment":
        """Make a move in a copy, or in another game with the same past."""
        (game := game or self.game.copy()).play(move, seat)
        return self.moved_to(game)

    def moved_to(self, game: bh.Game) -> "Moment":
        return Moment(game, self._count)

    def told(self, but_for: str = "") -> list[str]:
        """Tell the events, less any that only report a keyword's use."""
        names = [side.name for side in self.game.table.sides]
        return [
            event.tell(names)
            for event in self.events
            if not (but_for and _keyword_of(event) in (but_for, f"{but_for}-off"))
        ]

    @cached_property
    def shown(self) -> tuple[list[str], list[str]]:
        return scenarios.sentences(self.game)

    @property
    def legal(self) -> list[tuple[int, tuple[bh.Move, ...]]]:
        return [(seat, self.game.legal_moves(seat)) for seat in self.game.to_act]


def _keyword_of(event: bh.Event) -> str | None:
    return event.keyword if isinstance(event, _ACTION_REPORTS) else None


@attrs.frozen
class Difference:
    """A move, or a start, that goes another way without one cause.

    Attributes:
        cause: The hook, keyword or option.
        case: The way there. Its last move is the one.
        before: The game before that move, or at its start.
        real: What follows with the cause.
        twin: What follows without it, or why there is no such game.
        reach: How much differs.
    """

    cause: testing.Cause
    case: testing.Case
    before: bh.Game
    real: Moment
    twin: Moment | str
    reach: Reach

    def sentences(self) -> tuple[list[str], list[str]]:
        """Tell what happens without the cause and with it, from just before they part."""
        real, twin = self.real, self.twin
        if isinstance(twin, str):
            return [twin], real.told()
        told = twin.told(_reported_keyword(self.cause)), real.told()
        offers, facts = ((twin.shown[n], real.shown[n]) for n in (0, 1))
        if self.reach >= Reach.EVENTS:
            without, with_ = _from_the_parting(*told)
            return without + _unusual_offers(twin, real), with_ + _unusual_offers(real, twin)
        reports = [sentence for sentence in told[1] if sentence not in told[0]]
        if {*map(brief, offers[0])} != {*map(brief, offers[1])} or facts[0] == facts[1]:
            without, with_ = _apart(*offers)
            shared = [sentence for sentence in offers[0] if sentence in offers[1]][-1:]
            return without + shared, reports + with_ + shared
        without, with_ = _apart(*facts)
        return without or [_NOTHING], reports + with_ or [_NOTHING]


def _unusual_offers(moment: Moment, other: Moment) -> list[str]:
    """Tell of a question that only one of two games has stopped to ask."""
    own, others = ({m.game.pending(seat).kind for seat in m.game.to_act} for m in (moment, other))
    return moment.shown[0] if own - others - _ROUTINE else []


def _from_the_parting(one: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    """Keep one shared sentence at the start, and none at the end."""
    changes = [op for op in SequenceMatcher(None, one, other).get_opcodes() if op[0] != "equal"]
    first, (_, _, end, _, other_end) = max(changes[0][1] - 1, 0), changes[-1]
    return one[first:end] or one[:1], other[first:other_end] or other[:1]


def _apart(one: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    """Drop what both say. Which blank is which counts only if nothing else differs."""
    for key in (brief, str):
        shared = {*map(key, one)} & {*map(key, other)}
        own, others = ([each for each in side if key(each) not in shared] for side in (one, other))
        if own or others:
            break
    return own, others


def _reported_keyword(cause: testing.Cause) -> str:
    return cause.name if cause.kind == "keyword" else ""


class Comparison:
    """Follows one game, and yields each difference that some causes make to it.

    Attributes:
        now: The game as it stands.
        moves: Those that have been made, with any that has failed.
    """

    def __init__(self, start: testing.Start, causes: Iterable[testing.Cause]) -> None:
        self._start, self._causes = start, list(causes)
        self.now = Moment(start.start())
        self.moves: list[tuple[int, bh.Move]] = []
        # A twin is kept only while it differs unseen. Any other is copied anew for each move.
        self._astray: dict[testing.Cause, Moment] = {}
        self._rejoining: set[testing.Cause] = set()  # The others' twins can only come from a start.

    def follow(self, script: Script, watchdog: Watchdog) -> Iterator[Difference]:
        game = self.now.game.copy()
        for cause in list(self._causes):
            yield from self._begin(cause)
            watchdog.feed()
        for seat, move in script(game):
            self.moves.append((seat, move))
            game.play(move, seat)
            game.events(bh.REFEREE)  # So that its copies need not gather them all again.
            before, self.now = self.now, self.now.moved_to(game.copy())
            for cause in list(self._causes):
                yield from self._step(cause, before, seat, move)
            watchdog.feed()

    def _begin(self, cause: testing.Cause) -> Iterator[Difference]:
        try:
            game = cause.start_without(self._start)
        except bh.Error as error:
            yield self._difference(cause, self.now, _no_game(cause, error), Reach.NO_SUCH_GAME)
            self._causes.remove(cause)
            return
        if game is None:
            self._causes.remove(cause)
            return
        if cause.go_on_without(self.now.game):
            self._rejoining.add(cause)
        yield from self._judge(cause, self.now, Moment(game))

    def _step(
        self, cause: testing.Cause, before: Moment, seat: int, move: bh.Move
    ) -> Iterator[Difference]:
        try:
            if astray := self._astray.pop(cause, None):
                twin = astray.after(seat, move)
            elif cause.kind == "keyword" and not _is_in_use(cause.name, before, self.now):
                return
            elif game := cause.go_on_without(before.game):
                twin = before.after(seat, move, game)
            else:
                self._causes.remove(cause)
                return
            yield from self._judge(cause, before, twin)
        except bh.Error as error:
            yield self._difference(cause, before, _no_game(cause, error), Reach.NO_SUCH_GAME)

    def _judge(self, cause: testing.Cause, before: Moment, twin: Moment) -> Iterator[Difference]:
        if _is_the_same(cause, self.now, twin):
            if cause not in self._rejoining:
                self._astray[cause] = twin
        elif (reach := _reach(cause, self.now, twin)) is None:
            self._astray[cause] = twin
        elif not _has_failed(_reported_keyword(cause), self.now.events):
            yield self._difference(cause, before, twin, reach)

    def _difference(
        self, cause: testing.Cause, before: Moment, twin: Moment | str, reach: Reach
    ) -> Difference:
        case = testing.Case(self._start, tuple(self.moves))
        return Difference(cause, case, before.game, self.now, twin, reach)


def _no_game(cause: testing.Cause, error: bh.Error) -> str:
    if cause.name == "bh_modes":
        return "There is no such mode."
    return f"The game cannot go on: {error}"


def _is_in_use(keyword: str, before: Moment, now: Moment) -> bool:
    riders = (rider.keyword for side in before.game.table.sides for rider in side.riders)
    return keyword in riders or keyword in map(_keyword_of, now.events)


def _has_failed(keyword: str, told: Sequence[bh.Event]) -> bool:
    """A keyword that only makes a Check, and fails it, has not worked."""
    tries = [worked for _, word, worked in outcomes(told) if word == keyword]
    return bool(tries) and not any(tries) and any(isinstance(e, events.Checked) for e in told)


def _is_the_same(cause: testing.Cause, real: Moment, twin: Moment) -> bool:
    """Settle the usual case without putting anything into words."""
    table = real.game.table
    if real.events != twin.events:
        return False
    if attrs.evolve(twin.game.table, ruleset=table.ruleset, options=table.options) != table:
        return False
    if cause.kind == "option" or cause.name in _ASKED_BY_VIEWS:
        seats = [side.seat for side in table.sides if side.in_buy_round] or [0]
        return all(real.game.glimpse(seat) == twin.game.glimpse(seat) for seat in seats)
    return True


def _deeds(moment: Moment) -> list[str]:
    return [str(event) for event in moment.events if not isinstance(event, _TRIES)]


def _reach(cause: testing.Cause, real: Moment, twin: Moment) -> Reach | None:
    keyword = _reported_keyword(cause)
    if real.events != twin.events and real.told(keyword) != twin.told(keyword):
        is_idle = _deeds(real) == _deeds(twin) and real.legal == twin.legal
        return Reach.ONLY_A_TRY if is_idle else Reach.EVENTS
    if real.legal != twin.legal:
        return Reach.MOVES
    shown = [sentence for part in twin.shown for sentence in part]
    if keyword:  # Its stand-in has another name, which a label may spell out.
        shown = [sentence.replace(f"{keyword}-off", keyword) for sentence in shown]
    return None if shown == [*real.shown[0], *real.shown[1]] else Reach.WHAT_IS_SHOWN


def first_difference(
    start: testing.Start, script: Script, cause: testing.Cause, most: Reach = Reach.NO_SUCH_GAME
) -> Difference | None:
    """Play until a cause makes a difference that reaches no further than this."""
    with testing.isolated(start.expansions), Watchdog() as watchdog:
        found = Comparison(start, [cause]).follow(script, watchdog)
        return next((each for each in found if each.reach <= most), None)
