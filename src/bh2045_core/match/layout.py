"""From checked settings to a table at its first decision (1.4, section 7)."""

from collections.abc import Sequence

from bh2045_core.engine.chance import Chance, Showing, Unseen, seeded
from bh2045_core.engine.declarations import Mode
from bh2045_core.engine.integrity import count_cards, twins
from bh2045_core.engine.market import Market
from bh2045_core.engine.mistakes import AnswerError
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.side import Side
from bh2045_core.engine.table import Table
from bh2045_core.events import DeckStocked, TeamResized
from bh2045_core.events.cached import TeamSeated
from bh2045_core.exceptions import SetupError
from bh2045_core.match.setup import Settings, checked_teams
from bh2045_core.pieces.cards import Card, Team, in_order_of_id
from bh2045_core.stages import BEFORE_SERIES, SET_UP, Anchor
from bh2045_core.verbs.free_agents import fill_row
from bh2045_core.verbs.piles import shuffle_into_lineup
from bh2045_core.words import listed, printable, quote

Teams = Sequence[str | Team | None]

_AUTOMATIC_NAME = "Automatic Team"


def bare_table(ruleset: Ruleset, setup: Settings) -> Table:
    """Make a table with no cards on it, which is what views show while the dealer sets up."""
    mode = ruleset.modes[setup.mode]
    sides = [Side(seat, f"Seat {seat}", seat in mode.automatic) for seat in range(mode.seats)]
    market = Market([], [[] for _ in range(mode.buy_rows)])
    if setup.seed is None:
        return Table(ruleset, mode.name, setup.options, Chance(""), sides, market, unseen=Unseen())
    return Table(ruleset, mode.name, setup.options, seeded(setup.seed, "match"), sides, market)


def lay_out(table: Table, given: Teams) -> None:
    """Lay out the teams, the deck and the Buy Rows."""
    ruleset, table.sides = table.ruleset, []
    mode = ruleset.modes[table.mode]
    teams = _with_starters(table, mode, _with_modes_teams(table, mode, given))
    owned, banned = _owned(ruleset, teams), table.banned
    if clash := sorted(card.id for card in owned if card.id in banned):
        raise SetupError(f"the option 'ban' names {listed(clash)}, which a team has")
    _make_deck(table, owned.union(filter(None, map(ruleset.cards.get, banned))))
    for seat, team in enumerate(teams):
        if team:
            _seat_team(table, seat, team, seat in mode.automatic)
        else:
            lineup = _deal(table, table.options["team_size"], "the automatic team")
            table.sides.append(Side(seat, _AUTOMATIC_NAME, automatic=True, lineup=lineup))
            table.emit(TeamSeated(seat, _AUTOMATIC_NAME))
    count_cards(table)
    for row in range(mode.buy_rows):
        fill_row(table, row, table.options["buy_row"])


def _cards_of(ruleset: Ruleset, team: str | Team) -> tuple[list[Card], list[Card]]:
    """A team's cards and its Minors."""
    if isinstance(team, str):
        return list(ruleset.teams[team]), []
    cards = [ruleset.cards[card_id] for card_id in team.cards]
    return cards, [ruleset.cards[card_id] for card_id in team.minors]


def _owned(ruleset: Ruleset, teams: Teams) -> set[Card]:
    return {card for team in teams if team for pile in _cards_of(ruleset, team) for card in pile}


def _with_modes_teams(table: Table, mode: Mode, given: Teams) -> Teams:
    """Let the mode fill the seats that the caller has left open."""
    if mode.teams is None:
        return given
    owned, banned = _owned(table.ruleset, given), table.banned
    free = [c for c in table.ruleset.cards.values() if c not in owned and c.id not in banned]
    try:
        supplied = iter(mode.teams(table, free))
        teams = [team or next(supplied, None) for team in given]
        return checked_teams(table.ruleset, mode, teams, table.options["team_size"])
    except SetupError as error:
        raise SetupError(f"the teams of the mode {mode.name!r}: {error}") from error


def _with_starters(table: Table, mode: Mode, given: Teams) -> Teams:
    """Draw starter teams for the people who have none: first those of which nobody has a card."""
    starters, owned = table.ruleset.teams, _owned(table.ruleset, given)
    whole = [name for name, cards in starters.items() if owned.isdisjoint(cards)]
    seats = [s for s, team in enumerate(given) if team is None and s not in mode.automatic]
    drawn = table.chance.some(whole, len(seats), "teams")
    while lacking := len(seats) - len(drawn):
        drawn += table.chance.some(list(starters), lacking, "teams")
    by_seat = dict(zip(seats, drawn, strict=True))
    return [by_seat.get(seat, team) for seat, team in enumerate(given)]


def _make_deck(table: Table, absent: set[Card]) -> None:
    free_agents = table.ruleset.free_agents
    cards = usual = [card for card in free_agents if card not in absent]
    for hook in table.ruleset.hooks.free_agents:
        if (answer := hook(table, stock := cards.copy())) is not None:
            stock = list(answer)
        cards = [card for card in _checked_stock(table, stock) if card not in absent]
    kept = set(cards)
    added, removed = in_order_of_id(kept - {*usual}), in_order_of_id({*usual} - kept)
    if added or removed:
        table.emit(DeckStocked(added, removed))
    # Cards are left out after the shuffle, so that one card moves none of the others.
    table.market.deck = deck = [*free_agents, *added]
    table.chance.shuffle_pile(deck, None, "deck")
    deck[:] = [card for card in deck if card in kept]


def _checked_stock(table: Table, cards: list[Card]) -> list[Card]:
    for card in cards:
        if not isinstance(card, Card) or table.ruleset.cards.get(card.id) is not card:
            raise AnswerError("bh_free_agents", f"{quote(card)} is not one of table.ruleset.cards")
    if doubled := twins(cards):
        raise AnswerError("bh_free_agents", f"the deck would hold {listed(doubled)} twice")
    return cards


def _seat_team(table: Table, seat: int, team: str | Team, automatic: bool) -> None:
    cards, minors = _cards_of(table.ruleset, team)
    if automatic and minors:
        raise SetupError("an automatic team has no Minors (7.7)")
    name = team if isinstance(team, str) else printable(team.name)
    table.sides.append(Side(seat, name, automatic, minors=minors))
    table.emit(TeamSeated(seat, name))
    if len(cards) != (size := table.options["team_size"]):
        cut = in_order_of_id(table.chance.some(cards, min(size - len(cards), 0), f"cut {seat}"))
        lacking = max(size - len(cards), 0)
        table.chance.turn_up(table.market.deck[:lacking], None, Showing.TOP)
        added = _deal(table, lacking, f"the team {name}")
        cards = [card for card in cards if card not in cut] + added
        table.box += cut
        table.emit(TeamResized(seat, cut, tuple(added)))
    shuffle_into_lineup(table, table.sides[seat], cards)


def _deal(table: Table, count: int, whom: str) -> list[Card]:
    deck = table.market.deck
    if len(deck) < count:
        raise SetupError(f"only {len(deck)} Free Agents are left for {whom}, which needs {count}")
    cards, deck[:count] = deck[:count], []
    return cards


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
