"""A decision's moves, each with a number. A move that picks a card is shown on that card."""

import re
from collections.abc import Iterator, Mapping, Sequence

import attrs
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045.terminal import cards
from bh2045.terminal.cards import NUMBER, Cards

_SOURCES = {"on-deck": "On Deck", "lineup": "the Lineup"}
_PICKS = ("play", "on-deck", "buy", "demote", "call-up")
_BUY_ROW = "Buy Row"
_NEEDS_BUY_ROW = ("buy", "buy-order", "draft")


def in_menu_order(view: bh.View) -> bh.View:
    """Put the pinch hits last, so that the cards in a hand are numbered from 1 without gaps."""
    decision = view.decision
    assert decision is not None
    offers = zip(decision.moves, decision.labels, strict=True)
    moves, labels = zip(*sorted(offers, key=lambda offer: _place(offer[0])), strict=True)
    return attrs.evolve(view, decision=attrs.evolve(decision, moves=moves, labels=labels))


def _place(move: bh.Move) -> tuple[bool, bool]:
    is_pinch_hit = move.verb == "pinch-hit"
    return is_pinch_hit, is_pinch_hit and "lineup" in move.args


def _pile(view: bh.View, decision: bh.DecisionView, side: bh.SideView) -> tuple[str, list[bh.Card]]:
    """Name the cards that bear on a decision."""
    if decision.kind in _NEEDS_BUY_ROW:
        return _BUY_ROW, [*view.buy_row, *view.reserved]
    if decision.kind == "demote":
        return "Your cards In Play", list(side.in_play)
    if decision.kind == "call-up":
        return "Your Minors", list(side.minors)
    return "Your hand", list(side.hand)


def _card_numbers(decision: bh.DecisionView, pile: Sequence[bh.Card]) -> dict[bh.Card, int]:
    by_id = {(card.id,): card for card in pile}
    verb = next((move.verb for move in decision.moves if move.verb in _PICKS), None)
    return {
        by_id[move.args]: number
        for number, move in enumerate(decision.moves, 1)
        if move.verb == verb and move.args in by_id
    }


def _pinch_hits(
    decision: bh.DecisionView, numbers: dict[bh.Card, int]
) -> Iterator[tuple[list[int], RenderableType]]:
    """Put all the pinch hits from one place on one line."""
    for source, place in _SOURCES.items():
        discards = {bh.Move("pinch-hit", (card.id, source)): n for card, n in numbers.items()}
        offers = {n: discards[m] for n, m in enumerate(decision.moves, 1) if m in discards}
        choices = [Text.assemble((str(n), NUMBER), f" swaps card {c}") for n, c in offers.items()]
        if offers:
            line = Table.grid(padding=(0, 1, 0, 0))
            line.add_row(Text(f"Pinch hit from {place}:"), Columns(choices, padding=(0, 2)))
            yield list(offers), line


def _other_moves(decision: bh.DecisionView, shown: set[int]) -> RenderableType:
    grid = Table.grid(padding=(0, 1, 0, 0))
    grid.add_column(justify="right", min_width=2, style=NUMBER)
    grid.add_column(overflow="fold")
    for number, label in enumerate(decision.labels, 1):
        if number not in shown:
            grid.add_row(str(number), Text(label))
    return grid


def menu(
    view: bh.View, seat: int, boxed: bool, by_id: Mapping[str, bh.Card]
) -> Iterator[RenderableType]:
    """Lay out the cards that matter, and every legal move with its number."""
    decision, side = view.decision, view.sides[seat]
    assert decision is not None
    title, pile = _pile(view, decision, side)
    numbers = _card_numbers(decision, pile)
    if pile:
        for_sale = title == _BUY_ROW
        if boxed or for_sale or not numbers:
            yield Text(title, "bold")
        yield Cards(
            pile,
            numbers,
            price=view.price if for_sale else None,
            boxed=boxed and (for_sale or bool(numbers)),
        )
    if decision.kind == "buy" and side.in_play:
        yield Text("Your cards In Play, of which each purchase demotes one", "bold")
        yield Cards(side.in_play)
    ids = dict.fromkeys(re.findall(r"\(([\w-]+)\)", " ".join(decision.labels)))
    named = [by_id[id] for id in ids if id in by_id and by_id[id] not in (*pile, side.on_deck)]
    if named:
        yield Text("Cards in question", "bold")
        yield Cards(named)
    if side.on_deck:
        yield Text.assemble(("On Deck: ", "bold"), cards.summary(side.on_deck))
    shown = set(numbers.values())
    for pinch_hits, line in _pinch_hits(decision, numbers):
        shown.update(pinch_hits)
        yield line
    question, others = _question(decision, side), _other_moves(decision, shown)
    yield from (others, question) if numbers else (question, others)


def _question(decision: bh.DecisionView, side: bh.SideView) -> Text:
    aside = {
        "buy": f" You have ${side.revenue} to spend.",
        "demote": f" {side.demotions_due} to go.",
    }
    question = Text.assemble((decision.prompt, "bold"), aside.get(decision.kind, ""))
    return question.append("  (help, hint, undo, quit)", "dim") if len(question) < 54 else question
