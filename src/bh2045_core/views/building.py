"""Building a view from the table, through the gates in `knowledge` and `notes`."""

from typing import Any

from bh2045_core.extending.steps import Decision
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.terms import Action
from bh2045_core.state.seats import REFEREE, Observer
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.views.knowledge import placed
from bh2045_core.views.memos import Memos
from bh2045_core.views.notes import notes
from bh2045_core.views.schedule import standing
from bh2045_core.views.view import DecisionView, SideView, View


def build_view(
    table: Table,
    observer: Observer,
    event_count: int = 0,
    decision_id: int = 0,
    memos: Memos | None = None,
) -> View:
    memos = {} if memos is None else memos
    market, ranking = table.market, table.ranking
    own_standings = table.ruleset.modes[table.mode].standings
    by_wins, (game_number, series, bracket, pairings) = standing(table, memos)
    expansions, options = memos.get("set-up") or _set_up(table, memos)
    buy_rows = tuple(map(tuple, market.rows))
    return View(
        observer,
        table.mode,
        expansions,
        options,
        event_count,
        tuple([decision.seat for decision, _ in table._asked]),
        pending_decision(table, observer, decision_id),
        table._sealed.get(observer) if isinstance(observer, int) else None,
        table.stage,
        table.seats,
        table.home,
        table.extra_inning,
        tuple([_side(table, side, observer, memos) for side in table.sides]),
        buy_rows[market.row_in_use],
        buy_rows,
        market.reserved,
        market._size(),
        tuple(market.deck if observer is REFEREE else market._known_bottom()),
        table.box,
        notes(table, observer, memos),
        table.results,
        ranking or (own_standings(table) if own_standings else by_wins),
        ranking[0][0] if ranking else None,
        changed_prices(table, observer) if table._hooks.price else (),
        tuple(market._known_top(observer)) if market._sightings else (),
        game_number,
        series,
        bracket,
        pairings,
    )


def _set_up(table: Table, memos: Memos) -> tuple[tuple[str, ...], tuple[tuple[str, Any], ...]]:
    names = tuple([plugin.name for plugin in table.ruleset.plugins])
    memos["set-up"] = set_up = names, tuple(table.options.items())
    return set_up


def changed_prices(table: Table, observer: Observer) -> tuple[tuple[str, int], ...]:
    """A price may rest on a seat's secret, so each sees only its own."""
    seat = table._asked[0][0].seat if observer is REFEREE and table._asked else observer
    if not isinstance(seat, int) or not table.sides[seat]._in_buy_round:
        return ()
    prices = [(c, table.price(seat, c)) for c in (*table.market.row, *table.market.reserved)]
    return tuple([(card.id, price) for card, price in prices if price != card.cost])


def pending_decision(table: Table, observer: Observer, decision_id: int) -> DecisionView | None:
    for decision, moves in table._asked:
        if decision.seat == observer:
            labels, actions = _labels(table, decision, moves), _actions(table, decision, moves)
            return DecisionView(decision_id, decision.kind, decision.prompt, moves, labels, actions)
    return None


def _labels(table: Table, decision: Decision, moves: tuple[Move, ...]) -> tuple[str, ...]:
    if table._extra_moves or not decision._has_fixed_labels or table._hooks.price:
        return table._labels(decision, moves)
    known = table.ruleset._labels[decision.kind]
    try:
        return tuple(map(known.__getitem__, moves))
    except KeyError:
        labels = table._labels(decision, moves)
        known.update(zip(moves, labels, strict=True))
        return labels


def _actions(
    table: Table, decision: Decision, moves: tuple[Move, ...]
) -> tuple[Action | None, ...]:
    if type(decision).action_resolved_by is Decision.action_resolved_by:
        return ()
    extra = [each.move for each in table._extra_moves]
    return tuple([None if m in extra else decision.action_resolved_by(table, m) for m in moves])


def _side(table: Table, side: Side, observer: Observer, memos: Memos) -> SideView:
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
        () if side.automatic else _team(side, memos),
    )


def _team(side: Side, memos: Memos) -> tuple[Card, ...]:
    team = side.team
    in_order: tuple[Card, ...]
    members, in_order = memos.get(("team", side.seat), (None, ()))
    if len(team) != len(in_order) or not (members and members.issuperset(team)):
        in_order = tuple(sorted(team, key=by_id))
        memos["team", side.seat] = frozenset(team), in_order
    return in_order
