"""Play-by-play: a paragraph for each card played, without the shuffling and dealing."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045.sentences import is_routine, sentences
from bh2045.terminal import cards
from bh2045.terminal.scores import verdict
from bh2045_core import events as told

Line = tuple[bh.Event, str]

_HEADLINES = (
    told.ExtraInningStarted,
    told.MatchEnded,
    told.MiniGameEnded,
    told.MiniGameStarted,
    told.SeasonRanked,
)
_NEWS_TO_ALL = (told.MatchEnded, told.Resigned, told.ResultCounted, told.Transferred)
_OPENERS = (told.CardPlayed, told.PinchHit, told.SaveShown)


def for_seat(
    events: Sequence[bh.Event], since: int, view: bh.View, names: Sequence[str]
) -> RenderableType:
    """Tell the new events, with the games that a seat is not in cut down to their final scores."""
    lines = sentences(events, names, view.mode, since)
    return _paragraphs(list(_at_own_table(lines, view.seat, names)), view.seat)


def play_by_play(
    events: Sequence[bh.Event], since: int, view: bh.View, names: Sequence[str]
) -> RenderableType:
    """Tell the events after the first `since`. It takes no room if none is worth telling."""
    return _paragraphs(list(sentences(events, names, view.mode, since)), view.seat)


def _at_own_table(lines: Iterable[Line], seat: object, names: Sequence[str]) -> Iterator[Line]:
    away = False
    for event, sentence in lines:
        if isinstance(event, told.MiniGameStarted):
            away = seat not in event.seats
        if not away or isinstance(event, _NEWS_TO_ALL):
            yield event, sentence
        elif isinstance(event, told.MiniGameEnded):
            score = zip(event.result.seats, event.result.runs, strict=True)
            said = [*(f"{names[s]} {n}" for s, n in score), *verdict(event.result, names)]
            text = f"Meanwhile: {', '.join(said)}."
            yield told.Announced(text), text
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


def _cards_to_describe(event: bh.Event, seat: object) -> Sequence[bh.Card]:
    if isinstance(event, told.Bought | told.Signed) and event.seat != seat:
        return [event.card]
    return event.cards if isinstance(event, told.SawHand | told.SawCards | told.Shown) else ()


def _paragraphs(lines: Sequence[Line], seat: object) -> RenderableType:
    paragraphs: list[list[Text]] = []
    before = None
    for event, sentence in (line for line in lines if not is_routine(line[0])):
        if before is None or _starts_paragraph(event, before):
            paragraphs.append([])
        paragraphs[-1].append(Text(sentence, _style(event)))
        described = _cards_to_describe(event, seat)
        if isinstance(event, told.Bought | told.Signed) and described:
            paragraphs[-1].append(Text.assemble("[", cards.facts(event.card), "]"))
        else:
            paragraphs += [[cards.summary(card)] for card in described]
        before = event
    grid = Table.grid(padding=(0, 1, 0, 0))
    grid.add_column(style="dim")
    grid.add_column(overflow="fold")
    for paragraph in paragraphs:
        grid.add_row("*", Text(" ").join(paragraph))
    return grid
