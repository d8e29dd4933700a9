"""What belongs to one person: their list of matches, and giving it all to another key."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import ValidationError

from bh2045.web import limits
from bh2045.web.database import Database, Statement
from bh2045.web.match import Match
from bh2045.web.models import Summary
from bh2045.web.refusals import Refusal
from bh2045.web.shelf import Shelf
from bh2045.web.stored import Progress, Setup

_THEIRS = "id IN (SELECT match FROM people WHERE person = ?)"


async def summaries(database: Database, shelf: Shelf, person: str, skip: int) -> list[Summary]:
    rows = await database.read(
        "SELECT id, setup, progress, updated FROM people JOIN matches ON id = match "
        "WHERE person = ? ORDER BY updated DESC LIMIT ? OFFSET ?",
        person,
        limits.MATCHES_LISTED,
        skip,
    )
    found = []
    for match_id, setup_text, progress_text, updated in rows:
        with suppress(ValidationError):
            setup = Setup.model_validate_json(setup_text)
            progress = Progress.model_validate_json(progress_text)
            mine = setup.seats_of(person)
            stand_in = any(setup.seats[seat].bot for seat in mine)
            found.append(
                Summary(
                    id=match_id,
                    title=setup.title,
                    my_seats=mine,
                    my_turn=not stand_in and any(seat in progress.to_act for seat in mine),
                    stand_in=stand_in,
                    unjoined=progress.status == "playing" and setup.is_unjoined,
                    winners=progress.winners,
                    updated=updated,
                    problem=shelf.lack(setup.expansions),
                    **progress.model_dump(include={"names", "status", "winner", "games"}),
                )
            )
    return found


async def check_may_merge(database: Database, one: str, other: str) -> None:
    """Two people who play against each other cannot become one, who would see both hands."""
    query = "SELECT count(*) FROM kept_lists WHERE person IN (?, ?)"
    if (await database.read(query, one, other))[0][0] > limits.KEPT_LISTS:
        raise Refusal("too-many", f"A workshop keeps {limits.KEPT_LISTS} lists. Delete some first.")
    query = f"SELECT setup, progress FROM matches WHERE {_THEIRS} AND instr(setup, ?)"
    for setup, progress in await database.read(query, one, other):
        if Progress.model_validate_json(progress).status == "playing":
            seats = Setup.model_validate_json(setup).seats
            held = [{seat.person, *seat.former} for seat in seats]
            if any(one in a and other in b for a in held for b in held if a is not b):
                raise Refusal(
                    "forbidden",
                    "This browser plays against that link's seat, in a match that is not over.",
                )


def with_new_key(setup: Setup, old: str, new: str) -> Setup:
    return Setup.model_validate_json(setup.model_dump_json().replace(old, new))


def key_statements(old: str, new: str, in_use: Mapping[Match, Setup]) -> list[Statement]:
    """A person is a long hash, so its text stands for nothing else in a set-up."""
    return [
        (f"UPDATE matches SET setup = replace(setup, ?, ?) WHERE {_THEIRS}", (old, new, old)),
        *(match.setting_up(setup) for match, setup in in_use.items()),
        ("UPDATE OR REPLACE people SET person = ? WHERE person = ?", (new, old)),
        ("UPDATE kept_lists SET person = ? WHERE person = ?", (new, old)),
    ]
