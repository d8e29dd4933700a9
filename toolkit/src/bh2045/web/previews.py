"""What each legal move would do, by what its seat knows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

import bh2045_core as bh
from bh2045.sentences import is_routine
from bh2045.web.commentary import who_scores
from bh2045.web.labels import with_names
from bh2045.web.models import Outcome, Preview, Previews, SideAfter
from bh2045.web.stored import Position
from bh2045_core import events as told

_OUTCOMES_SHOWN = 4
_ENDINGS = (told.MiniGameStarted, told.MiniGameEnded, told.ExtraInningStarted)


class _Sequel(NamedTuple):
    then: str | None
    after: list[SideAfter] | None


def previews(position: Position, seat: int, names: Sequence[str]) -> Previews:
    game = position.game()
    decision = game.pending(seat)
    return Previews(
        decision=decision.id,
        previews=[_preview(game, move, seat, names) for move in decision.moves],
    )


def _preview(game: bh.Game, move: bh.Move, seat: int, names: Sequence[str]) -> Preview:
    try:
        ways = game.outcomes(move, seat, brief=True)
    except bh.NoOdds as refusal:
        sure = _story(refusal.certain, names)
        return Preview(
            move=str(move), sentences=list(sure), uncertain=True, outcomes=[], then=None, after=None
        )
    stories = defaultdict[tuple[str, ...], Fraction](Fraction)
    for way in ways:
        stories[_story(way.events, names)] += way.chance
    steps = takewhile(lambda step: len(set(step)) == 1, zip(*stories, strict=False))
    sure = tuple(step[0] for step in steps)
    first, *others = [_sequel(way, seat, game) for way in ways]
    is_certain = (
        len(stories) == 1 and set(game.to_act) == {seat} and others.count(first) == len(others)
    )
    likeliest = sorted(stories, key=stories.__getitem__, reverse=True)[:_OUTCOMES_SHOWN]
    return Preview(
        move=str(move),
        sentences=list(sure),
        uncertain=not is_certain,
        outcomes=[
            Outcome(share=float(stories[story]), sentences=list(story[len(sure) :]))
            for story in likeliest
            if len(stories) > 1
        ],
        then=first.then and with_names(first.then, names)
        if all(each.then == first.then for each in others)
        else None,
        after=first.after if is_certain else None,
    )


def _story(events: Iterable[bh.Event], names: Sequence[str]) -> tuple[str, ...]:
    """The card of a Check stands for all of its type, so it is left out."""
    return tuple(
        f"A Check for a {event.wanted.title()} {'succeeds' if event.success else 'fails'}."
        if isinstance(event, told.Checked)
        else _told(event, names)
        for event in events
        if not is_routine(event) and not isinstance(event, told.MiniGameStarted)
    )


def _told(event: bh.Event, names: Sequence[str]) -> str:
    """A preview must be short, so it accounts for runs alone."""
    scorers = who_scores(event) if isinstance(event, told.Batted) else ()
    return " ".join([event.tell(names), *scorers])


def _sequel(way: bh.Outcome, seat: int, before: bh.Game) -> _Sequel:
    """Say how the sides then stand, unless the engine runs on into another turn or game."""
    game = way.sample()
    sides = zip(game.table.sides, before.table.sides, strict=True)
    others_played = any(
        now.cards_played != was.cards_played for now, was in sides if now.seat != seat
    )
    if any(isinstance(event, _ENDINGS) for event in way.events) or (
        others_played and not before.table.extra_inning
    ):
        return _Sequel(None, None)
    after = [
        SideAfter(
            seat=side.seat,
            runs=side.runs,
            bases=list(side.bases),
            threats=list(side.threats),
            threat_speed=side.threat_speed if side.threats else None,
        )
        for side in game.table.sides
    ]
    return _Sequel(game.pending(seat).prompt if seat in game.to_act else None, after)
