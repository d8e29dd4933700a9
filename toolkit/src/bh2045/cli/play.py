"""`bh2045 play`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.spelling import squash

if TYPE_CHECKING:
    from bh2045.terminal.starting import Request

Mode = Annotated[
    str | None,
    typer.Option(
        "--mode",
        metavar="MODE",
        help="beginner (the default), standard, expert, tournament, solo, hot-pepper, exhibition, "
        "or a plugin's.",
    ),
]
Seats = Annotated[
    list[str] | None,
    typer.Option(
        "--seats",
        metavar="A,B",
        help="Who sits in each seat: human, human:NAME or a bot (random, greedy, search). "
        "By default you take the first, and greedy the rest.",
    ),
]
Teams = Annotated[
    list[str] | None,
    typer.Option(
        "--teams",
        metavar="A,B",
        help="Each seat's team: a starter team's name, or a team file. The rest are drawn by lot.",
    ),
]
Seed = Annotated[int | None, typer.Option(help="Repeat a match: it decides cards and bots alike.")]
Save = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Save here after every move, and not in the saves folder."),
]
Resume = Annotated[
    bool, typer.Option("--resume", help="Go on with FILE, or else the latest unfinished match.")
]
File = Annotated[Path | None, typer.Argument(metavar="FILE", help="The save to resume.")]
Dealer = Annotated[
    bool, typer.Option("--dealer", help="Follow a match that is played with real cards.")
]
Hand = Annotated[
    str | None,
    typer.Option(
        metavar="SEAT",
        help="With --dealer: whose hand you enter, from 0 (the default), or none for an umpire.",
    ),
]
Tips = Annotated[bool, typer.Option(help="Explain each kind of decision the first time.")]


def play(
    file: File = None,
    mode: Mode = None,
    with_: common.With = None,
    seats: Seats = None,
    teams: Teams = None,
    option: common.Options = None,
    seed: Seed = None,
    save: Save = None,
    resume: Resume = False,
    tips: Tips = True,
    dealer: Dealer = False,
    hand: Hand = None,
) -> None:
    """Play in the terminal, against bots or other people. Every move is saved."""
    from bh2045.seating import DEFAULT_MODE
    from bh2045.terminal import starting
    from bh2045.terminal.saves import SaveFolder
    from bh2045.terminal.screen import Screen
    from bh2045.terminal.session import Session

    expansions = common.expansions(with_)
    save = save and common.expanded(str(save))
    folder = SaveFolder(_saves_folder())
    files = tuple(str(path.resolve()) for path in common.plugin_paths(with_))
    request = starting.Request(folder, common.places(seats), save, expansions, files)
    is_resumed, has_set_up = resume or file, mode or teams or option or seed is not None

    def new_game() -> bh.Game:
        name, settings = mode or DEFAULT_MODE, common.options(option)
        chosen = _teams(common.places(teams), name, bh.ruleset(expansions))
        return bh.new_game(
            name, expansions=expansions, seed=seed, teams=chosen, options=settings, dealer=dealer
        )

    if dealer:
        if seats or seed is not None:
            raise bh.SetupError(
                "with --dealer, people play real cards: there is no --seats or --seed"
            )
        if is_resumed and (has_set_up or hand):
            common.warn("a resumed match keeps its own mode, teams, options and hand")
        _follow(None if is_resumed else new_game(), file or save, _seat(hand), request)
        return
    if hand:
        raise bh.SetupError("--hand is for a match with real cards: add --dealer")
    if is_resumed:
        match = starting.resume(file or save, request)
        common.warn_of_unused(expansions, match.game)
        if has_set_up:
            match.notices.append("A resumed match keeps its own mode, teams, options and seed.")
    else:
        match = starting.start(new_game(), request, seed)
    Session(match, Screen.standard(), tips=tips).run()


def _follow(game: bh.Game | None, path: Path | None, seat: int | None, request: "Request") -> None:
    """Follow a new game, or else resume one."""
    from bh2045.companion.following import Companion
    from bh2045.terminal.real_records import new_file, resumed
    from bh2045.terminal.real_table import RealTable
    from bh2045.terminal.screen import Screen

    if game is None:
        companion, file = resumed(path, request)
    else:
        file = new_file(companion := Companion.start(game, seat), request)
    RealTable(companion, file, Screen.standard()).run()


def _seat(hand: str | None) -> int | None:
    word = (hand or "0").strip().casefold()
    if word not in ("none", *map(str, range(100))):
        raise bh.SetupError(f"--hand takes a seat's number or 'none', not {word[:40]!r}")
    return None if word == "none" else int(word)


def _saves_folder() -> Path:
    chosen = os.environ.get("BH2045_SAVES")
    return Path(chosen) if chosen else common.own_folder() / "saves"


def _teams(names: list[str], mode: str, ruleset: bh.Ruleset) -> list[str | bh.Team | None] | None:
    """Leave the seats that have no team to the lot."""
    seats = {squash(name): each.seats for name, each in ruleset.modes.items()}
    unnamed = seats.get(squash(mode), 0) - len(names)
    teams = [common.team(name, ruleset) if name else None for name in names + [""] * unnamed]
    return teams if names else None
