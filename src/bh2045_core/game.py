"""The object through which a program plays a match."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeVar

import attrs

from bh2045_core.engine.agenda import Entry
from bh2045_core.engine.seats import (
    DEALER,
    Observer,
    checked_observer,
    checked_seat,
    mover_name,
    seen_by,
    whole_number,
)
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.exceptions import Error, IllegalMove, NoOdds, PluginError, SetupError
from bh2045_core.match.answers import (
    FIRST,
    DefaultSeat,
    checked_answer,
    seat_or_dealer,
    waiting_for,
)
from bh2045_core.match.dealer.outcomes import ways
from bh2045_core.match.dealer.samples import sample_with_dealer
from bh2045_core.match.dealer.waiting import Task, after_move, after_task, deal_of
from bh2045_core.match.history import History, all_entries, entries_after
from bh2045_core.match.layout import bare_table
from bh2045_core.match.setup import check_setup, checked_seed
from bh2045_core.match.transcript import write_record
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.moves import RESIGN, Move
from bh2045_core.pieces.results import Ranking, Result, sole_winner
from bh2045_core.plugins.failures import raise_blamed
from bh2045_core.plugins.finding import describe_failure
from bh2045_core.plugins.lookup import Expansions, ruleset
from bh2045_core.views.building import build_glimpse, build_view, pending_decision
from bh2045_core.views.caches import Caches, without_secrets
from bh2045_core.views.samples import sample_table
from bh2045_core.views.view import DecisionView, Glimpse, View
from bh2045_core.words import listed, quote

T = TypeVar("T")


def new_game(
    mode: str = "standard",
    *,
    expansions: Expansions = (),
    seed: int | None = None,
    teams: Sequence[str | Team | None] | Mapping[int, str | Team] | None = None,
    options: Mapping[str, Any] | None = None,
    dealer: bool = False,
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
        dealer: Let `DEALER` answer for all chance, in place of the seed.

    Raises:
        SetupError: An argument is not valid.
        PluginError: A plugin fails, or clashes with another.
    """
    rules = ruleset(expansions)
    setup = check_setup(rules, mode, seed, teams, options)
    table, task = (
        bare_table(rules, setup._replace(seed=0) if dealer else setup),
        Task(teams=setup.teams),
    )
    try:
        table = after_task(table, task)  # With a dealer, this only finds a bad set-up at once.
        if dealer:
            table = after_task(bare_table(rules, setup := setup._replace(seed=None)), task)
    except SetupError:
        raise
    except Exception as error:
        raise_blamed(error, table)
    table.agenda.start_past(table.agenda.events)
    return Game(table, History.of(table, setup))


@attrs.frozen
class Outcome:
    """One way in which a move can turn out.

    Attributes:
        chance: How likely it is, as a `Fraction`.
        events: What the seat would see.
    """

    chance: Fraction
    events: tuple[Event, ...]
    _table: Table = attrs.field(eq=False, repr=False)

    def sample(self) -> Game:
        """Return a quiet sample in which this has happened, at its next decision."""
        table = self._table.copy()
        table.agenda.follow((table.agenda.past, -1, None, tuple(self._table.agenda.events)))
        table.unseen = None
        return Game(table, History.of(table, quiet=True))


