"""The On Deck circle, at the start (3.1) and the end (3.8) of a mini-game."""

from collections.abc import Sequence

from bh2045_core.engine.steps import Decision
from bh2045_core.engine.table import Table
from bh2045_core.events.cached import CardsMoved, KeptOnDeck, Passed, PutOnDeck
from bh2045_core.pieces.moves import PASS, Move, moves_with
from bh2045_core.verbs.piles import add_to_hand, take

_put_on_deck = moves_with("on-deck")
_KEEP = Move("keep")
_DISCARD = Move("discard")


class OnDeck(Decision):
    """Which card, if any, goes On Deck."""

    kind = "on-deck"
    prompt = "Put a card On Deck and draw another, or pass."
    skip_if_forced = True

    def moves(self, table: Table) -> Sequence[Move]:
        return [_put_on_deck(card.id) for card in table.sides[self.seat].hand] + [PASS]

    def label(self, table: Table, move: Move) -> str:
        if move == PASS:
            return "Put nobody On Deck"
        return f"Put {table.ruleset.cards[move.args[0]]} On Deck"

    def choose(self, table: Table, move: Move) -> None:
        side, args = table.sides[self.seat], move.args
        if not args:
            if not side.automatic:
                table.emit(Passed(self.seat, "puts nobody On Deck", "on-deck"))
            return
        card = table.ruleset.cards[args[0]]
        side.tracker.on_deck_batches = side.tracker.batches_of(side.hand)
        side.tracker.lose_sight(side.hand, self.seat)
        side.hand.remove(card)
        table.emit(PutOnDeck(self.seat, card))
        add_to_hand(table, side, take(table, side, 1), card)
        side.on_deck = card


class KeepOnDeck(Decision):
    """Where an unused On Deck card goes."""

    kind = "keep"
    prompt = "Keep your On Deck card on top of your Lineup, or discard it?"

    def moves(self, table: Table) -> Sequence[Move]:
        return _KEEP, _DISCARD

    def label(self, table: Table, move: Move) -> str:
        return f"{move.verb.title()} {table.sides[self.seat].on_deck}"

    def choose(self, table: Table, move: Move) -> None:
        side = table.sides[self.seat]
        card, side.on_deck = side.on_deck, None
        if card and move == _KEEP:
            side.lineup.insert(0, card)
            side.tracker.show([card], self.seat)
            table.emit(KeptOnDeck(self.seat))
        elif card:
            side.dugout.append(card)
            table.emit(CardsMoved(self.seat, (card,), "Dugout", "dugout"))
