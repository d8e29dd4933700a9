"""From `new_game`'s arguments to a table at its first decision (1.4, section 7)."""

import os
from collections.abc import Mapping, Sequence
from itertools import chain
from types import MappingProxyType
from typing import Any, NamedTuple

from bh2045_core.engine.chance import seeded
from bh2045_core.engine.declarations import Mode
from bh2045_core.engine.market import Market
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import whole_number
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.events.cached import TeamSeated
from bh2045_core.exceptions import SetupError
from bh2045_core.pieces.cards import TEAM_SIZE, Card, Team
from bh2045_core.plugins.failures import blame
from bh2045_core.plugins.options import resolve_options
from bh2045_core.stages import BEFORE_SERIES, SET_UP, Anchor
from bh2045_core.verbs.free_agents import fill_row
from bh2045_core.verbs.piles import shuffle_into_lineup
from bh2045_core.words import counted, find, listed, printable, quote, unknown

SEED_BITS = 512
_NAME_LIMIT = 100
_AUTOMATIC_NAME = "Automatic Team"


class Settings(NamedTuple):
    """All that decides a match but its ruleset and moves. A team of `None` is drawn by lot."""

    mode: str
    seed: int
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
    return Settings(
        name,
        int.from_bytes(os.urandom(16)) if seed is None else checked_seed(seed),
        checked_teams(ruleset, ruleset.modes[name], teams),
        MappingProxyType(resolve_options(ruleset, name, options)),
    )


def checked_mode(ruleset: Ruleset, mode: object) -> str:
    name = find(mode, ruleset.modes)
    if name is None:
        raise SetupError(unknown("mode", mode, ruleset.modes))
    return name


def checked_teams(ruleset: Ruleset, mode: Mode, teams: object) -> tuple[str | Team | None, ...]:
    if teams is None:
        return (None,) * mode.seats
    people = mode.seats - len(mode.automatic)
    if isinstance(teams, Mapping) and set(teams) <= set(range(mode.seats)):
        teams = [teams.get(seat) for seat in range(mode.seats)]
    if isinstance(teams, str) or not isinstance(teams, Sequence):
        raise SetupError(f"teams must be a list with one for each seat, not {quote(teams)}")
    if len(teams) not in (people, mode.seats):
        raise SetupError(f"{mode.name} needs {counted(people, 'team')}, not {len(teams)}")
    checked = [_check_team(ruleset, team) for team in teams]
    holders: dict[Card, int] = {}
    for seat, team in enumerate(checked):
        for card in chain(*_cards_of(ruleset, team)) if team else ():
            if card in holders:
                where = "twice" if holders[card] == seat else f"and so does seat {holders[card]}"
                raise SetupError(f"seat {seat} has {card} {where}: each card exists once")
            holders[card] = seat
    return *checked, *[None] * (mode.seats - len(checked))


def _check_team(ruleset: Ruleset, team: object) -> str | Team | None:
    if team is None:
        return None
    if not isinstance(team, Team):
        name = find(team, ruleset.teams)
        if name is None:
            raise SetupError(unknown("team", team, ruleset.teams))
        return name
    if not isinstance(team.name, str) or not 0 < len(team.name) <= _NAME_LIMIT:
        raise SetupError(f"a team's name must be text of 1 to {_NAME_LIMIT} characters")
    if len(team.cards) != TEAM_SIZE:
        raise SetupError(f"team {quote(team.name)} has {len(team.cards)} cards, not {TEAM_SIZE}")

    def spelt(card_id: object) -> str:
        if found := find(card_id, ruleset.cards):
            return found
        problem = unknown("card", card_id, ruleset.cards)
        raise SetupError(f"team {quote(team.name)} has an {problem} Is its expansion in the game?")

    return Team(team.name, map(spelt, team.cards), map(spelt, team.minors))


def _cards_of(ruleset: Ruleset, team: str | Team) -> tuple[list[Card], list[Card]]:
    """A team's cards and its Minors."""
    if isinstance(team, str):
        return list(ruleset.teams[team]), []
    cards = [ruleset.cards[card_id] for card_id in team.cards]
    return cards, [ruleset.cards[card_id] for card_id in team.minors]


