"""A turn (3.2, 3.3) and the Visitor Save (3.6)."""

from collections.abc import Sequence

from bh2045_core.events import CardPlayed, Passed, PinchHit, SaveShown
from bh2045_core.model.cards import Card
from bh2045_core.model.memory import Lifetime
from bh2045_core.model.moves import PASS, Move
from bh2045_core.model.side import Side
from bh2045_core.model.steps import Decision, Step
from bh2045_core.model.table import Table
from bh2045_core.pipeline.actions import Act
from bh2045_core.pipeline.piles import can_draw, take
from bh2045_core.pipeline.threats import PlaceThreats, SettleThreats

_PLAY_TOP_CARD = Move("play", ("lineup",))  # An automatic team's only move (7.7).
_SAVE_ON_DECK = Move("save", ("on-deck",))
_SAVE_LINEUP = Move("save", ("lineup",))
_SOURCES = {"on-deck": "On Deck", "lineup": "the top of the Lineup"}
_TURN = Lifetime.TURN


def turn_steps(seat: int, opponent: int | None) -> tuple[Step, ...]:
    """The pipeline of one turn."""
    settle = () if opponent is None else (SettleThreats(opponent),)
    return Turn(seat), Act(seat), *settle, PlaceThreats(seat), EndTurn()


def _take_substitute(table: Table, side: Side, source: str) -> Card:
    if source == "on-deck" and side.on_deck:
        card, side.on_deck = side.on_deck, None
        return card
    return take(table, side, 1)[0]


class Turn(Decision):
    """Which card a side plays."""

    kind = "turn"
    prompt = "Play a card."

    def moves(self, table: Table) -> Sequence[Move]:
        side = table.sides[self.seat]
        if not side.hand:
            return (_PLAY_TOP_CARD,)
        granted: list[Card] = []
        for hook in table.ruleset._hooks.pinch_hitters:
            granted += hook(table, self.seat) or ()
        plays, pinch_hits = [], []
        for card in side.hand:
            moves = card._moves
            plays.append(moves.play)
            if card.pinch_hit or card in granted:
                if side.on_deck:
                    pinch_hits.append(moves.pinch_hit_on_deck)
                if side.lineup or side.dugout:
                    pinch_hits.append(moves.pinch_hit_lineup)
        return plays + pinch_hits

    def label(self, table: Table, move: Move) -> str:
        if move == _PLAY_TOP_CARD:
            return "Play the top card of the Lineup"
        card = table.ruleset._cards[move.args[0]]
        if move.verb == "play":
            return f"Play {card}"
        return f"Discard {card} to pinch hit from {_SOURCES[move.args[1]]}"

    def choose(self, table: Table, move: Move) -> None:
        side = table.sides[self.seat]
        if side.hand:
            card = table.ruleset._cards[move.args[0]]
            side.hand.remove(card)
        else:
            card = take(table, side, 1)[0]
        if move.verb == "pinch-hit":
            # The draw comes first, so that a shuffle cannot bring back the discard (3.3).
            discard, card = card, _take_substitute(table, side, move.args[1])
            side.dugout.append(discard)
            table._news.append(PinchHit(self.seat, discard, _SOURCES[move.args[1]]))
        side.in_play.append(card)
        side.cards_played += 1
        side._clear_batter()
        table._news.append(CardPlayed(self.seat, card))


class EndTurn(Step):
    """The end of a turn, a Save or an extra inning."""

    kind = "end-turn"

    def run(self, table: Table) -> None:
        for hook in table.ruleset._hooks.after_turn:
            hook(table)
        if table._memory[_TURN]:
            table._expire(_TURN)


class Face(Step):
    """Among three sides, the opponent changes from turn to turn (7.9)."""

    kind = "face"
    seat: int
    opponent: int | None

    def run(self, table: Table) -> None:
        table.sides[self.seat].opponent = self.opponent


class Save(Decision):
    """Whether the Visitor shows a card to stop Home's last threats."""

    kind = "save"
    prompt = "Visitor Save: show one more card, for its defensive actions only?"
    skip_if_forced = True

    def moves(self, table: Table) -> Sequence[Move]:
        side = table.sides[self.seat]
        moves = [_SAVE_ON_DECK] if side.on_deck else []
        return [*moves, _SAVE_LINEUP, PASS] if can_draw(side) else [*moves, PASS]

    def label(self, table: Table, move: Move) -> str:
        return "Decline the Save" if move == PASS else f"Save from {_SOURCES[move.args[0]]}"

    def choose(self, table: Table, move: Move) -> None:
        if move == PASS:
            table._news.append(Passed(self.seat, "declines the Save"))
            return
        side = table.sides[self.seat]
        side.save_card = card = _take_substitute(table, side, move.args[0])
        side._clear_batter()
        table._news.append(SaveShown(self.seat, card))
        table.then(Act(self.seat), DiscardSaveCard(self.seat))


class DiscardSaveCard(Step):
    """The Save card goes to the Dugout."""

    kind = "discard-save-card"
    seat: int

    def run(self, table: Table) -> None:
        side = table.sides[self.seat]
        if side.save_card:
            side.dugout.append(side.save_card)
            side.save_card = None
