"""The play-by-play in context: an event alone knows neither its series nor its neighbours."""

from collections.abc import Iterator, Sequence

import bh2045_core as bh
from bh2045_core import events as told

KNOCKOUTS = ("semifinal", "final")
_ROUTINE = (
    told.BuyingStarted,
    told.BuyRowFilled,
    told.DrewFaceDown,
    told.InPlayCleared,
    told.LineupShuffled,
    told.LotDrawn,
    told.TeamSeated,
)
_ENTRANCES = (told.CardPlayed, told.CardBroughtIn)
_BOUNDARIES = (told.ExtraInningStarted, told.MiniGameStarted, told.MiniGameEnded)


def stage_name(mode: str, stage: str) -> str:
    world_series = stage == "series" and mode in ("beginner", "standard")
    return "World Series" if world_series else stage.capitalize()


def series_of(stage: str, seats: Sequence[int]) -> tuple[str, frozenset[int]]:
    """Name the run of games within which a game is numbered."""
    return stage, frozenset(seats if stage in KNOCKOUTS else ())


def is_routine(event: bh.Event) -> bool:
    """Whether an event is mere shuffling or dealing, which the play-by-play can do without."""
    whole_hand = isinstance(event, told.Drew) and len(event.cards) > 1
    tidying = isinstance(event, told.CardsMoved) and event.pile == "In Play stack"
    return whole_hand or tidying or isinstance(event, _ROUTINE)


def sentences(
    events: Sequence[bh.Event], names: Sequence[str], mode: str, since: int = 0
) -> Iterator[tuple[bh.Event, str]]:
    """Yield each of a match's events after the first `since`, with its sentence."""
    for place, event in enumerate(events[since:], since):
        sentence = event.tell(names)
        if isinstance(event, told.MiniGameStarted) and mode != "exhibition":
            number, sides = _game_number(event, events[:place]), sentence.partition("): ")[2]
            sentence = f"{stage_name(mode, event.stage)}, game {number}: {sides}"
        elif isinstance(event, told.ActionUsed | told.ActionFailed):
            is_unclear = event.card_id in _played_together(events, place)
            sentence = f"{names[event.seat]}'s {sentence}" if is_unclear else sentence
        yield event, sentence


def _game_number(start: told.MiniGameStarted, earlier: Sequence[bh.Event]) -> int:
    series = [series_of(e.stage, e.seats) for e in earlier if isinstance(e, told.MiniGameStarted)]
    return 1 + series.count(series_of(start.stage, start.seats))


def _played_together(events: Sequence[bh.Event], place: int) -> set[str]:
    """Name the cards of the extra inning that an event is in, where both sides act at once."""
    played = set()
    for event in map(events.__getitem__, reversed(range(place))):
        if isinstance(event, _ENTRANCES):
            played.add(event.card.id)
        elif isinstance(event, _BOUNDARIES):
            return played if isinstance(event, told.ExtraInningStarted) else set()
    return set()
