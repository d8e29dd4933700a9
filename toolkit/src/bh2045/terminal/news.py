"""Play-by-play: a paragraph for each card played, without the shuffling and dealing."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045.terminal import cards
from bh2045_core import events as told

_ROUTINE = (
    told.BuyingStarted,
    told.BuyRowFilled,
    told.CardsMoved,
    told.DrewFaceDown,
    told.InPlayCleared,
    told.LineupShuffled,
    told.LotDrawn,
    told.TeamSeated,
)
_HEADLINES = (
    told.ExtraInningStarted,
    told.MatchEnded,
    told.MiniGameEnded,
    told.MiniGameStarted,
    told.SeasonRanked,
)
_OPENERS = (told.CardPlayed, told.PinchHit, told.SaveShown)


def _is_routine(event: bh.Event) -> bool:
    whole_hand = isinstance(event, told.Drew) and len(event.cards) > 1
    return whole_hand or isinstance(event, _ROUTINE)


def for_seat(events: Sequence[bh.Event], seat: int, names: Sequence[str]) -> RenderableType:
    """Tell some events, with the games that a seat is not in cut down to their final scores."""
    return play_by_play(list(_at_own_table(events, seat, names)), names)


def _at_own_table(
    events: Sequence[bh.Event], seat: int, names: Sequence[str]
) -> Iterator[bh.Event]:
    away = False
    for event in events:
        if isinstance(event, told.MiniGameStarted):
            away = seat not in event.seats
        if not away or isinstance(event, told.MatchEnded | told.Resigned):
            yield event
        elif isinstance(event, told.MiniGameEnded):
            score = zip(event.result.seats, event.result.runs, strict=True)
            yield told.Announced(f"Meanwhile: {', '.join(f'{names[s]} {n}' for s, n in score)}.")
        if isinstance(event, told.InPlayCleared):
            away = False


def _style(event: bh.Event) -> str:
    if isinstance(event, told.Batted | told.RunnersMoved) and event.runs:
        return "bold yellow"
    if isinstance(event, _HEADLINES):
        return "bold reverse" if isinstance(event, told.MiniGameEnded) else "bold"
    return "italic" if isinstance(event, told.ActionFailed) else ""


def _starts_paragraph(event: bh.Event, before: bh.Event) -> bool:
    if isinstance(before, told.PinchHit):
        return False
    return isinstance(event, _OPENERS + _HEADLINES) or isinstance(before, _HEADLINES)


def play_by_play(events: Sequence[bh.Event], names: Sequence[str]) -> RenderableType:
    """Tell some events. It takes no room at all if none is worth telling."""
    paragraphs: list[list[Text]] = []
    worth_telling = [event for event in events if not _is_routine(event)]
    for place, event in enumerate(worth_telling):
        if not place or _starts_paragraph(event, worth_telling[place - 1]):
            paragraphs.append([])
        paragraphs[-1].append(Text(event.tell(names), _style(event)))
        if isinstance(event, told.SawHand):
            paragraphs += [[cards.summary(card)] for card in event.cards]
    grid = Table.grid(padding=(0, 1, 0, 0))
    grid.add_column(style="dim")
    grid.add_column(overflow="fold")
    for sentences in paragraphs:
        grid.add_row("*", Text(" ").join(sentences))
    return grid
