"""The play-by-play in context: an event alone knows neither its series nor its neighbours."""

from collections import Counter
from collections.abc import Iterator, Sequence

import bh2045_core as bh
from bh2045_core import events as told

KNOCKOUTS = ("semifinal", "final")


def stage_name(mode: str, stage: str) -> str:
    world_series = stage == "series" and mode in ("beginner", "standard")
    return "World Series" if world_series else stage.capitalize()


def series_of(stage: str, seats: Sequence[int]) -> tuple[str, frozenset[int]]:
    """Name the run of games within which a game is numbered."""
    return stage, frozenset(seats if stage in KNOCKOUTS else ())


def sentences(
    events: Sequence[bh.Event], names: Sequence[str], mode: str, since: int = 0
) -> Iterator[tuple[bh.Event, str]]:
    """Yield each of a match's events after the first `since`, with its sentence."""
    games, played, both_act = Counter[object](), set[str](), False
    for place, event in enumerate(events):
        sentence = event.tell(names) if place >= since else ""
        if isinstance(event, told.MiniGameStarted) and mode != "exhibition":
            games[series := series_of(event.stage, event.seats)] += 1
            sides = sentence.partition("): ")[2]
            sentence = f"{stage_name(mode, event.stage)}, game {games[series]}: {sides}"
        if isinstance(event, told.ExtraInningStarted | told.MiniGameEnded):
            both_act = isinstance(event, told.ExtraInningStarted)
        elif isinstance(event, told.CardPlayed | told.CardBroughtIn):
            played.add(event.card.id)
        elif isinstance(event, told.ActionUsed | told.ActionFailed) and both_act:
            sentence = f"{names[event.seat]}'s {sentence}" if event.card_id in played else sentence
        if place >= since:
            yield event, sentence
