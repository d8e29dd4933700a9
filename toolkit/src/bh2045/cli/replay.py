"""`bh2045 replay`: tell a record or a save as play-by-play."""

from typing import Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.sentences import sentences
from bh2045.words import for_command_line


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record or a save.")],
    seat: Annotated[
        str,
        typer.Option(
            "--seat",
            metavar="WHO",
            help="Whose eyes: a seat's number, a team's name, 'spectator' or 'referee'.",
        ),
    ] = "spectator",
    referee: Annotated[
        bool, typer.Option("--referee", help="Show every card: short for --seat referee.")
    ] = False,
    with_: common.With = None,
    as_json: common.Json = False,
) -> None:
    """Tell a record or a save as play-by-play. Give its house rules again with --with."""
    expansions = common.expansions(with_)
    game = _open(file, expansions)
    common.warn_of_unused(expansions, game)
    names = _team_names(game)
    view = game.view(bh.REFEREE) if referee else _view(game, seat, names)
    events = game.events(view.seat)
    if as_json:
        common.print_json(
            {
                "mode": view.mode,
                "expansions": view.expansions,
                "teams": names,
                "is_over": game.is_over,
                "winner": game.winner,
                "ranking": game.ranking,
                "results": bh.unstructure(game.results),
                "events": [{**bh.unstructure(e), "text": e.tell(names)} for e in events],
            }
        )
        return
    for event, sentence in sentences(events, names, view.mode):
        gap = "\n" if isinstance(event, bh.events.MiniGameStarted | bh.events.MatchEnded) else ""
        print(gap + common.printable(sentence))
    if not game.is_over:
        print(f"\nThe match is not over: it waits for {', '.join(names[s] for s in game.to_act)}.")


def _open(file: str, plugins: list[str | bh.Plugin]) -> bh.Game:
    """Play a whole record before telling any of it: one that diverges is never shown."""
    text = bh.read_text(file)
    read = bh.loads if text.lstrip().startswith("{") else bh.replay
    try:
        return read(text, plugins)
    except (bh.FormatError, bh.PluginError) as error:
        raise type(error)(f"{file}: {for_command_line(error)}") from error


def _team_names(game: bh.Game) -> list[str]:
    names = [side.name for side in game.view(None).sides]
    return [
        name if names.count(name) == 1 else f"{name} (seat {seat})"
        for seat, name in enumerate(names)
    ]


def _view(game: bh.Game, who: str, names: list[str]) -> bh.View:
    seats = {name.casefold(): seat for seat, name in enumerate(names)}
    seats |= {str(seat): seat for seat in range(len(names))}
    match who.strip().casefold():
        case "spectator":
            return game.view(None)
        case "referee":
            return game.view(bh.REFEREE)
        case word if word in seats:
            return game.view(seats[word])
    valid = ", ".join(f"{seat} ({name})" for seat, name in enumerate(names))
    raise bh.SetupError(f"unknown seat {who[:60]!r} (valid: {valid}, spectator, referee)")
