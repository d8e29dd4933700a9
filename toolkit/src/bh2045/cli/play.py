"""`bh2045 play`."""

import os
from pathlib import Path
from typing import Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.spelling import squash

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
    if resume or file:
        match = starting.resume(file or save, request)
        common.warn_of_unused(expansions, match.game)
        if mode or teams or option or seed is not None:
            match.notices.append("A resumed match keeps its own mode, teams, options and seed.")
    else:
        mode = mode or DEFAULT_MODE
        chosen = _teams(common.places(teams), mode, bh.ruleset(expansions))
        settings = common.options(option)
        game = bh.new_game(mode, expansions=expansions, seed=seed, teams=chosen, options=settings)
        match = starting.start(game, request, seed)
    Session(match, Screen.standard(), tips=tips).run()


def _saves_folder() -> Path:
    chosen = os.environ.get("BH2045_SAVES")
    return Path(chosen) if chosen else common.own_folder() / "saves"


def _teams(names: list[str], mode: str, ruleset: bh.Ruleset) -> list[str | bh.Team | None] | None:
    """Leave the seats that have no team to the lot."""
    seats = {squash(name): each.seats for name, each in ruleset.modes.items()}
    unnamed = seats.get(squash(mode), 0) - len(names)
    teams = [common.team(name, ruleset) if name else None for name in names + [""] * unnamed]
    return teams if names else None
