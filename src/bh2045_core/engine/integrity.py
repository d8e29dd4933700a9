"""What must be true of any table at a decision. Each check returns the fault, or `None`."""

from collections import Counter
from itertools import chain

from bh2045_core.engine.table import Table
from bh2045_core.pieces.cards import Card, in_order_of_id
from bh2045_core.words import listed


def every_card(table: Table) -> list[Card]:
    """List the cards in all piles."""
    market = table.market
    cards = [*market.deck, *chain(*market.rows)]
    for side in table.sides:
        cards += side.cards + side.minors
    return [*cards, *market.reserved, *table.box]


def count_cards(table: Table) -> None:
    """Note which cards the match begins with."""
    cards = every_card(table)
    table.card_count, table.twins = len(cards), twins(cards)


def twins(cards: list[Card]) -> tuple[Card, ...]:
    """List each second or later copy."""
    if len(set(cards)) == len(cards):
        return ()
    return in_order_of_id((Counter(cards) - Counter(set(cards))).elements())


def doubled_cards(table: Table) -> tuple[Card, ...]:
    """Two teams may hold the same card. One team, with all that it could buy, never does."""
    market = table.market
    unowned = [*market.deck, *chain(*market.rows), *market.reserved]
    found = (twins(side.cards + side.minors + unowned) for side in table.sides)
    return next(filter(None, found), ())


def cards_conserved(table: Table) -> str | None:
    cards = every_card(table)
    if doubled := Counter(twins(cards)) - Counter(table.twins) or doubled_cards(table):
        return f"{listed(doubled)} is in two places"
    if len(cards) != table.card_count:
        return f"the match began with {table.card_count} cards, and has {len(cards)}"
    return None


def teams_whole(table: Table) -> str | None:
    for side in table.sides:
        if len(side.team) != (size := table.options["team_size"] + side.transfers):
            return f"seat {side.seat} has {len(side.team)} cards, not {size}"
    return None


def counts_positive(table: Table) -> str | None:
    for side in table.sides:
        if min(side.runs, side.revenue, side.cards_played, table.extra_inning) < 0:
            return f"seat {side.seat} has a negative count of runs, revenue or turns"
    if not 0 <= table.market.buried <= len(table.market.deck):
        return "more of the deck is known than it holds"
    return None


def seats_exist(table: Table) -> str | None:
    mode = table.ruleset.modes[table.mode]
    seats = list(range(mode.seats))
    if [side.seat for side in table.sides] != seats or len(table.market.rows) != mode.buy_rows:
        return f"the seats or Buy Rows are not those of {mode.name}"
    if not 0 <= table.market.row_in_use < mode.buy_rows:
        return "the Buy Row in use does not exist"
    named = [
        *(table.home, *table.seats, *table.seeding, *table.agenda.sealed),
        *(seat for group in table.ranking for seat in group),
        *(side.opponent for side in table.sides),
        *(seat for result in table.results for seat in (*result.seats, result.winner)),
        *(question.decision.seat for question in table.agenda.pending),
        *(getattr(step, "seat", None) for step in table.agenda.steps),
    ]
    if strays := {seat for seat in named if seat is not None and seat not in seats}:
        return f"there is no seat {listed(sorted(strays))}"
    return None


def can_go_on(table: Table) -> str | None:
    agenda = table.agenda
    if bool(agenda.pending) == bool(table.ranking):
        return "a match must either be over or wait for a move"
    choosing = [*agenda.sealed, *(question.decision.seat for question in agenda.pending)]
    expected = [decision.seat for decision in agenda.secret_round] or choosing[:1]
    if agenda.pending and not agenda.steps:
        return "nothing follows the pending decision"
    if sorted(choosing) != sorted(expected):
        return "the secret moves do not fit the pending decisions"
    return None


def first_fault(table: Table) -> str | None:
    checks = (seats_exist, cards_conserved, teams_whole, counts_positive, can_go_on)
    return next((fault for check in checks if (fault := check(table))), None)
