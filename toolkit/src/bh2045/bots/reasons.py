"""A short sentence on what a move does, from the seat's own samples."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import bh2045_core as bh
from bh2045.bots.endings import ending_for
from bh2045.bots.glance import Glance
from bh2045.bots.playouts import finish_turn, try_move
from bh2045.bots.practice import signs, usual_signs
from bh2045.bots.shopping import for_sale
from bh2045.spelling import counted

_SAMPLES = 6
_ENDINGS = {1: "wins", 0.5: "ties", 0: "loses"}
_PLAIN = {
    ("on-deck", "pass"): "Keeps this hand, with nobody On Deck.",
    ("buy", "pass"): "Buys no more. Unspent revenue is lost.",
    ("buy-order", "buy-first"): "Takes first pick of the Buy Row.",
    ("buy-order", "buy-second"): "Lets the other side pick first, and hopes for new cards.",
    ("keep", "discard"): "Leaves its place in the next hand to another card.",
}


class Reasons:
    """Explains the moves of one decision."""

    def __init__(self, game: bh.Game, glance: Glance) -> None:
        self._game, self._glance, self._side = game, glance, glance.side

    def of(self, move: bh.Move) -> str:
        """Explain a move."""
        glance = self._glance
        if plain := _PLAIN.get((glance.kind, move.verb)):
            return plain
        cards = [*self._side.cards, *for_sale(glance.table)]
        card = next((card for card in cards if card.id in move.args), self._side.on_deck)
        match None if move in glance.extras else glance.kind, move.verb:
            case "on-deck", "on-deck" if card:
                return f"Holds {card.name} back for a pinch hit or a Save, and draws another card."
            case "buy", "buy" if card:
                left = self._side.revenue - glance.table.price(glance.seat, card)
                return f"{self._rated(card)}, and leaves {left} to spend."
            case ("demote" | "release", "demote") | ("keep", "keep") if card:
                return f"{self._rated(card)}."
            case "turn" | "save", _ if "lineup" in move.args:
                return "Gambles on the top card of the Lineup."
            case "commitment", _:
                return "Judged against the cards that the other side may have chosen."
        return self._practised(move) or self._tried(move)

    def _rated(self, card: bh.Card) -> str:
        gap = round(100 * self._glance.roster.points(card))
        rating = f"{counted(abs(gap), 'point')} {'better' if gap > 0 else 'worse'} than"
        return f"{card.name} is {rating if gap else 'as good as'} the team's average card"

    def _practised(self, move: bh.Move) -> str | None:
        glance = self._glance
        if self._side.in_play or not glance.extras or glance.usual:
            return None
        if move == bh.PASS:
            return "Spends nothing now."
        if not (lesson := glance.knowhow.practice.lesson(move)):
            return None
        now = lesson.now((signs if glance.is_playing else usual_signs)(glance.table, glance.seat))
        gains = [
            f"{counted(points, 'point')} {when}"
            for gain, when in ((now, "in its game"), (lesson.later, "in each later one"))
            if (points := round(100 * gain)) > 0
        ]
        return f"In practice games it gained {' and '.join(gains) or 'little or nothing'}."

    @cached_property
    def _samples(self) -> list[bh.Game]:
        return [self._game.sample(self._glance.seat, seed) for seed in range(_SAMPLES)]

    def _tried(self, move: bh.Move) -> str:
        told = Counter(tuple(self._effects(sample, move)) for sample in self._samples)
        [((*firsts, last), _)] = told.most_common(1)
        sentence = f"{', '.join(firsts)} and {last}." if firsts else f"{last}."
        return f"Most often it {sentence}" if len(told) > 1 else sentence[0].upper() + sentence[1:]

    def _effects(self, sample: bh.Game, move: bh.Move) -> list[str]:
        seat, finished = self._glance.seat, self._glance.tactics.finished
        finish_turn(after := try_move(sample, seat, move), finished)
        events = after.events(seat, len(sample.events(seat)))
        effects = [*_on_the_field(events, seat), *_off_the_field(events, seat)]
        if ending := ending_for(after.table, seat, finished):
            is_two_sided = len(sample.table.seats) == 2
            effects.append(
                f"{_ENDINGS.get(ending.share, 'ends') if is_two_sided else 'ends'} the game"
            )
        elif after.table.extra_inning > sample.table.extra_inning:
            effects.append("leads to an extra inning")
        return effects or ["changes nothing on the field at once"]


def _on_the_field(events: tuple[bh.Event, ...], seat: int) -> Iterator[str]:
    counts, threats = Counter[str](), ""
    for event in events:
        match event:
            case bh.events.ThreatsChanged() if event.seat != seat:
                gone = len(event.before) - len(event.after)
                counts["stops" if gone > 0 else "weakens"] += max(gone, 1)
            case bh.events.RunnerRemoved() if event.seat != seat:
                counts["removes"] += 1
            case bh.events.Batted() | bh.events.RunnersMoved() | bh.events.RunsAwarded():
                counts["scores" if event.seat == seat else "gives up"] += event.runs
                counts["advances"] += event.seat == seat
            case bh.events.ThreatsPlaced() if event.seat == seat:
                threats = " ".join(event.threats)
    if counts["weakens"]:
        yield "weakens the threats"
    for verb, noun in (
        ("stops", "threat"),
        ("removes", "runner"),
        ("scores", "run"),
        ("gives up", "run"),
    ):
        if counts[verb]:
            yield f"{verb} {counted(counts[verb], noun)}"
    if counts["advances"] and not counts["scores"]:
        yield "gains bases at once"
    if threats:
        yield f"threatens {threats}"


def _off_the_field(events: tuple[bh.Event, ...], seat: int) -> Iterator[str]:
    for event in events:
        match event:
            case bh.events.Signed() if event.seat == seat:
                yield f"signs {event.card.name}"
            case bh.events.Transferred() if seat in (event.seat, event.opponent):
                yield f"{'gives up' if event.seat == seat else 'brings in'} {event.card.name}"
            case bh.events.RevenueGained() if event.seat == seat and event.amount:
                yield f"{'gains' if event.amount > 0 else 'costs'} {abs(event.amount)} revenue"
