"""Building a view from the table, through the gates in `knowledge`."""

from bh2045_core.match.knowledge import FaceDown, face_down, memories
from bh2045_core.match.seats import REFEREE, Observer
from bh2045_core.match.view import DecisionView, Note, SideView, View
from bh2045_core.model.cards import Card, by_id
from bh2045_core.model.side import Side
from bh2045_core.model.table import Table
from bh2045_core.model.trail import NEVER_SEEN
from bh2045_core.modes.standings import standings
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
        decision=_decision(table, observer, decision_id),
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
    )


def _decision(table: Table, observer: Observer, decision_id: int) -> DecisionView | None:
    for decision, moves in table._asked:
        if decision.seat == observer:
            extra = {each.move: each.label for each in table._extra_moves}
            labels = [printable(extra.get(move) or decision.label(table, move)) for move in moves]
            return DecisionView(decision_id, decision.kind, decision.prompt, moves, tuple(labels))
    return None


def _side(table: Table, side: Side, known: FaceDown) -> SideView:
    hand, on_deck, either = _deduce_drawn(known)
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
        lineup=tuple([_deduce_place(known, place) for place in known.lineup]),
        in_play=tuple(side.in_play),
        save_card=side.save_card,
        dugout=tuple(side.dugout),
        minors=tuple(side.minors),
        revenue=side.revenue,
        demotions_due=len(side.purchases),
    )


def _deduce_place(known: FaceDown, place: Card | int) -> Card | None:
    """The last of a batch can be told by elimination."""
    if not isinstance(place, int):
        return place
    cards = known.batches[place]
    return cards[0] if len(cards) == 1 and place != NEVER_SEEN else None


def _deduce_drawn(known: FaceDown) -> tuple[list[Card], Card | None, list[Card]]:
    """Sort the batches that were drawn whole into: in the hand, On Deck, and one or the other."""
    hand, either = known.hand[:], list[Card]()
    for batch in dict.fromkeys(known.drawn):
        if batch != NEVER_SEEN and known.drawn.count(batch) == len(known.batches[batch]):
            (either if batch in known.on_deck_batches else hand).extend(known.batches[batch])
    if known.drawn:
        hand.sort(key=by_id)
    if len(either) == 1 and len(known.on_deck_batches) == 1:
        return hand, either[0], []
    return hand, known.on_deck, sorted(either, key=by_id)
