"""Who plays whom, and who is out. Games are numbered as the play-by-play numbers them."""

from collections import Counter
from collections.abc import Sequence

import bh2045_core as bh
from bh2045.sentences import KNOCKOUTS, series_of, stage_name
from bh2045.web.models import Fixture


def schedule(view: bh.View, is_mid_game: bool) -> list[Fixture]:
    """List the games of `view.results`, the current one, and those to come."""
    numbers = Counter[object]()

    def fixture(stage: str, seats: Sequence[int], status: str, is_set: bool = True) -> Fixture:
        numbers[series := series_of(stage, seats)] += 1
        return Fixture.model_validate(
            {
                "stage": stage_name(view.mode, stage),
                "number": numbers[series] if seats else None,
                "seats": seats,
                "in_order": is_set,
                "status": status,
            }
        )

    return [
        *(fixture(result.stage, result.seats, "played") for result in view.results),
        *([fixture(view.stage, view.seats, "playing")] if is_mid_game and view.stage else []),
        *(
            fixture(stage, seats, "if-needed" if if_needed else "to-come", home is not None)
            for stage, seats, home, if_needed in view.pairings
        ),
    ]


def seats_out(view: bh.View) -> list[int]:
    """List those who have missed the playoffs or lost in them, while the others play on."""
    playoffs = [series for series in view.bracket if series.stage in KNOCKOUTS and series.seats]
    if view.winners or not playoffs:
        return []
    entered = {seat for series in playoffs for seat in series.seats}
    beaten = {s for series in playoffs for s in series.seats if series.winner not in (None, s)}
    return [side.seat for side in view.sides if side.seat not in entered - beaten]
