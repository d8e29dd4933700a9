"""What a person can type instead of a move."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

from rich.console import Group
from rich.text import Text

import bh2045_core as bh
from bh2045 import lessons
from bh2045.bots import advise
from bh2045.terminal import news, reference, scores
from bh2045.terminal.alike import alike
from bh2045.terminal.cards import NUMBER, Cards
from bh2045.terminal.match import Match
from bh2045.terminal.screen import Screen

SHORT_LIST = "help, hint, undo, rules KEYWORD, row (Buy Row), save, quit"
_MARKS = {"Marks": "[S] slow, [A] average and [F] fast runners. V is home plate, and $ revenue."}
_HELP = {
    "3, ST-012": "Make a move by its number or its card, or in full: play ST-012",
    "hint, undo": "Ask for the best move, and why; take back your last move",
    "rules KEYWORD": "Explain a keyword, card or topic; alone, list them",
    "row, team": "Show the Buy Row; your cards, coaches and what you know",
    "dugout": "Show the other sides' Dugouts and cards In Play",
    "score, log": "Show the results so far; this game's play-by-play",
    "board": "Show the table again",
    "save [FILE]": "Every move is saved already; with a file, keep a copy",
    "quit, resign": "Stop, to go on later with --resume; give up the match",
}


class Then(Enum):
    """What follows a command."""

    ASK_AGAIN = auto()
    REDRAW = auto()
    REWIND = auto()
    QUIT = auto()


class Commands:
    """The commands of one person at one decision. Each takes the rest of the line."""

    def __init__(self, match: Match, screen: Screen, view: bh.View, seat: int) -> None:
        self._match, self._screen, self._view, self._seat = match, screen, view, seat
        self.by_name: dict[str, Callable[[str], Then | None]] = {
            "help": self._help,
            "?": self._help,
            "hint": self._hint,
            "undo": self._undo,
            "rules": self._rules,
            "row": self._row,
            "team": self._team,
            "dugout": self._dugout,
            "score": self._score,
            "log": self._log,
            "board": lambda _: Then.REDRAW,
            "save": self._save,
            "resign": self._resign,
            **dict.fromkeys(("quit", "exit", "q"), lambda _: Then.QUIT),
        }

    def _help(self, subject: str) -> None:
        if subject:
            self._rules(subject)
            return
        decision = self._view.decision
        lesson = decision and lessons.DECISIONS.get(decision.kind)
        now = {"Now": lesson} if lesson else {}
        self._screen.show(reference.glossary({**lessons.how_to_play(self._view), **_MARKS, **now}))
        self._screen.say("")
        self._screen.show(reference.glossary(_HELP))

    def _rules(self, subject: str) -> None:
        self._screen.show(reference.rules(subject, self._match.ruleset))

    def _hint(self, _: str) -> None:
        decision = self._view.decision
        assert decision is not None
        best = advise(self._match.game, self._seat)[0]
        place = decision.moves.index(alike(self._match.game, self._seat)[best.move])
        number = (str(place + 1), NUMBER)
        self._screen.show(Text.assemble("Hint: ", number, f" - {decision.labels[place]}"))
        ties = ", with a tie as half" if dict(self._view.options).get("ties") else ""
        self._screen.say(
            f"{best.reason} Your chance of winning the game is then {best.chance:.0%}{ties}."
        )

    def _row(self, _: str) -> None:
        row = [*self._view.buy_row, *self._view.reserved]
        self._screen.say("Buy Row" if row else "The Buy Row is empty.", "bold")
        self._screen.show(Cards(row, price=self._view.price, boxed=True))

    def _team(self, _: str) -> None:
        self._screen.show(reference.team(self._view, self._match.names))

    def _dugout(self, _: str) -> None:
        self._screen.show(Group(*reference.others(self._view, self._match.names)))

    def _score(self, _: str) -> None:
        self._screen.show(scores.results(self._view, self._match.names))

    def _log(self, _: str) -> None:
        events = self._match.game.events(self._seat)
        starts = (n for n, event in enumerate(events) if event.kind == "mini-game-started")
        self._screen.show(
            news.play_by_play(events, max(starts, default=0), self._view, self._match.names)
        )

    def _agrees(self, question: str) -> bool:
        return self._screen.read(f"{question} (yes/no) ").casefold() in ("y", "yes")

    def _undo(self, _: str) -> Then | None:
        match = self._match
        earlier = match.before_last_move(self._seat)
        if earlier is None:
            self._screen.say("There is no move of yours to undo.")
            return None
        # The mover may have seen a card or a reply, so the other people must allow it.
        others = [match.names[seat] for seat in match.people if seat != self._seat]
        if others:
            self._screen.wipe()
            mover = match.names[self._seat]
            self._screen.say(f"{mover} asks to take back a move, and all that has followed it.")
            allowed = all(self._agrees(f"{other}, do you agree?") for other in others)
            if not allowed:
                match.notices.append("The move stands.")
                return Then.REWIND
        match.go_to(earlier)
        match.notices.append("The move is taken back.")
        return Then.REWIND

    def _resign(self, _: str) -> Then | None:
        if not self._agrees("Give up the match?"):
            return None
        self._match.resign(self._seat)
        return Then.REDRAW

    def _save(self, name: str) -> None:
        match, name = self._match, name.strip("'\"")
        if not name:
            match.save()
            outcome = "Saved to" if match.is_saved else "Could not save to"
            self._screen.say_unbroken(f"{outcome} {match.path}")
        elif not any(sign in name for sign in "./\\"):  # Most likely a mistyped Visitor Save.
            self._screen.say(
                f"'save {name[:40]}' is not a legal move now. To keep a copy of the match, "
                "name a file with its ending: save final.json"
            )
        else:
            self._screen.say_unbroken(self._copy_to(name))

    def _copy_to(self, name: str) -> str:
        try:
            self._match.save_copy(Path(name))
        except FileExistsError as error:
            taken = error.filename or name
            return f"{taken} already exists, and is never overwritten. Choose another name."
        except bh.SetupError as error:
            return str(error)
        except (OSError, ValueError, RuntimeError, bh.PluginError) as error:
            return f"Could not save to {name}: {getattr(error, 'strerror', None) or error}"
        return f"Saved to {name}"
