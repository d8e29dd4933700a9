"""Building a view from the table, through the gates in `knowledge` and `notes`."""

from typing import Any

from bh2045_core.engine.questions import ChanceQuestion, Question
from bh2045_core.engine.seats import DEALER, REFEREE, Observer
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Decision
from bh2045_core.engine.table import Table
from bh2045_core.pieces.cards import Card, in_order_of_id
from bh2045_core.pieces.results import Ranking, sole_winner
from bh2045_core.pieces.terms import Action
from bh2045_core.pipeline.standings import standings
from bh2045_core.views.caches import Caches, reuse
from bh2045_core.views.knowledge import placed
from bh2045_core.views.notes import notes
from bh2045_core.views.schedule import schedule
from bh2045_core.views.view import DecisionView, Glimpse, SideView, View


def build_view(
    table: Table, observer: Observer, caches: Caches, event_count: int = 0, decision_id: int = 0
) -> View:
    market, agenda = table.market, table.agenda
    expansions, options = reuse(caches, "set-up", None, _set_up, table)
    buy_rows = tuple(map(tuple, market.rows))
    return View(
        observer,
        table.mode,
        expansions,
        options,
        event_count,
        tuple([question.decision.seat for question in agenda.pending]),
        pending_decision(table, observer, decision_id, caches),
        agenda.sealed.get(observer) if isinstance(observer, int) else None,
        table.stage,
        table.seats,
        table.home,
        table.extra_inning,
        tuple([_side(table, side, observer, caches) for side in table.sides]),
        buy_rows[market.row_in_use],
        buy_rows,
        market.reserved,
        len(market.deck),
        tuple(market.deck if observer is REFEREE else market.known_bottom()),
        table.box,
        notes(table, observer, caches),
        table.results,
        _standings(table, caches),
        sole_winner(table.ranking),
        _changed_prices(table, observer),
        tuple(market.known_top(observer)),
        *schedule(table, caches),
        table.ranking[0] if table.ranking else (),
        reuse(caches, "worths", (table.results, table.awards), lambda: table.worths),
    )


def build_glimpse(table: Table, seat: int, caches: Caches) -> Glimpse:
    question = table.agenda.question_for(seat)
    return Glimpse(
        question.decision.kind if question else None,
        table.agenda.sealed.get(seat),
        len(table.market.deck),
        tuple(table.market.known_bottom()),
        _standings(table, caches),
        _changed_prices(table, seat),
        tuple([(note.seat, note.value) for note in notes(table, seat, caches)]),
        [placed(side, seat) for side in table.sides],
    )


def pending_decision(
    table: Table, observer: Observer, decision_id: int, caches: Caches
) -> DecisionView | None:
    if (question := table.agenda.question_for(observer)) is None:
        return None
    facts = id(question), question, decision_id  # Each position has questions of its own.
    return reuse(caches, "decision", facts, _decision, table, question, decision_id)


def _decision(table: Table, question: Question, decision_id: int) -> DecisionView:
    decision, moves = question.decision, question.legal
    if isinstance(question, ChanceQuestion):
        told = question.prompt, moves, question.texts, (), question.odds, question.owner
        return DecisionView(decision_id, decision.kind, *told)
    labels = question.labels(table, moves)
    actions: tuple[Action | None, ...] = ()
    if type(decision).action_resolved_by is not Decision.action_resolved_by:
        resolved_by = decision.action_resolved_by
        actions = tuple([None if question.extra_for(m) else resolved_by(table, m) for m in moves])
    return DecisionView(decision_id, decision.kind, decision.prompt, moves, labels, actions)


def _set_up(table: Table) -> tuple[tuple[str, ...], tuple[tuple[str, Any], ...]]:
    return tuple([plugin.name for plugin in table.ruleset.plugins]), tuple(table.options.items())


def _standings(table: Table, caches: Caches) -> Ranking:
    rules = table.ruleset
    if table.ranking or rules.modes[table.mode].standings or rules.hooks.ranking:
        return table.ranking or standings(table)  # A plugin's may rest on anything.
    return reuse(caches, "standings", (table.results, table.awards, table.stage), standings, table)


def _changed_prices(table: Table, observer: Observer) -> tuple[tuple[str, int], ...]:
    """A price may rest on a seat's secret, so each sees only its own."""
    pending = table.agenda.pending
    seat = pending[0].decision.seat if observer is REFEREE and pending else observer
    if not isinstance(seat, int) or seat is DEALER or not table.sides[seat].in_buy_round:
        return ()
    prices = [(c, table.price(seat, c)) for c in (*table.market.row, *table.market.reserved)]
    return tuple([(card.id, price) for card, price in prices if price != card.cost])


def _side(table: Table, side: Side, observer: Observer, caches: Caches) -> SideView:
    lineup, hand, on_deck, hand_or_on_deck = placed(side, observer)
    return SideView(
        side.seat,
        side.name,
        side.automatic,
        side.runs,
        side.bases,
        side.threats,
        side.threat_speed if side.threats else None,
        side.riders if side.threats else (),
        side.opponent if table.stage and side.seat in table.seats else None,
        tuple(hand),
        len(side.hand),
        on_deck,
        side.on_deck is not None,
        tuple(hand_or_on_deck),
        tuple(lineup),
        tuple(side.in_play),
        side.save_card,
        tuple(side.dugout),
        tuple(side.minors),
        side.revenue,
        len(side.purchases),
        side.protected,
        side.bonus_revenue,
        () if side.automatic else _team(side, caches),
        tuple(side.aside),
    )


def _team(side: Side, caches: Caches) -> tuple[Card, ...]:
    team = side.team
    return reuse(caches, ("team", side.seat), set(team), in_order_of_id, team)
