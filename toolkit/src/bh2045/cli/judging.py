"""What `advise` and `review` share."""

from typing import Annotated

import attrs
import typer

from bh2045.bots.advice import MOST_PLAYOUTS, Advice

WHAT_CHANCES_MEAN = "Chances are of winning the mini-game, or in a Buy Round the next one."

Playouts = Annotated[
    int, typer.Option(min=1, max=MOST_PLAYOUTS, help="How often each move is played out.")
]


def plain_advice(advice: Advice) -> dict[str, object]:
    return {**attrs.asdict(advice), "move": str(advice.move)}
