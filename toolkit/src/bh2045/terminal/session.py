"""One sitting: the loop that lets bots move and asks people."""

from time import monotonic

from rich.panel import Panel
from rich.text import Text

import bh2045_core as bh
from bh2045 import lessons
from bh2045.seating import HUMAN, seat_names
from bh2045.spelling import nearest
from bh2045.terminal import menu, news, scores
from bh2045.terminal.alike import is_no_choice, without_repeats
from bh2045.terminal.commands import SHORT_LIST, Commands, Then
from bh2045.terminal.match import Match
from bh2045.terminal.page import LAYOUTS, page
from bh2045.terminal.screen import Screen
from bh2045.terminal.typed import Unclear, exact_move, loose_move

PIPED_LINES_WITHOUT_A_MOVE = 1000
_PATIENCE = 1.5  # Seconds of silence before people are told that the bots are still at work.


class _Quit(Exception):
    """Somebody has asked to stop."""


class Session:
    """Plays a match until it ends or somebody stops it."""

    def __init__(self, match: Match, screen: Screen, *, tips: bool = True) -> None:
        self._match, self._screen, self._tips = match, screen, tips
        self._is_shared = len(match.people) > 1
        self._holder: int | None = None  # Whose secrets may be on a shared screen.
        self._taught: set[tuple[int, str]] = set()
        self._told = self._marks()
        self._told_publicly = len(match.game.events(None)) if match.people else 0
        self._idle_lines = 0

    def _marks(self) -> dict[int, int]:
        """Count, for each person, the events from before their last move."""
        earlier = {seat: self._match.before_last_move(seat) for seat in self._match.people}
        return {seat: len(game.events(seat)) if game else 0 for seat, game in earlier.items()}

    def run(self) -> None:
        """Play. However it stops, the screen is left without secrets and says how to go on."""
        try:
            self._welcome()
            while not self._match.game.is_over:
                self._let_bots_move()
                if waiting := self._match.game.to_act:
                    self._take_turn(self._holder if self._holder in waiting else waiting[0])
        except (_Quit, EOFError, KeyboardInterrupt):
            pass
        finally:
            self._close()

    def _welcome(self) -> None:
        match, view = self._match, self._match.game.view(None)
        seats, teams = [], seat_names([], match.game)
        for side in view.sides[: len(match.players)]:
            player = match.players[side.seat]
            person = player.name or (HUMAN if self._is_shared else "you")
            who = person if player.kind == HUMAN else f"{player} bot"
            place = f"seat {side.seat}, " if teams[side.seat] != side.name else ""
            seats.append(f"{side.name} ({place}{who})")
        mode = match.ruleset.modes[view.mode]
        self._screen.say("Baseball Highlights: 2045", "bold yellow")
        self._screen.say(f"{mode.name.title()}: {mode.text}. Playing: {', '.join(seats)}.")
        if view.expansions:
            self._screen.say(f"With {', '.join(view.expansions)}.")
        if changed := lessons.changed_options(view, match.ruleset):
            self._screen.say(changed)
        if view.mode == "solo":
            self._screen.say(lessons.solo_difficulty(view))
        if match.people:
            if self._tips:
                self._screen.say(lessons.welcome(view), "green")
            self._screen.say(f"Type a number, or {SHORT_LIST}.", "dim")

    def _let_bots_move(self) -> None:
        match, deadline = self._match, monotonic() + _PATIENCE
        while bots := [seat for seat in match.game.to_act if seat not in match.people]:
            if not match.people:
                self._tell_everybody()
            elif monotonic() > deadline and self._screen.has_keyboard:
                self._screen.say("The bots are playing...", "dim")
                deadline = float("inf")
            match.play(match.bot_move(bots[0]), bots[0])

    def _tell_everybody(self) -> None:
        events = self._match.game.events(None)
        self._screen.show(
            news.play_by_play(
                events, self._told_publicly, self._match.game.view(None), self._match.names
            )
        )
        self._told_publicly = len(events)

    def _give_notices(self) -> None:
        while self._match.notices:
            self._screen.say(self._match.notices.pop(0), "bold")

    def _read(self, prompt: str) -> str:
        self._give_notices()
        self._idle_lines += 1
        if self._idle_lines > PIPED_LINES_WITHOUT_A_MOVE and not self._screen.has_keyboard:
            raise bh.FormatError(f"{PIPED_LINES_WITHOUT_A_MOVE} lines of input held no move")
        return self._screen.read(prompt)

    def _hide_secrets(self) -> None:
        if self._holder is not None:
            self._screen.wipe()
            self._holder = None

    def _hand_over(self, seat: int) -> None:
        self._hide_secrets()
        self._tell_everybody()
        name = self._match.names[seat]
        line = self._read(f"Pass the keyboard to {name}, who presses Enter: ")
        if line.casefold() in ("quit", "exit", "q"):
            raise _Quit
        self._holder = seat

    def _take_turn(self, seat: int) -> None:
        if is_no_choice(self._match.game, seat):
            self._match.play(self._match.game.legal_moves(seat)[0], seat)
            return
        if self._is_shared and self._holder != seat:
            self._hand_over(seat)
        view = menu.in_menu_order(without_repeats(self._match.game, seat))
        self._draw(view, seat)
        answer: bh.Move | Then = Then.ASK_AGAIN
        while answer is Then.ASK_AGAIN:
            answer = self._interpret(self._read(f"{self._match.names[seat]}> "), view, seat)
        if isinstance(answer, bh.Move):
            self._match.play(answer, seat)
            self._told[seat], self._idle_lines = view.event_count, 0
        elif answer is Then.REWIND:
            self._told, self._holder = self._marks(), None
            self._told_publicly = len(self._match.game.events(None))
        elif answer is Then.QUIT:
            raise _Quit

    def _draw(self, view: bh.View, seat: int) -> None:
        assert view.decision is not None
        kind = view.decision.kind
        is_new = self._tips and (seat, kind) not in self._taught
        tip = lessons.DECISIONS.get(kind, "") if is_new else ""
        self._taught.add((seat, kind))
        events, names = self._match.game.events(seat), self._match.names
        for layout in LAYOUTS:
            drawing = page(
                view, events, self._told[seat], names, layout, tip, self._match.ruleset.cards
            )
            if self._screen.fits(drawing):
                break
        self._screen.say("")
        self._screen.show(drawing)

    def _interpret(self, line: str, view: bh.View, seat: int) -> bh.Move | Then:
        assert view.decision is not None
        hidden = (m for m in self._match.game.legal_moves(seat) if str(m) == line.casefold())
        if move := exact_move(line, view.decision) or next(hidden, None):
            return move
        commands = Commands(self._match, self._screen, view, seat).by_name
        word, rest, *_ = [*line.split(maxsplit=1), "", ""]
        if command := commands.get(word.casefold()):
            return command(rest) or Then.ASK_AGAIN
        try:
            return loose_move(line, view.decision, self._match.ruleset)
        except Unclear as problem:
            guess = nearest(word.casefold(), {name: name for name in commands}, cutoff=0.7)
            self._screen.say(f"Did you mean {guess!r}?" if guess else str(problem), "yellow")
            return Then.ASK_AGAIN

    def _close(self) -> None:
        match = self._match
        self._hide_secrets()
        self._screen.say("")
        match.save()
        if match.game.is_over:
            self._celebrate()
        self._give_notices()
        if not match.is_saved:
            self._screen.say_unbroken(f"The latest moves could not be saved to {match.path}")
        elif match.game.is_over:
            self._screen.say("To keep each team as a file, and bring it back with --teams:")
            self._screen.say_unbroken(f"  {match.command('teams')}")
            self._screen.say_unbroken(f"The match is saved in {match.path}")
        else:
            self._screen.say("The match is saved. To go on:")
            self._screen.say_unbroken(f"  {match.command('play', '--resume')}")

    def _celebrate(self) -> None:
        match, view = self._match, self._match.game.view(None)
        if len(match.people) == 1:
            [(seat, told)] = self._told.items()
            self._screen.show(
                news.for_seat(match.game.events(seat), told, match.game.view(seat), match.names)
            )
        else:
            self._tell_everybody()
        cheer = " Well played!" if {*view.winners} & {*match.people} else ""
        *others, last = (match.names[seat] for seat in view.winners)
        who = f"{', '.join(others)} and {last} share" if others else f"{last} wins"
        verdict = Text(f"{who} the match!{cheer}", "bold yellow")
        results = scores.results(view, match.names)
        self._screen.show(Panel(results, title=verdict, expand=False, border_style="yellow"))
