"""A match as one observer may know it. All that is secret comes through its view and events."""

from collections.abc import Sequence
from typing import Any

import bh2045_core as bh
from bh2045 import lessons
from bh2045.web.clocks import patience
from bh2045.web.commentary import commentary
from bh2045.web.labels import with_names
from bh2045.web.lists import list_title
from bh2045.web.match import Match
from bh2045.web.models import Player, State
from bh2045.web.offers import cards_in, offers, subjects
from bh2045.web.schedule import schedule, seats_out
from bh2045.web.undoing import obstacle
from bh2045_core import events as told

_BUYING = (told.RevenueCounted, told.BuyingStarted)
_MILESTONES = (
    *_BUYING,
    told.InPlayCleared,
    told.MiniGameStarted,
    told.MiniGameEnded,
    told.MatchEnded,
)


def state(
    match: Match, person: str | None, seat: int | None, cursor: str, game: bh.Game | None = None
) -> State:
    """Describe the match as it stands, or else with an earlier `game` of a replay."""
    game, progress = game or match.game, match.progress
    view, ruleset, events = game.view(seat), game.table.ruleset, game.events(seat)
    telling = f"{progress.told_since}.{'' if seat is None else seat}."
    since = _events_known(cursor, telling, len(events))
    names, milestone = progress.names, _last_milestone(events)
    found = offers(view, ruleset, names)
    return State(
        id=match.id,
        version=progress.version,
        title=match.setup.title,
        status=progress.status,
        seat=seat,
        my_seats=match.setup.seats_of(person),
        held_seats=match.setup.seats_held_by(person),
        players=[_player(match, side.seat, person) for side in view.sides],
        view=_named(bh.unstructure(view), names),
        offers=found,
        subjects=subjects(view, found, ruleset),
        schedule=schedule(view, isinstance(milestone, told.MiniGameStarted)),
        out=seats_out(view),
        lists=[
            list_title(each.name)
            for each in ruleset.plugins
            if each.name not in match.setup.expansions
        ],
        tip=lessons.DECISIONS.get(view.decision.kind) if view.decision else None,
        buying=isinstance(milestone, _BUYING),
        note_cards=[cards_in(note.text, ruleset) for note in view.notes],
        events=list(commentary(game, seat, names, since)),
        events_from=since,
        cursor=f"{telling}{len(events)}",
        move_count=len(match.game.moves),
        can_undo=match.is_live and seat is not None and not obstacle(match.setup, game, seat),
        rematch=match.setup.rematch,
        problem=match.problem if match.bots_to_move else None,
        changes=match.setup.changes,
        clock=match.setup.clock,
        patience=patience(match.setup),
        unjoined=match.is_live and match.setup.is_unjoined,
        last_move=None,
    )


def _events_known(cursor: str, telling: str, most: int) -> int:
    """A cursor from another seat, or from before an undo, counts for nothing."""
    count = cursor.removeprefix(telling)
    is_valid = cursor.startswith(telling) and count.isdecimal() and int(count) <= most
    return int(count) if is_valid else 0


def _last_milestone(events: Sequence[bh.Event]) -> bh.Event | None:
    return next((event for event in reversed(events) if isinstance(event, _MILESTONES)), None)


def _named(view: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """A plugin knows no player's name, so its prompts and notes may give a seat's number."""
    decision = view["decision"]
    return view | {
        "decision": decision and decision | {"prompt": with_names(decision["prompt"], names)},
        "notes": [note | {"text": with_names(note["text"], names)} for note in view["notes"]],
    }


def _player(match: Match, number: int, person: str | None) -> Player:
    seats = match.setup.seats
    seat = seats[number] if number < len(seats) else None
    return Player(
        seat=number,
        kind=seat.kind if seat else "automatic",
        name=match.progress.names[number],
        bot=seat.bot if seat else None,
        joined=not seat or not seat.invitation or bool(seat.person or seat.bot),
        thinking=number in match.bots_to_move and not match.problem,
        invitation=seat.invitation
        if seat and person == (seat.person or match.setup.host)
        else None,
        stand_in=bool(seat and seat.has_stand_in),
    )
