"""A turn (3.2, 3.3) and the Visitor Save (3.6)."""

from collections.abc import Callable, Sequence

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.memory import Lifetime
from bh2045_core.engine.play import Play
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.engine.table import Table
from bh2045_core.events.cached import CardPlayed, Passed, PinchHit, SaveShown
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.verbs.actions import Act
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
    return take(table, side, 1, Showing.TOP)[0]


@cached
def _moves_by_card(on_deck: bool, lineup: bool) -> Callable[[str], tuple[Move, ...]]:
    """Return what lists a card's moves, given the places from which a pinch hitter may come."""
    sources = ["on-deck"] * on_deck + ["lineup"] * lineup
    return cached(
        lambda card: (Move("play", (card,)), *(Move("pinch-hit", (card, s)) for s in sources))
    )


_without_icon = _moves_by_card(False, False)


class ChooseCard(Decision):
    """Which card a side puts In Play, by itself or by a pinch hit."""

    def moves(self, table: Table) -> Sequence[Move]:
        side = table.sides[self.seat]
        if not side.hand:
            return (_PLAY_TOP_CARD,)
        granted: list[Card] = []
        for hook in table.ruleset.hooks.pinch_hitters:
            granted += hook(table, self.seat) or ()
        with_icon = _without_icon
        if table.options["pinch_hits"]:
            with_icon = _moves_by_card(side.on_deck is not None, can_draw(side))
        moves: tuple[Move, ...] = ()
        for card in side.hand:
            moves += (with_icon if card.pinch_hit or card in granted else _without_icon)(card.id)
        return moves

    def label(self, table: Table, move: Move) -> str:
        if move == _PLAY_TOP_CARD:
            return "Play the top card of the Lineup"
        card = table.ruleset.cards[move.args[0]]
        if move.verb == "play":
            return f"Play {card}"
        return f"Discard {card} to pinch hit from {_SOURCES[move.args[1]]}"


def put_in_play(table: Table, side: Side, move: Move) -> None:
    args = move.args
    if side.hand:
        card = table.ruleset.cards[args[0]]
        side.hand.remove(card)
    else:
        card = take(table, side, 1, Showing.TURN)[0]
    if len(args) == 2:  # A pinch hit, and its source.
        # The draw comes first, so that a shuffle cannot bring back the discard (3.3).
        discard, card = card, _take_substitute(table, side, args[1])
        side.dugout.append(discard)
        table.emit(PinchHit(side.seat, discard, _SOURCES[args[1]], args[1]))
    side.in_play.append(card)
    side.cards_played += 1
    side.clear_batter()
    table.emit(CardPlayed(side.seat, card))


class Turn(ChooseCard):
    """A turn: play a card, resolve its actions, settle the opponent's threats, place its own."""

    kind = "turn"
    prompt = "Play a card."

    def choose(self, table: Table, move: Move) -> None:
        put_in_play(table, table.sides[self.seat], move)
        table.then(_act(self.seat), _finish_turn(self.seat))


class FinishTurn(Step):
    """The rest of a turn, once its actions have resolved."""

    kind = "finish-turn"
    seat: int

    def run(self, table: Table) -> None:
        play = Play(table, self.seat)
        settle_threats(table, play.opponent)
        place_threats(play)
        table.then(END_TURN)


class EndTurn(Step):
    """The end of a turn, a Save or an extra inning."""

    kind = "end-turn"

    def run(self, table: Table) -> None:
        for hook in table.ruleset.hooks.after_turn:
            hook(table)
        table.memories = table.memories.outliving(Lifetime.TURN)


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

    def moves(self, table: Table) -> Sequence[Move]:
        side = table.sides[self.seat]
        moves = [_SAVE_ON_DECK] if side.on_deck else []
        return [*moves, _SAVE_LINEUP, PASS] if can_draw(side) else [*moves, PASS]

    def label(self, table: Table, move: Move) -> str:
        return "Decline the Save" if move == PASS else f"Save from {_SOURCES[move.args[0]]}"

    def choose(self, table: Table, move: Move) -> None:
        if move == PASS:
            table.emit(Passed(self.seat, "declines the Save", "save"))
            return
        side = table.sides[self.seat]
        side.save_card = card = _take_substitute(table, side, move.args[0])
        side.clear_batter()
        table.emit(SaveShown(self.seat, card))
        table.then(_act(self.seat), _discard_save_card(self.seat))


class DiscardSaveCard(Step):
    """The Save card goes to the Dugout."""

    kind = "discard-save-card"
    seat: int

    def run(self, table: Table) -> None:
        side = table.sides[self.seat]
        if side.save_card:
            side.dugout.append(side.save_card)
            side.save_card = None


_act = cached(Act)
_finish_turn = cached(FinishTurn)
_discard_save_card = cached(DiscardSaveCard)
