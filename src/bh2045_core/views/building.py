"""Building a view from the table, through the gates in `knowledge`."""

from bh2045_core.extending.steps import Decision
from bh2045_core.pieces.cards import Card, by_id
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.terms import Action
from bh2045_core.pipeline.standings import standings
from bh2045_core.state.seats import REFEREE, Observer
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.views.knowledge import FaceDown, face_down, memories
from bh2045_core.views.schedule import schedule
from bh2045_core.views.view import DecisionView, Note, SideView, View
from bh2045_core.words import printable


def build_view(table: Table, observer: Observer, event_count: int, decision_id: int) -> View:
    market = table.market
    return View(
        seat=observer,
        mode=table.mode,
        expansions=tuple([plugin.name for plugin in table.ruleset.plugins]),
        options=tuple(table.options.items()),
        event_count=event_count,
        to_act=tuple([decision.seat for decision, _ in table._asked]),
        decision=pending_decision(table, observer, decision_id),
        sealed_move=table._sealed.get(observer) if isinstance(observer, int) else None,
        stage=table.stage,
        seats=table.seats,
        home=table.home,
        extra_inning=table.extra_inning,
        sides=tuple([_side(table, side, face_down(side, observer)) for side in table.sides]),
        buy_row=tuple(market.row),
        buy_rows=tuple(map(tuple, market.rows)),
        reserved=market.reserved,
        deck_size=len(market.deck),
        deck_bottom=tuple(market.deck if observer is REFEREE else market._known_bottom()),
        box=table.box,
        notes=tuple(
            Note(kind.kind, seat, printable(str(known)), known)
            for kind, seat, known, _ in memories(table, observer)
            if known is not None
        ),
        results=table.results,
        standings=table.ranking or standings(table),
        winner=table.ranking[0][0] if table.ranking else None,
        prices=_prices(table, observer) if table._hooks.price else (),
        deck_top=tuple(market._known_top(observer)),
        **schedule(table)._asdict(),
    )


def _prices(table: Table, observer: Observer) -> tuple[tuple[str, int], ...]:
    """A price may rest on a seat's secret, so each sees only its own."""
    seat = table._asked[0][0].seat if observer is REFEREE and table._asked else observer
    if not isinstance(seat, int) or not table.sides[seat]._in_buy_round:
        return ()
    prices = [(c, table.price(seat, c)) for c in (*table.market.row, *table.market.reserved)]
    return tuple([(card.id, price) for card, price in prices if price != card.cost])


def pending_decision(table: Table, observer: Observer, decision_id: int) -> DecisionView | None:
    for decision, moves in table._asked:
        if decision.seat == observer:
            labels = [table._label(decision, move) for move in moves]
            return DecisionView(
                decision_id,
                decision.kind,
                decision.prompt,
                moves,
                tuple(labels),
                _actions(table, decision, moves),
            )
    return None


def _actions(
    table: Table, decision: Decision, moves: tuple[Move, ...]
) -> tuple[Action | None, ...]:
    if type(decision).action_resolved_by is Decision.action_resolved_by:
        return ()
    extra = [each.move for each in table._extra_moves]
    return tuple([None if m in extra else decision.action_resolved_by(table, m) for m in moves])


def _side(table: Table, side: Side, known: FaceDown) -> SideView:
    followed = _followed(side, known)
    hand, on_deck, either = _drawn(known, followed)
    return SideView(
        seat=side.seat,
        name=side.name,
        automatic=side.automatic,
        runs=side.runs,
        bases=side.bases,
        threats=side.threats,
        threat_speed=side.threat_speed if side.threats else None,
        riders=side.riders if side.threats else (),
        opponent=side.opponent if table.stage and side.seat in table.seats else None,
        hand=tuple(hand),
        hand_size=len(side.hand),
        on_deck=on_deck,
        has_on_deck=side.on_deck is not None,
        hand_or_on_deck=tuple(either),
        lineup=tuple([followed.get(at) if isinstance(at, int) else at for at in known.lineup]),
        in_play=tuple(side.in_play),
        save_card=side.save_card,
        dugout=tuple(side.dugout),
        minors=tuple(side.minors),
        revenue=side.revenue,
        demotions_due=len(side.purchases),
        protected=side.protected,
        bonus_revenue=side.bonus_revenue,
        team=() if side.automatic else tuple(sorted(side.team, key=by_id)),
    )


def _followed(side: Side, known: FaceDown) -> dict[int, Card]:
    """Map the batch of each card that was seen to move to that card (1.6).

    A view leaves it to its reader to work out more by elimination.
    """
    followed = side._trail.followed
    return {b: cards[0] for b, cards in known.batches.items() if b < 0 or b in followed}


def _drawn(
    known: FaceDown, followed: dict[int, Card]
) -> tuple[list[Card], Card | None, list[Card]]:
    """Sort the known cards that were drawn into: in the hand, On Deck, and one or the other."""
    hand, either = known.hand[:], list[Card]()
    for batch in followed.keys() & known.drawn:
        (either if batch in known.on_deck_batches else hand).append(followed[batch])
    if known.drawn:
        hand.sort(key=by_id)
    if len(either) == 1 and len(known.on_deck_batches) == 1:
        return hand, either[0], []
    return hand, known.on_deck, sorted(either, key=by_id)
