"""Asking which card has really shown up, where the story has a guess."""

from collections.abc import Sequence
from functools import partial

import bh2045_core as bh
from bh2045.companion.cards import ids_in
from bh2045.companion.prompts import Progress, Prompt, card_choices, card_of
from bh2045.companion.story import Story, Swap, after_swaps, ways_to_change

_IN_ANY_ORDER = bh.events.Drew, bh.events.CardsMoved


def doubts_about(progress: Progress, event: bh.Event) -> tuple[int, ...]:
    """Find the guesses with which this event would have been another."""
    shown, story, doubts = set(ids_in(event, progress.ruleset)), progress.story, []
    for number, line in story.guesses() if shown else ():
        if line.cards.isdisjoint(shown):
            continue
        others = line.cards - shown if line.card in shown else line.cards & shown
        if not isinstance(event, _IN_ANY_ORDER):
            others = others or line.cards - {line.card}
        other = story.swapped(Swap(number, line.card, min(others))) if others else None
        if other and progress.allows(other) and _next_event(progress, other) != event:
            doubts.append(number)
    return tuple(doubts)


def _next_event(progress: Progress, story: Story) -> bh.Event | None:
    return next(iter(progress.events(story)[progress.agreed :]), None)


def card_prompt(progress: Progress, event: bh.Event, names: Sequence[str]) -> Prompt | None:
    """Ask for one of the event's cards, in any order, unless none is left in doubt."""
    shown = list(dict.fromkeys(ids_in(event, progress.ruleset)))
    ways: dict[str, list[tuple[Swap, ...]]] = {}
    for card in (card for card in shown if card not in progress.named):
        swaps = list(ways_to_change(progress.story, card, list(progress.doubts or ())))
        if any(way[-1].other not in shown or not isinstance(event, _IN_ANY_ORDER) for way in swaps):
            ways[card] = swaps
    if not ways:
        return None
    ids = {*ways, *(way[-1].other for swaps in ways.values() for way in swaps)} - {*progress.named}
    text = _question(event, names, [str(card_of(progress.ruleset, card)) for card in ways])
    return Prompt(text, card_choices(progress, ids), partial(_named, progress, event, ways))


def _question(event: bh.Event, names: Sequence[str], unknown: list[str]) -> str:
    if isinstance(event, bh.events.Checked):
        return f"A Check for a {event.wanted.title()} turns up which card?"
    sentence = event.tell(names)
    for card in unknown:
        sentence = sentence.replace(card, "___")
    ask = "Name one of them." if unknown[1:] else "Which card is it?"
    return (
        f"{sentence} {ask}" if sentence.count("___") >= len(unknown) else f"A card is shown. {ask}"
    )


def _named(
    progress: Progress, event: bh.Event, ways: dict[str, list[tuple[Swap, ...]]], card: str
) -> Progress | None:
    named = (*progress.named, card)
    for guess, swaps in ways.items():
        for way in [()] if guess == card else [way for way in swaps if way[-1].other == card]:
            story = after_swaps(progress.story, way)
            told = story and progress.allows(story) and _next_event(progress, story)
            if (
                story
                and type(told) is type(event)
                and {*named} <= {*ids_in(told, progress.ruleset)}
            ):
                return progress._replace(story=_seen(progress, story, card), named=named)
    return None


def _seen(progress: Progress, story: Story, card: str) -> Story:
    doubts = [n for n in progress.doubts or () if n < len(story.lines)]
    return story.seen(card, doubts[-1], story.lines[doubts[-1]].owner) if doubts else story


def agreed(progress: Progress, event: bh.Event) -> Progress:
    """Go on to the next event. The cards of this one that needed no question are seen too."""
    story = progress.story
    for card in ids_in(event, progress.ruleset) if progress.doubts else ():
        story = _seen(progress, story, card)
    return Progress(story, progress.seat, progress.agreed + 1)
