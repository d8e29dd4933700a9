"""The play-by-play with its reasons: which card, which runner, what speed and which rule."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import bh2045_core as bh
from bh2045.sentences import is_routine, sentences
from bh2045.web.models import Told
from bh2045.web.refusals import sentence
from bh2045_core import events as told

_PLACES = ("the plate", "first", "second", "third", "home")
_HOME = 4
_LENGTHS = {"1B": 1, "2B": 2, "3B": 3, "HR": 4}
_ACTIONS = (told.ActionUsed, told.ActionFailed)
_EFFECTS = (told.ThreatsChanged, told.ThreatProtected, told.RunnerRemoved, told.RunsAwarded)
_NO_GAME = (told.SeasonRanked, told.Resigned, told.MatchEnded)
# For each of `lessons.TOPICS`, the kinds of event that it explains.
_EXPLAINED = {
    "turn": "card-played",
    "threats": "threats-placed threats-changed threat-protected",
    "runners": "batted runners-moved runner-removed runner-placed",
    "pinch-hit": "pinch-hit",
    "on-deck": "put-on-deck put-on-deck-face-down kept-on-deck",
    "save": "save-shown",
    "extra-innings": "extra-inning-started",
    "buying": "revenue-counted revenue-gained bought signed",
    "minors": "demoted",
    "check": "checked free-agent-shown free-agent-buried",
    "piles": "drew drew-face-down cards-moved",
    "coach": "coach-announced",
    "ballpark": "park-shown parks-dealt",
    "lots": "lot-drawn",
    "winning": "mini-game-started mini-game-ended mini-game-called season-ranked match-ended",
}
_TOPICS = {kind: topic for topic, kinds in _EXPLAINED.items() for kind in kinds.split()}
_DECLINED = {"on-deck": "on-deck", "save": "save", "buy": "buying", "coach": "coach"}


def commentary(game: bh.Game, seat: int | None, names: Sequence[str], since: int) -> Iterator[Told]:
    """Tell the events that a seat has seen, after the first `since`."""
    events, ruleset = game.events(seat), game.table.ruleset
    earlier = (events[place] for place in reversed(range(since)))
    playing = _seats_playing(next(filter(_changes_games, earlier), None))
    for place, (event, text) in enumerate(sentences(events, names, game.table.mode, since), since):
        if _changes_games(event):
            playing = _seats_playing(event)
        concerned = event.seats if isinstance(event, told.LotDrawn) else playing
        is_own = seat in (None, getattr(event, "seat", None), *concerned) or not concerned
        yield Told(
            event=bh.unstructure(event, names),
            text=text,
            why=_why(event, ruleset) or _who_was_out(events, place),
            rule=_rule(event, events[place - 1], ruleset),
            routine=is_routine(event) and not isinstance(event, told.LotDrawn),
            elsewhere=not is_own,
        )


def _changes_games(event: bh.Event) -> bool:
    return isinstance(event, (told.MiniGameStarted, *_NO_GAME))


def _seats_playing(event: bh.Event | None) -> tuple[int, ...]:
    return event.seats if isinstance(event, told.MiniGameStarted) else ()


def _why(event: bh.Event, ruleset: bh.Ruleset) -> str:
    """Give what an event's own sentence leaves out, if anything."""
    if isinstance(event, told.Batted):
        batter = f"{event.card or 'The card'} bats at {event.speed} speed."
        return " ".join([batter, *_runs(event.paths, event.hit)])
    if isinstance(event, told.RunnersMoved):
        return " ".join(_runs(event.paths, None))
    if isinstance(event, told.ActionUsed):
        if special := ruleset.special_cards.get(event.card_id):
            return special.text
        with suppress(ValueError):
            return sentence(ruleset.abilities[event.action].text) if event.action else ""
    return ""


def who_scores(hit: told.Batted) -> Iterator[str]:
    return _runs([path for path in hit.paths if path.end == _HOME], hit.hit)


def _runs(paths: Sequence[bh.RunnerPath], hit: bh.Hit | None) -> Iterator[str]:
    ahead = _HOME
    for start, end, speed in paths:
        way = f"goes from {_PLACES[start]} to {_PLACES[end]}"
        way = f"scores from {_PLACES[start]}" if end == _HOME else way
        if start:
            yield f"The {speed} runner {way}{_reason(start, end, speed, hit, ahead)}."
        ahead = end


def _reason(start: int, end: int, speed: bh.Speed, hit: bh.Hit | None, ahead: int) -> str:
    """Account for a runner who goes more or less far than the batter."""
    if hit is None:
        return ""
    if hit == bh.Hit.WALK:
        return ", since the walk forces him"
    plain = min(start + _LENGTHS[hit], _HOME)
    from_second = speed == bh.Speed.AVERAGE and start == 2
    usual = min(plain + (speed == bh.Speed.FAST or from_second), _HOME)
    if end < usual and end == ahead - 1 and ahead < _HOME:
        return ", since he cannot pass the runner ahead"
    if end != usual:
        return ", at the pace that an action has set"
    if end == plain:
        return ""
    return ", as he does on any single" if from_second else ", since speed gains him a base"


def _who_was_out(events: Sequence[bh.Event], place: int) -> str:
    """A removal names only a base, so look back for whoever came to it."""
    if not isinstance(out := events[place], told.RunnerRemoved):
        return ""
    for event in map(events.__getitem__, reversed(range(place))):
        if isinstance(event, told.Batted | told.RunnersMoved) and event.seat == out.seat:
            return f"He was {speed}." if (speed := event.bases[out.base - 1]) else ""
        if isinstance(event, told.RunnerPlaced) and (event.seat, event.base) == (
            out.seat,
            out.base,
        ):
            return f"He was {event.speed}."
    return ""


def _rule(event: bh.Event, previous: bh.Event, ruleset: bh.Ruleset) -> str | None:
    if isinstance(event, _EFFECTS) and isinstance(previous, told.ActionUsed):
        event = previous
    if isinstance(event, _ACTIONS):
        special = ruleset.special_cards.get(event.card_id)
        return f"topic {special.kind}" if special else f"keyword {event.keyword}"
    topic = _DECLINED.get(event.code) if isinstance(event, told.Passed) else _TOPICS.get(event.kind)
    return topic and f"topic {topic}"