def new_table(ruleset: Ruleset, setup: Settings) -> Table:
    """Lay out the teams, the deck and the Buy Rows."""
    mode = ruleset.modes[setup.mode]
    chance = seeded(setup.seed, "match")
    market = Market([], [[] for _ in range(mode.buy_rows)])
    table = Table(ruleset, mode.name, setup.options, chance, [], market)
    teams = _with_modes_teams(table, mode, setup.teams) if mode.teams else setup.teams
    owned, banned = _owned(ruleset, teams), table.banned
    if clash := sorted(card.id for card in owned if card.id in banned):
        raise SetupError(f"the option 'ban' names {listed(clash)}, which a team has")
    deck = chance.shuffled(ruleset.free_agents, "deck")
    # They are left out after the shuffle, so that one card moves none of the others.
    market.deck = deck = [card for card in deck if card not in owned and card.id not in banned]
    unclaimed = [name for name, cards in ruleset.teams.items() if owned.isdisjoint(cards)]
    unclaimed = chance.shuffled(unclaimed, "teams")
    for seat, team in enumerate(teams):
        if team is None and seat in mode.automatic:
            _deal_automatic_team(table, seat)
        elif team or unclaimed:
            _seat_team(table, seat, team or unclaimed.pop(0), seat in mode.automatic)
        else:
            raise SetupError(f"no whole starter team is left for seat {seat}: give it a Team")
    table.card_count = len(deck) + sum([len(s.lineup) + len(s.minors) for s in table.sides])
    for row in range(mode.buy_rows):
        fill_row(table, row, setup.options["buy_row"])
    return table


def _owned(ruleset: Ruleset, teams: Sequence[str | Team | None]) -> set[Card]:
    return {card for team in teams if team for pile in _cards_of(ruleset, team) for card in pile}


def _with_modes_teams(
    table: Table, mode: Mode, given: Sequence[str | Team | None]
) -> Sequence[str | Team | None]:
    """Fill the seats that the caller has left open. Any left over then are filled as usual."""
    assert mode.teams is not None
    owned, banned = _owned(table.ruleset, given), table.banned
    free = [c for c in table.ruleset.cards.values() if c not in owned and c.id not in banned]
    try:
        supplied = iter(mode.teams(table, free))
        return checked_teams(table.ruleset, mode, [team or next(supplied, None) for team in given])
    except SetupError as error:
        raise SetupError(f"the teams of the mode {mode.name!r}: {error}") from error
    except Exception as error:
        raise blame(error, table) from error


def _seat_team(table: Table, seat: int, team: str | Team, automatic: bool) -> None:
    cards, minors = _cards_of(table.ruleset, team)
    if automatic and minors:
        raise SetupError("an automatic team has no Minors (7.7)")
    name = team if isinstance(team, str) else printable(team.name)
    table.sides.append(Side(seat, name, automatic, minors=minors))
    table.emit(TeamSeated(seat, name))
    shuffle_into_lineup(table, table.sides[seat], cards)


def _deal_automatic_team(table: Table, seat: int) -> None:
    deck = table.market.deck
    if len(deck) < TEAM_SIZE:
        raise SetupError(f"only {len(deck)} Free Agents are left for the automatic team")
    table.sides.append(Side(seat, _AUTOMATIC_NAME, automatic=True, lineup=deck[:TEAM_SIZE]))
    table.emit(TeamSeated(seat, _AUTOMATIC_NAME))
    del deck[:TEAM_SIZE]


def start(table: Table) -> None:
    """Run a new table's schedule as far as the first decision."""
    schedule = list(table.ruleset.modes[table.mode].schedule(table))
    anchors = [step for step in schedule if type(step) is Anchor]
    if BEFORE_SERIES not in anchors:
        schedule.insert(schedule.index(SET_UP) + 1 if SET_UP in anchors else 0, BEFORE_SERIES)
    if SET_UP not in anchors:
        schedule.insert(0, SET_UP)
    table.then(*schedule)
    table.agenda.run(table)