class Game:
    """A match in progress. Get one from `new_game`, `loads` or `replay`.

    It holds every secret, so hand players only its views and events. Different games can be used
    from different threads; one game needs a lock of your own.
    """

    __slots__ = ("_caches", "_table", "history")

    def __init__(self, table: Table, history: History, caches: Caches | None = None) -> None:
        self._table = table
        self.history = history
        self._caches = caches or {}

    @property
    def table(self) -> Table:
        """The live state, secrets included, for tests and for bots' samples. Do not change it."""
        return self._table

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that owe a move, rising: several during secret choices, none at the end.

        In a game with a dealer it may be `(DEALER,)`.
        """
        return tuple([question.decision.seat for question in self._table.agenda.pending])

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return not self._table.agenda.pending

    @property
    def winner(self) -> int | None:
        """The winning seat; `None` until the end, or if several share `ranking[0]`."""
        return sole_winner(self._table.ranking)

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
        return tuple([(seat, move) for _, seat, move, _ in all_entries(self._past) if move])

    def pending(self, seat: int | None = None) -> DecisionView:
        """Return the decision that a seat owes. The default seat is the first in `to_act`.

        Raises:
            IllegalMove: The match is over, or that seat owes no move.
        """
        if self.is_over:
            raise IllegalMove("the match is over, so no decision is pending")
        seat = self.to_act[0] if seat is None else seat_or_dealer(self._table, seat)
        decision = self._look(pending_decision, seat, self.history.decision_id(seat), self._caches)
        if decision is None:
            raise IllegalMove(f"{mover_name(seat)} owes no move: {waiting_for(self._table)}")
        return decision

    def team(self, seat: int) -> Team:
        """Return a seat's team as it now stands. A purchase joins it at its demotion."""
        side = self._table.sides[self._seat(seat)]
        return Team(side.name, sorted(c.id for c in side.team), [c.id for c in side.minors])

    def legal_moves(self, seat: int | DefaultSeat | None = FIRST) -> tuple[Move, ...]:
        """Return a seat's moves, in a stable order. The default seat is the first in `to_act`."""
        agenda = self._table.agenda
        if seat is FIRST:
            return agenda.pending[0].legal if agenda.pending else ()
        question = agenda.question_for(None if seat is None else seat_or_dealer(self._table, seat))
        return question.legal if question else ()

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
        table, history = self._table, self.history
        question, move = checked_answer(table, history, move, seat, decision)
        # A failed move is taken back by a replay, unless a plugin may not repeat itself.
        spare = None if table.ruleset.repeatable or history.is_quiet else table.copy()
        try:
            self._table = table = after_move(table, question, move)
            public = () if history.is_quiet else seen_by(table.agenda.events, None)
        except BaseException as error:
            self._table = spare or self._rolled_back(error)
            raise_blamed(error, table)
        mover = question.decision.seat
        history.count(mover, table.agenda.file_move(mover, move))
        return public

    def outcomes(
        self, move: Move | str, seat: int | None = None, *, brief: bool = False
    ) -> list[Outcome]:
        """List every way that a move can turn out, by what its seat knows, the likeliest first.

        Each goes as far as any seat's next decision, another side's turn, or the start or end of
        a mini-game. Ways that look the same to the seat are one. The game is unchanged.

        Args:
            move: A legal move, or its text.
            seat: Who makes it. The default is the first in `to_act`.
            brief: List far fewer ways. They stop at the start of an extra inning too, and one card
                of each type stands for all that a Check may turn up.

        Raises:
            IllegalMove: It is not legal, or is the dealer's.
            NoOdds: There are more than 10,000 ways, or the result rests on another seat's secret.
                A quiet game does not look for secrets that a rule reads without a verb.
        """
        table = self._table
        question, move = checked_answer(
            table, self.history, move, FIRST if seat is None else seat, None
        )
        if (seat := question.decision.seat) is DEALER:
            raise IllegalMove("only a seat's move has outcomes: the dealer's decision has odds")
        wary = bool(table.ruleset.plugins) and not self.history.is_quiet
        try:
            found = ways(table, seat, move, self._seen(seat), self._caches, brief=brief, wary=wary)
        except NoOdds:
            raise
        except Exception as error:
            raise_blamed(error, table)
        return [Outcome(way.chance, way.events, way.table) for way in found]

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
        if (deal := deal_of(table := self._table.copy())) and deal.task.move is None:
            raise IllegalMove("the dealer has not set the match up, so nobody can resign")
        try:
            table = after_task(table, Task(number, RESIGN))
        except Exception as error:
            raise_blamed(error, table)
        self.history.retire(seat for seat in self.to_act if seat != number)
        self.history.count(number, events := table.agenda.file_move(number, RESIGN))
        self._table = table
        return () if self.history.is_quiet else seen_by(events, None)

    def undo(self) -> None:
        """Take back the last move.

        Raises:
            IllegalMove: There is none, or a loaded game's past no longer replays.
        """
        earlier, _, _, events = self._past
        if earlier is None:
            raise IllegalMove("there is no move to undo")
        table = self._table_at(earlier)
        # Taking back one secret move leaves the other seats at the decisions that they had.
        if events or len(table.agenda.pending) < 2:
            self.history.retire(self.to_act)
        self.history.uncount(events)
        self._table = table

    def events(self, seat: Observer, since: int = 0) -> tuple[Event, ...]:
        """Return the events so far as this observer saw them, less the first `since` of those."""
        observer = checked_observer(self._as_onlooker(seat), len(self._table.sides))
        if (skipped := whole_number(since)) is None or skipped < 0:
            raise SetupError(f"since must be a count of events, not {quote(since)}")
        return () if self.history.is_quiet else self._seen(observer)[skipped:]

    def view(self, seat: Observer) -> View:
        """Return a frozen picture of all that a seat, a spectator (`None`) or `REFEREE` knows.

        The dealer's is a spectator's, with its decision.
        """
        if self._as_onlooker(seat) is not seat:
            decision = self.pending(DEALER) if deal_of(self._table) else None
            return attrs.evolve(self.view(None), seat=DEALER, decision=decision)
        observer = checked_observer(seat, len(self._table.sides))
        decision_id = self.history.decision_id(observer) if isinstance(observer, int) else 0
        event_count = 0 if self.history.is_quiet else len(self._seen(observer))
        return self._look(build_view, observer, self._caches, event_count, decision_id)

    def glimpse(self, seat: int) -> Glimpse:
        """Return only the parts of a seat's view that are not face up, which is quicker.

        It is for a program that reads the rest from `table` after every move.
        """
        return self._look(build_glimpse, self._seat(seat), self._caches)

    def sample(
        self, seat: int | None, seed: int, *, quiet: bool = False, dealer: bool = False
    ) -> Game:
        """Return a playable game that this seat cannot tell from the real one.

        All that it does not know is dealt afresh, future shuffles included. The sample depends
        only on what the seat knows and on `seed`. It has no past but that seat's events.
        `quiet` is as for `copy`. The sample has a dealer only if you ask for one with `dealer`,
        or take it at the dealer's decision.
        """
        observer = None if self._as_onlooker(seat) is None else self._seat(seat)
        make = sample_with_dealer if dealer or deal_of(self._table) else sample_table
        table = self._look(make, observer, checked_seed(seed), self._seen(observer), self._caches)
        history = History.of(table, quiet=quiet)
        if observer is not None:
            history.decisions[observer] = self.history.decisions[observer]
        return Game(table, history, without_secrets(self._caches))

    def copy(self, *, quiet: bool = False) -> Game:
        """Return an independent game. It takes the same time at any point of a match.

        Args:
            quiet: Make a quicker game for playouts, which shows no past. It and its copies
                return no events, and cannot undo or give a record. If a move fails in a plugin,
                the game is not put back, so throw it away.
        """
        return Game(self._table.copy(), self.history.copy(quiet=quiet), self._caches.copy())

    def record(self) -> str:
        """Return the set-up and the moves as text for `replay`. It holds the seed.

        Raises:
            FormatError: The game is a sample or a scenario, which has no set-up.
        """
        return write_record(self._table.ruleset, self.history.setup, self._past)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __repr__(self) -> str:
        winners = listed(f"seat {seat}" for group in self.ranking[:1] for seat in group)
        state = f"won by {winners}" if self.is_over else f"waiting for {list(self.to_act)}"
        return f"<Game {self._table.mode}, {len(self.results)} played, {state}>"

    @property
    def _past(self) -> Entry:
        return (None, -1, None, ()) if self.history.is_quiet else self._table.agenda.past

    def _seat(self, seat: object) -> int:
        return checked_seat(seat, len(self._table.sides))

    def _as_onlooker(self, seat: T) -> T | None:
        """The dealer sees of the table what a spectator does."""
        has_dealer = self._table.unseen is not None
        return None if has_dealer and whole_number(seat) == DEALER else seat

    def _look(self, read: Callable[..., T], *args: object) -> T:
        """Read the table with a function that may run plugins' code."""
        try:
            return read(self._table, *args)
        except Exception as error:
            raise_blamed(error, self._table)

    def _seen(self, observer: Observer) -> tuple[Event, ...]:
        seen: tuple[Event, ...]
        last = self._table.agenda.past
        then, seen = self._caches.get(("events", observer), (None, ()))
        if (entries := entries_after(last, then)) is None:  # There has been an undo.
            entries, seen = all_entries(last), ()
        if entries:
            seen += seen_by([event for entry in entries for event in entry[3]], observer)
        self._caches["events", observer] = last, seen
        return seen

    def _table_at(self, entry: Entry) -> Table:
        try:
            return self.history.table_at(entry, self._table.ruleset)
        except Error:
            raise
        except Exception as error:
            raise_blamed(error, self._table)

    def _rolled_back(self, failure: BaseException) -> Table:
        try:
            return self._table if self.history.is_quiet else self._table_at(self._past)
        except Exception:
            names = listed(plugin.name for plugin in self._table.ruleset.plugins)
            raise PluginError(
                f"a move failed ({describe_failure(failure)}) and cannot be taken back: "
                f"of the plugins {names}, one sets repeatable = True but does not repeat itself"
            ) from failure
