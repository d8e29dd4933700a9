"""`bh2045 replay`: tell a record or a save as play-by-play."""

from typing import Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.cli.past_matches import open_match, seat_named, team_names
from bh2045.sentences import sentences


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
    game = open_match(file, with_)
    names = team_names(game)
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
                "winners": view.winners,
                "ranking": game.ranking,
                "results": bh.unstructure(game.results),
                "worths": bh.unstructure(view.worths),
                "events": [{**bh.unstructure(e), "text": e.tell(names)} for e in events],
            }
        )
        return
    for event, sentence in sentences(events, names, view.mode):
        gap = "\n" if isinstance(event, bh.events.MiniGameStarted | bh.events.MatchEnded) else ""
        print(gap + common.printable_lines(sentence))
    if not game.is_over:
        print(f"\nThe match is not over: it waits for {', '.join(names[s] for s in game.to_act)}.")


def _view(game: bh.Game, who: str, names: list[str]) -> bh.View:
    match who.strip().casefold():
        case "spectator":
            return game.view(None)
        case "referee":
            return game.view(bh.REFEREE)
    return game.view(seat_named(who, names, "spectator", "referee"))
