"""`bh2045 review`: judge each move of a record or a save, and list the worst."""

from typing import Annotated

import attrs
import typer

import bh2045_core as bh
from bh2045 import bots
from bh2045.bots.advice import REVIEW_PLAYOUTS
from bh2045.cli import common
from bh2045.cli.judging import WHAT_CHANCES_MEAN, Playouts, plain_advice
from bh2045.cli.past_matches import open_match, real_hands, seat_named, team_names
from bh2045.spelling import counted


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record or a save.")],
    seat: Annotated[
        str | None,
        typer.Option("--seat", metavar="WHO", help="Judge only this seat: its number or its team."),
    ] = None,
    worst: Annotated[int, typer.Option(min=1, help="How many moves to list for each seat.")] = 5,
    playouts: Playouts = REVIEW_PLAYOUTS,
    with_: common.With = None,
    as_json: common.Json = False,
) -> None:
    """List a match's sure mistakes with better moves, judged by what each seat knew."""
    game = open_match(file, with_)
    names = team_names(game)
    real = real_hands(file, game)
    seats = [side.seat for side in game.table.sides if side.seat in real]
    if seat is not None:
        seats = [seat_named(seat, names)]
        if seats[0] not in real and not game.table.sides[seats[0]].automatic:
            problem = "hand was not entered, so its moves cannot be judged"
            raise bh.SetupError(f"{file}: {names[seats[0]]}'s {problem}")
    if not seats:
        raise bh.SetupError(f"{file}: no side's hand was entered, so no move can be judged")
    try:
        judgements = bots.review(game, seats=seats, playouts=playouts)
    except bh.IllegalMove as error:
        raise bh.FormatError(f"{file}: its moves cannot be gone through again ({error})") from error
    with common.console(stderr=True).status("Judging the moves"):
        judged = list(judgements)
    if as_json:
        common.print_json({"teams": names, "moves": [_plain(each) for each in judged]})
        return
    for each in seats:
        _tell(names[each], [move for move in judged if move.seat == each], worst)
    print(WHAT_CHANCES_MEAN)


def _plain(judgement: bots.Judgement) -> dict[str, object]:
    played, best = plain_advice(judgement.played), plain_advice(judgement.best)
    return {**attrs.asdict(judgement, recurse=False), "played": played, "best": best}


def _tell(name: str, judged: list[bots.Judgement], most: int) -> None:
    slips = sorted([m for m in judged if m.loss], key=lambda m: m.loss, reverse=True)
    lines = [
        f"{name}: {counted(len(judged), 'move')} judged, "
        f"with {counted(len(slips), 'sure mistake') if slips else 'no sure mistake'}."
    ]
    for slip in slips[:most]:
        points = counted(round(100 * slip.loss), "point")
        lines.append(f"\n  Game {slip.mini_game}, move {slip.number + 1}, cost {points}")
        for title, advice in (("Played", slip.played), ("Better", slip.best)):
            lines += [f"    {title} {advice.chance:4.0%}  {advice.label}", " " * 17 + advice.reason]
    print(common.printable_lines("\n".join(lines)), end="\n\n")
