"""`bh2045 advise`: judge the pending decision of a record, a save or a scenario."""

from typing import Annotated

import typer

import bh2045_core as bh
from bh2045 import bots
from bh2045.bots.advice import PLAYOUTS
from bh2045.cli import common
from bh2045.cli.judging import WHAT_CHANCES_MEAN, Playouts, plain_advice
from bh2045.cli.past_matches import seat_named, team_names
from bh2045.cli.positions import open_position


def advise(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A record, a save or a file with one scenario.")
    ],
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="WHO", help="Whom to advise, if several owe a move."),
    ] = None,
    playouts: Playouts = PLAYOUTS,
    with_: common.With = None,
    as_json: common.Json = False,
) -> None:
    """Judge each move of the pending decision, by what its seat knows."""
    game, known = open_position(file, with_)
    if game.is_over:
        raise bh.SetupError(f"{file}: the match is over; `bh2045 review` judges its moves")
    if bh.DEALER in game.to_act:
        raise bh.SetupError(f"{file}: the match waits for the dealer: {game.pending().prompt}")
    names = team_names(game)
    mover = game.to_act[0] if seat is None else seat_named(seat, names)
    if mover not in game.to_act:
        raise bh.SetupError(
            f"{file}: {names[mover]} owes no move, but {names[game.to_act[0]]} does"
        )
    if mover not in known:
        raise bh.SetupError(f"{file}: {names[mover]} is to move, and its hand was not entered")
    advice = bots.advise(game, mover, playouts=playouts)
    decision = game.pending(mover)
    if as_json:
        listed = [plain_advice(each) for each in advice]
        about = {"seat": mover, "team": names[mover], "decision": decision.kind}
        common.print_json({**about, "advice": listed})
        return
    lines = [f"{names[mover]}: {decision.prompt}", ""]
    for each in advice:
        lines += [f"  {each.chance:4.0%}  {each.label}", f"        {each.reason}"]
    lines += ["", WHAT_CHANCES_MEAN]
    print(common.printable_lines("\n".join(lines)))
