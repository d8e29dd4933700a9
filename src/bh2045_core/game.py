"""The object through which a program plays a match."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from bh2045_core.exceptions import Error, IllegalMove, PluginError, SetupError
from bh2045_core.extending.base_events import Event
from bh2045_core.match.answers import FIRST, DefaultSeat, checked_answer, decision_id
from bh2045_core.match.history import Entry, all_entries, events_after, first_entry, seen_by
from bh2045_core.match.setup import Settings, check_setup, checked_seed, new_table, start
from bh2045_core.match.transcript import write_record
from bh2045_core.match.undo import Checkpoint, resign, rewind
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.moves import RESIGN, Move
from bh2045_core.pieces.results import Ranking, Result
from bh2045_core.pipeline.agenda import advance
from bh2045_core.rulesets.failures import raise_blamed
from bh2045_core.rulesets.lookup import Expansions, ruleset
from bh2045_core.rulesets.plugins import describe_failure
from bh2045_core.state.seats import Observer, checked_observer, checked_seat, whole_number
from bh2045_core.state.table import Table
from bh2045_core.views.building import build_view, pending_decision
from bh2045_core.views.glimpse import Glimpse, glimpse
from bh2045_core.views.memos import SCHEDULE, Memos
from bh2045_core.views.samples import sample_table
from bh2045_core.views.view import DecisionView, View
from bh2045_core.words import listed, quote

_NO_PAST = first_entry(())


def new_game(
    mode: str = "standard",
    *,
    expansions: Expansions = (),
    seed: int | None = None,
    teams: Sequence[str | Team | None] | Mapping[int, str | Team] | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """Set up a match, and run it to its first decision.

    >>> game = new_game("exhibition", seed=7)
    >>> while not game.is_over:
    ...     events = game.play(game.legal_moves()[0])
    >>> events[-1].kind
    'match-ended'

    Args:
        mode: `beginner`, `standard`, `expert`, `tournament`, `solo`, `hot-pepper`, `exhibition`,
            or a plugin's.
        expansions: `"all"`, or installed plugins' names and plugin objects, in any order.
        seed: Decides all chance. The default is 128 secret bits; a small seed can be guessed.
        teams: For each seat a starter team's name, a `Team`, or `None` to draw one by lot.
        options: Settings by name. A value may be given as text, such as `"10"` or `"yes"`.

    Raises:
        SetupError: An argument is not valid.
        PluginError: A plugin fails, or clashes with another.
    """
    rules = ruleset(expansions)
    setup = check_setup(rules, mode, seed, teams, options)
    table = new_table(rules, setup)
    try:
        start(table)
    except SetupError:
        raise
    except Exception as error:
        raise_blamed(error, table)
    game = Game(table, first_entry(table._news), setup, (), [0] * len(table.sides))
    table._news.clear()
    return game


def game_from(table: Table, events: Sequence[Event], counts: list[int]) -> Game:
    """Make a game that starts in mid-match, with no past but some events."""
    game = Game(table, first_entry(events), None, (), counts)
    table._news.clear()
    return game


class Game:
    """A match in progress. Get one from `new_game`, `loads` or `replay`.

    It holds every secret, so hand players only its views and events. Different games can be used
    from different threads; one game needs a lock of your own.
    """

    __slots__ = ("_checkpoints", "_copies_first", "_counts", "_last", "_memos", "_setup", "_table")

    def __init__(
        self,
        table: Table,
        last: Entry,
        setup: Settings | None,
        checkpoints: tuple[Checkpoint, ...],
        counts: list[int],
        memos: Memos | None = None,
    ) -> None:
        self._table = table
        self._last = last
        self._setup = setup
        self._checkpoints = checkpoints
        self._counts = counts  # How many decisions each seat has left behind.
        self._memos = memos or {}
        self._copies_first = True  # Whether the next move may need a copy of the table.

    @property
    def table(self) -> Table:
        """The live state, secrets included, for tests and for bots' samples. Do not change it."""
        return self._table

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that owe a move, rising: several during secret choices, none at the end."""
        return tuple([decision.seat for decision, _ in self._table._asked])

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return not self._table._asked

    @property
    def winner(self) -> int | None:
        """The winning seat, or `None` until the end."""
        return self._table.ranking[0][0] if self._table.ranking else None

    @property
    def ranking(self) -> Ranking:
        """Groups of seats, best first; empty until the end. A view has the current standings."""
        return self._table.ranking

    @property
    def results(self) -> tuple[Result, ...]:
        """One entry for each finished mini-game."""
        return self._table.results

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """Each seat and move so far, oldest first. Secret moves are among them."""
        return tuple([(seat, move) for _, seat, move, _ in all_entries(self._last) if move])

    def pending(self, seat: int | None = None) -> DecisionView:
        """Return the decision that a seat owes. The default seat is the first in `to_act`.

        Raises:
            IllegalMove: The match is over, or that seat owes no move.
        """
        if self.is_over:
            raise IllegalMove("the match is over, so no decision is pending")
        seat = self.to_act[0] if seat is None else checked_seat(seat, len(self._counts))
        try:
            decision = pending_decision(self._table, seat, decision_id(self._counts, seat))
        except Exception as error:
            raise_blamed(error, self._table)
        if decision is None:
            waiting = listed(f"seat {each}" for each in self.to_act)
            raise IllegalMove(f"seat {seat} owes no move: the game waits for {waiting}")
        return decision

    def team(self, seat: int) -> Team:
        """Return a seat's team as it now stands. A purchase joins it at its demotion."""
        side = self._table.sides[checked_seat(seat, len(self._counts))]
        return Team(side.name, sorted(c.id for c in side.team), [c.id for c in side.minors])

    def legal_moves(self, seat: int | DefaultSeat | None = FIRST) -> tuple[Move, ...]:
        """Return a seat's moves, in a stable order. The default seat is the first in `to_act`."""
        asked = self._table._asked
        if seat is FIRST:
            return asked[0][1] if asked else ()
        if seat is not None:
            seat = checked_seat(seat, len(self._counts))
        for decision, moves in asked:
            if decision.seat == seat:
                return moves
        return ()

    def play(
        self,
        move: Move | str,
        seat: int | DefaultSeat | None = FIRST,
        *,
        decision: int | str | None = None,
    ) -> tuple[Event, ...]:
        """Make a move, run to the next decision, and return the new public events.

        Args:
            move: A `Move`, or its text in any letter case.
            seat: Who makes it. The default is the first in `to_act`.
            decision: The `view.decision.id` that it answers, if it must answer no other.

        Raises:
            IllegalMove: It is not legal, or not this seat's move. The game is unchanged.
            StaleMove: That decision is no longer pending. The game is unchanged.
            PluginError: A plugin's code failed. The game is unchanged.
        """
        table = self._table
        asked = table._asked
        if seat is FIRST and decision is None and type(move) is Move and asked:
            pending, legal = asked[0]
            if move not in legal:
                pending, move = checked_answer(table, self._counts, move, seat, decision)
        else:
            pending, move = checked_answer(table, self._counts, move, seat, decision)
        before = self._copy_before_move() if self._copies_first else None
        try:
            advance(table, pending, move)
            events = public = tuple(table._news)
            if table._news_is_secret:
                public, table._news_is_secret = tuple(seen_by(events, None)), False
        except BaseException as error:
            self._table = before or self._rolled_back(error)
            raise_blamed(error, table)
        table._news.clear()
        mover = pending.seat
        self._counts[mover] += 1
        self._last = self._last, mover, move, events
        return public

    def _copy_before_move(self) -> Table | None:
        """A replay cannot roll back code that may not repeat itself, so a copy stands by."""
        self._keep_start()
        self._copies_first = not self._table.ruleset._repeatable
        return self._table._copy() if self._copies_first else None

    def _keep_start(self) -> None:
        """A game that has no seed is undone from its start. Many samples never leave theirs."""
        if self._setup is None and not self._checkpoints:
            self._checkpoints = (Checkpoint(self._last, self._table._copy()),)

    def resign(self, seat: int) -> tuple[Event, ...]:
        """End the match with this seat last, and the others by the standings. It is recorded.

        Raises:
            IllegalMove: The match is over, or nobody plays that seat.
        """
        number = whole_number(seat)
        if self.is_over:
            raise IllegalMove("the match is over, so nobody can resign")
        if number not in [side.seat for side in self._table.sides if not side.automatic]:
            raise IllegalMove(f"seat {quote(seat)} cannot resign: nobody plays it")
        table = self._table._copy()
        try:
            resign(table, number)
        except Exception as error:
            raise_blamed(error, table)
        self._keep_start()
        self._retire_decisions()
        self._table = table
        self._last = self._last, number, RESIGN, tuple(table._news)
        table._news.clear()
        return tuple(seen_by(self._last[3], None))

    def undo(self) -> None:
        """Take back the last move.

        Raises:
            IllegalMove: There is none, or a loaded game's past no longer replays.
        """
        earlier, _, _, events = self._last
        if earlier is None:
            raise IllegalMove("there is no move to undo")
        table = self._rewound(earlier)
        # Taking back one secret move leaves the other seats at the decisions that they had.
        if events or len(table._asked) < 2:
            self._retire_decisions()
        self._table, self._last = table, earlier

    def _retire_decisions(self) -> None:
        for seat in self.to_act:
            self._counts[seat] += 1

    def _rolled_back(self, failure: BaseException) -> Table:
        try:
            return self._rewound(self._last)
        except Exception:
            names = listed(plugin.name for plugin in self._table.ruleset.plugins)
            raise PluginError(
                f"a move failed ({describe_failure(failure)}) and cannot be taken back: "
                f"of the plugins {names}, one sets repeatable = True but does not repeat itself"
            ) from failure

    def _rewound(self, entry: Entry) -> Table:
        try:
            table, fresh = rewind(entry, self._table.ruleset, self._setup, self._checkpoints)
        except Error:
            raise
        except Exception as error:
            raise_blamed(error, self._table)
        if fresh:
            self._checkpoints = *self._checkpoints[:1], fresh
        return table

    def events(self, seat: Observer, since: int = 0) -> tuple[Event, ...]:
        """Return the events so far as this observer saw them, less the first `since` of those."""
        observer = checked_observer(seat, len(self._counts))
        if (skipped := whole_number(since)) is None or skipped < 0:
            raise SetupError(f"since must be a count of events, not {quote(since)}")
        return self._events(observer)[skipped:]

    def _events(self, observer: Observer) -> tuple[Event, ...]:
        seen: tuple[Event, ...]
        entry, seen = self._memos.get(("events", observer), (None, ()))
        if entry is not self._last:
            new, is_all = events_after(self._last, entry)
            seen = (() if is_all else seen) + tuple(seen_by(new, observer))
            self._memos["events", observer] = self._last, seen
        return seen

    def _event_count(self, observer: Observer) -> int:
        entry, count = self._memos.get(("event count", observer), (None, 0))
        new, is_all = events_after(self._last, entry)
        count = (0 if is_all else count) + len(seen_by(new, observer))
        self._memos["event count", observer] = self._last, count
        return count

    def view(self, seat: Observer) -> View:
        """Return a frozen picture of all that a seat, a spectator (`None`) or `REFEREE` knows."""
        observer = checked_observer(seat, len(self._counts))
        pending_id = decision_id(self._counts, observer) if isinstance(observer, int) else 0
        event_count = self._event_count(observer)
        try:
            return build_view(self._table, observer, event_count, pending_id, self._memos)
        except Exception as error:
            raise_blamed(error, self._table)

    def glimpse(self, seat: int) -> Glimpse:
        """Return only the parts of a seat's view that are not face up, which is quicker.

        It is for a program that reads the rest from `table` after every move.
        """
        seat = checked_seat(seat, len(self._counts))
        try:
            return glimpse(self._table, seat, self._memos)
        except Exception as error:
            raise_blamed(error, self._table)

    def sample(self, seat: int | None, seed: int, *, quiet: bool = False) -> Game:
        """Return a playable game that this seat cannot tell from the real one.

        All that it does not know is dealt afresh, future shuffles included. The sample depends
        only on what the seat knows and on `seed`. It has no past but that seat's events.
        `quiet` is as for `copy`.
        """
        observer = None if seat is None else checked_seat(seat, len(self._counts))
        seed = checked_seed(seed)
        try:
            table = sample_table(self._table, observer, seed, self._memos)
        except Exception as error:
            raise_blamed(error, self._table)
        counts = [0] * len(self._counts)
        if observer is not None:
            counts[observer] = self._counts[observer]
        sample = (
            _QuietGame(table, _NO_PAST, None, (), counts)
            if quiet
            else game_from(table, self._events(observer), counts)
        )
        if SCHEDULE in self._memos:
            sample._memos[SCHEDULE] = self._memos[SCHEDULE]
        return sample

    def copy(self, *, quiet: bool = False) -> Game:
        """Return an independent game. It takes the same time at any point of a match.

        Args:
            quiet: Make a quicker game for playouts, which keeps no history. It and its copies
                return no events, and cannot undo or give a record. If a move fails in a plugin,
                the game is not put back, so throw it away.
        """
        table, counts, memos = self._table._copy(), self._counts[:], self._memos.copy()
        if quiet:
            return _QuietGame(table, _NO_PAST, None, (), counts, memos)
        return type(self)(table, self._last, self._setup, self._checkpoints, counts, memos)

    def record(self) -> str:
        """Return the set-up and the moves as text for `replay`. It holds the seed.

        Raises:
            FormatError: The game is a sample or a scenario, which has no set-up.
        """
        return write_record(self._table.ruleset, self._setup, self._last)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __repr__(self) -> str:
        state = f"won by seat {self.winner}" if self.is_over else f"waiting for {list(self.to_act)}"
        return f"<Game {self._table.mode}, {len(self.results)} played, {state}>"


class _QuietGame(Game):
    """A game for playouts, which spends nothing on a history or on being rolled back."""

    __slots__ = ()

    def _keep_start(self) -> None:
        pass

    def play(
        self,
        move: Move | str,
        seat: int | DefaultSeat | None = FIRST,
        *,
        decision: int | str | None = None,
    ) -> tuple[Event, ...]:
        table = self._table
        pending, legal = table._asked[0] if table._asked else (None, ())
        if not (
            pending and seat is FIRST and decision is None and type(move) is Move and move in legal
        ):
            pending, move = checked_answer(table, self._counts, move, seat, decision)
        try:
            advance(table, pending, move)
        except Exception as error:
            raise_blamed(error, table)
        table._news.clear()
        self._counts[pending.seat] += 1
        return ()
