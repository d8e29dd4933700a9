"""Checking the arguments of `new_game`."""

import os
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from bh2045_core.engine.declarations import Mode
from bh2045_core.engine.integrity import twins
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import whole_number
from bh2045_core.exceptions import SetupError
from bh2045_core.pieces.cards import Team
from bh2045_core.plugins.options import resolve_options
from bh2045_core.words import counted, find, listed, quote, unknown

SEED_BITS = 512
_NAME_LIMIT = 100


class Settings(NamedTuple):
    """All that decides a match but its ruleset and moves.

    A team of `None` is drawn by lot, and a seed of `None` stands for a dealer.
    """

    mode: str
    seed: int | None
    teams: tuple[str | Team | None, ...]
    options: Mapping[str, Any]

    def __repr__(self) -> str:
        return f"<Settings {self.mode}>"  # The seed is secret.


def checked_seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None or number.bit_length() > SEED_BITS:
        raise SetupError(f"a seed must be a whole number of up to {SEED_BITS} bits")
    return number


def check_setup(
    ruleset: Ruleset, mode: object, seed: object, teams: object, options: object
) -> Settings:
    """Check a caller's arguments, and spell them as the ruleset does."""
    name = checked_mode(ruleset, mode)
    values = MappingProxyType(resolve_options(ruleset, name, options))
    return Settings(
        name,
        int.from_bytes(os.urandom(16)) if seed is None else checked_seed(seed),
        checked_teams(ruleset, ruleset.modes[name], teams, values["team_size"]),
        values,
    )


def checked_mode(ruleset: Ruleset, mode: object) -> str:
    name = find(mode, ruleset.modes)
    if name is None:
        raise SetupError(unknown("mode", mode, ruleset.modes))
    return name


def checked_teams(
    ruleset: Ruleset, mode: Mode, teams: object, size: int
) -> tuple[str | Team | None, ...]:
    if teams is None:
        return (None,) * mode.seats
    people = mode.seats - len(mode.automatic)
    if isinstance(teams, Mapping) and set(teams) <= set(range(mode.seats)):
        teams = [teams.get(seat) for seat in range(mode.seats)]
    if isinstance(teams, str) or not isinstance(teams, Sequence):
        raise SetupError(f"teams must be a list with one for each seat, not {quote(teams)}")
    if len(teams) not in (people, mode.seats):
        raise SetupError(f"{mode.name} needs {counted(people, 'team')}, not {len(teams)}")
    checked = [_check_team(ruleset, team, size) for team in teams]
    return *checked, *[None] * (mode.seats - len(checked))


def _check_team(ruleset: Ruleset, team: object, size: int) -> str | Team | None:
    if team is None:
        return None
    if not isinstance(team, Team):
        name = find(team, ruleset.teams)
        if name is None:
            raise SetupError(unknown("team", team, ruleset.teams))
        return name
    if not isinstance(team.name, str) or not 0 < len(team.name) <= _NAME_LIMIT:
        raise SetupError(f"a team's name must be text of 1 to {_NAME_LIMIT} characters")

    def spelt(card_id: object) -> str:
        if found := find(card_id, ruleset.cards):
            return found
        problem = unknown("card", card_id, ruleset.cards)
        raise SetupError(f"team {quote(team.name)} has an {problem} Is its expansion in the game?")

    known = Team(team.name, map(spelt, team.cards), map(spelt, team.minors))
    if len(team.cards) != size:
        problem = f"has {len(team.cards)} cards, not {size}, which is the option 'team_size'"
        raise SetupError(f"team {quote(team.name)} {problem}")
    if doubled := twins([ruleset.cards[card_id] for card_id in known.cards + known.minors]):
        raise SetupError(f"team {quote(team.name)} has {listed(doubled)} twice")
    return known
