"""A turn (3.2, 3.3) and the Visitor Save (3.6)."""

from collections.abc import Sequence

from bh2045_core.extending.memory import Lifetime
from bh2045_core.extending.steps import Decision, Step
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.state.play import Play, play_of
from bh2045_core.state.shared import CardPlayed, Passed, PinchHit, SaveShown, shared
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.verbs.actions import Act, act, resolve
from bh2045_core.verbs.offense import settle_threats
from bh2045_core.verbs.piles import can_draw, take
from bh2045_core.verbs.threats import place_threats

_PLAY_TOP_CARD = Move("play", ("lineup",))  # An automatic team's only move (7.7).
_SAVE_ON_DECK = Move("save", ("on-deck",))
_SAVE_LINEUP = Move("save", ("lineup",))
_SOURCES = {"on-deck": "On Deck", "lineup": "the top of the Lineup"}


def _take_substitute(table: Table, side: Side, source: str) -> Card:
    if source == "on-deck" and side.on_deck:
        card, side.on_deck = side.on_deck, None
        return card
    return side.lineup.pop(0) if side.lineup else take(table, side, 1)[0]


def _moves_with_granted_icons(table: Table, side: Side, sources: int) -> tuple[Move, ...]:
    granted: list[Card] = []
    for hook in table._hooks.pinch_hitters:
        granted += hook(table, side.seat) or ()
    moves: tuple[Move, ...] = ()
    for card in side.hand:
        moves += (card._moves.turn_with_icon if card in granted else card._moves.turn)[sources]
    return moves


class ChooseCard(Decision):
    """Which card a side puts In Play, by itself or by a pinch hit."""

    _has_fixed_labels = True

    def moves(self, table: Table) -> tuple[Move, ...]:
        side = table.sides[self.seat]
        if not side.hand:
            return (_PLAY_TOP_CARD,)
        sources = (side.on_deck is not None) + (2 if side.lineup or side.dugout else 0)
        if not table.options["pinch_hits"]:
            sources = 0
        elif table._hooks.pinch_hitters:
            return _moves_with_granted_icons(table, side, sources)
        moves: tuple[Move, ...] = ()
        for card in side.hand:
            moves += card._moves.turn[sources]
        return moves

    def label(self, table: Table, move: Move) -> str:
        if move == _PLAY_TOP_CARD:
            return "Play the top card of the Lineup"
        card = table.ruleset._cards[move.args[0]]
        if move.verb == "play":
            return f"Play {card}"
        return f"Discard {card} to pinch hit from {_SOURCES[move.args[1]]}"


def put_in_play(table: Table, side: Side, move: Move) -> Card:
    args = move.args
    if side.hand:
        cards = table.ruleset._cards
        card = cards.get(args[0]) or cards[args[0]]
        side.hand.remove(card)
    else:
        card = take(table, side, 1)[0]
    if len(args) == 2:  # A pinch hit, and its source.
        # The draw comes first, so that a shuffle cannot bring back the discard (3.3).
        discard, card = card, _take_substitute(table, side, args[1])
        side.dugout.append(discard)
        table._news.append(PinchHit(side.seat, discard, _SOURCES[args[1]], args[1]))
    side.in_play.append(card)
    side.cards_played += 1
    side._has_placed = False
    if side.riders or side.idle or side._pace:
        side._clear_batter()
    table._news.append(CardPlayed(side.seat, card))
    return card


class Turn(ChooseCard):
    """A turn: play a card, resolve its actions, settle the opponent's threats, place its own.

    Most turns need no further choice. Those run straight through, which is much quicker than
    queueing each part as a step.
    """

    kind = "turn"
    prompt = "Play a card."

    def run(self, table: Table) -> None:
        if table.sides[self.seat].automatic:
            Decision.run(self, table)
        elif table._hooks.alter_moves:
            table._asked = ((self, table._legal_moves(self)),)
        else:
            table._asked = ((self, self.moves(table)),)

    def choose(self, table: Table, move: Move) -> None:
        side = table.sides[self.seat]
        card = put_in_play(table, side, move)
        hooks = table._hooks
        if hooks.event:  # Listeners must hear of the card before it acts.
            table.then(Act(self.seat), FinishTurn(self.seat))
            return
        play = None
        if card.actions or hooks.alter_actions:
            play = play_of(table, side)
            if not hooks.alter_actions and (lone := table.ruleset._lone_abilities.get(card)):
                resolve(play, lone)
            else:
                act(play)
        if table._queue is not None:
            table._then(_finish_later(self.seat))
        else:
            _finish_turn(table, side, play)


class FinishTurn(Step):
    """The rest of a turn whose actions had to wait."""

    kind = "finish-turn"
    seat: int

    def run(self, table: Table) -> None:
        _finish_turn(table, table.sides[self.seat])


_finish_later = shared(FinishTurn)


def _finish_turn(table: Table, side: Side, play: Play | None = None) -> None:
    hooks = table._hooks
    if side.opponent is not None and (batting := table.sides[side.opponent]).threats:
        settle_threats(table, batting)
    place_threats(table, side, play)
    if hooks.after_turn or hooks.event or table._remembers_turn or table._queue is not None:
        table._then(END_TURN)  # Otherwise it would have nothing to do.


class EndTurn(Step):
    """The end of a turn, a Save or an extra inning."""

    kind = "end-turn"

    def run(self, table: Table) -> None:
        for hook in table._hooks.after_turn:
            hook(table)
        if table._remembers_turn:
            table._expire(Lifetime.TURN)


END_TURN = EndTurn()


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
    _has_fixed_labels = True

    def moves(self, table: Table) -> Sequence[Move]:
        side = table.sides[self.seat]
        moves = [_SAVE_ON_DECK] if side.on_deck else []
        return [*moves, _SAVE_LINEUP, PASS] if can_draw(side) else [*moves, PASS]

    def label(self, table: Table, move: Move) -> str:
        return "Decline the Save" if move == PASS else f"Save from {_SOURCES[move.args[0]]}"

    def choose(self, table: Table, move: Move) -> None:
        if move == PASS:
            table._news.append(Passed(self.seat, "declines the Save", "save"))
            return
        side = table.sides[self.seat]
        side.save_card = card = _take_substitute(table, side, move.args[0])
        side._clear_batter()
        table._news.append(SaveShown(self.seat, card))
        table._then(_act(self.seat))
        table._then(_discard_save_card(self.seat))


class DiscardSaveCard(Step):
    """The Save card goes to the Dugout."""

    kind = "discard-save-card"
    seat: int

    def run(self, table: Table) -> None:
        side = table.sides[self.seat]
        if side.save_card:
            side.dugout.append(side.save_card)
            side.save_card = None


_act = shared(Act)
_discard_save_card = shared(DiscardSaveCard)
