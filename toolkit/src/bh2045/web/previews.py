"""What each legal move would do. It is tried in samples, never in the real game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import bh2045_core as bh
from bh2045.sentences import is_routine
from bh2045.web.models import Outcome, Preview, Previews, SideAfter
from bh2045.web.stored import Position
from bh2045_core import events as told

_SAMPLES = 24
_OUTCOMES_SHOWN = 4
_OTHERS_TURNS = (told.CardPlayed, told.PinchHit, told.SaveShown)


class _Trial(NamedTuple):
    sentences: tuple[str, ...]
    then: str | None
    after: list[SideAfter] | None


def previews(position: Position, seat: int, names: Sequence[str]) -> Previews:
    game = position.game()
    decision = game.pending(seat)
    samples = [game.sample(seat, seed) for seed in range(_SAMPLES)]
    is_secret_round = len(game.to_act) > 1
    return Previews(
        decision=decision.id,
        previews=[
            _summed_up(move, [_try(each, move, seat, names) for each in samples], is_secret_round)
            for move in decision.moves
        ],
    )


def _try(sample: bh.Game, move: bh.Move, seat: int, names: Sequence[str]) -> _Trial:
    game = sample.copy()
    game.play(move, seat)
    events = game.events(seat, len(sample.events(seat)))
    own = list(_own_doing(events, seat, is_shared=bool(sample.table.extra_inning)))
    sentences = tuple(event.tell(names) for event in own if not is_routine(event))
    if len(own) < len(events) or len(game.results) > len(sample.results):
        return _Trial(sentences, None, None)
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
    return _Trial(sentences, game.pending(seat).prompt if seat in game.to_act else None, after)


def _own_doing(events: Sequence[bh.Event], seat: int, is_shared: bool) -> Iterator[bh.Event]:
    """Stop where the engine runs on into another side's turn, or into the next mini-game."""
    for event in events:
        is_others = isinstance(event, _OTHERS_TURNS) and event.seat != seat and not is_shared
        if is_others or isinstance(event, told.MiniGameStarted):
            return
        yield event
        if isinstance(event, told.MiniGameEnded):
            return


def _summed_up(move: bh.Move, trials: Sequence[_Trial], is_secret_round: bool) -> Preview:
    stories = Counter(trial.sentences for trial in trials)
    steps = takewhile(lambda step: len(set(step)) == 1, zip(*stories, strict=False))
    sure = [step[0] for step in steps]
    first = trials[0]
    is_certain = all(trial == first for trial in trials) and not is_secret_round
    return Preview(
        move=str(move),
        sentences=sure,
        uncertain=not is_certain,
        outcomes=[
            Outcome(share=count / len(trials), sentences=list(story[len(sure) :]))
            for story, count in stories.most_common(_OUTCOMES_SHOWN)
            if len(stories) > 1
        ],
        then=first.then if all(trial.then == first.then for trial in trials) else None,
        after=first.after if is_certain else None,
    )
