"""What each card has done in a mini-game or a match, counted from the events."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import attrs

from bh2045_core import events
from bh2045_core.engine.seats import whole_number
from bh2045_core.events.base import Event
from bh2045_core.exceptions import SetupError
from bh2045_core.pieces.bases import Bases, occupied
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Hit
from bh2045_core.views.display.scores import COUNTS, BoxScore, CardScore, SideScore
from bh2045_core.words import counted, quote

_COLUMNS = {
    Hit.SINGLE: ("hits",),
    Hit.DOUBLE: ("hits", "doubles"),
    Hit.TRIPLE: ("hits", "triples"),
    Hit.HOME_RUN: ("hits", "home_runs"),
    Hit.WALK: ("walks",),
}


def box_score(events: Iterable[Event], mini_game: int | None = None) -> BoxScore:
    """Count what each card has done so far. It uses public events alone, so all observers agree.

    Args:
        events: A match's events from its start, such as `game.events(None)`.
        mini_game: The number of one mini-game, counting from 1. The default is the whole match.

    Raises:
        SetupError: No such mini-game has started.
    """
    scorer = _Scorer(None if mini_game is None else whole_number(mini_game) or 0)
    for event in events:
        scorer.hear(event)
    if mini_game is not None and not scorer.sides:
        started = counted(scorer.number, "mini-game")
        raise SetupError(f"there is no mini-game {quote(mini_game)}: the events hold {started}")
    seats = sorted(scorer.sides) if mini_game is None else scorer.sides
    names = scorer.names
    return BoxScore(tuple(scorer.sides[s].score(s, names.get(s, f"seat {s}")) for s in seats))


@attrs.define
class _Sheet:
    """One side's counts, and how it stands in the current mini-game."""

    lines: defaultdict[Card | None, Counter[str]] = attrs.Factory(lambda: defaultdict(Counter))
    runs_by_turn: list[int] = attrs.Factory(list)
    turn: int = 0
    card: Card | None = None
    runners: dict[int, Card | None] = attrs.Factory(dict)  # Whose batter stands on each base.

    def start(self) -> None:
        self.turn, self.card, self.runners = 0, None, {}

    def play(self, card: Card, *, turns: int) -> None:
        self.card = card
        self.turn += turns
        self.lines[card]["played"] += 1
        self.add_runs(0)

    def add_runs(self, runs: int) -> None:
        turn = max(self.turn, 1)
        self.runs_by_turn += [0] * (turn - len(self.runs_by_turn))
        self.runs_by_turn[turn - 1] += runs

    def bat(self, event: events.Batted) -> None:
        card = event.card or self.card  # The events of an older save name no card.
        self.lines[card].update(_COLUMNS[event.hit])
        self.lines[card]["runs_batted_in"] += event.runs
        self.runners[0] = card
        self.advance(event.bases, event.runs)

    def advance(self, bases: Bases, runs: int) -> None:
        """Nobody passes, so the runners keep their order. A scenario's first ones have no card."""
        standing, cards = occupied(bases), [card for _, card in sorted(self.runners.items())]
        cards += [None] * (len(standing) + runs - len(cards))
        self.runners = dict(zip(standing, cards, strict=False))
        for card in cards[len(standing) :][:runs]:
            self.lines[card]["runs"] += 1
        self.add_runs(runs)

    def score(self, seat: int, name: str) -> SideScore:
        cards = [CardScore(c, *[n[each] for each in COUNTS]) for c, n in self.lines.items() if c]
        hits = sum(line["hits"] for line in self.lines.values())
        by_turn = tuple(self.runs_by_turn)
        return SideScore(seat, name, sum(by_turn), hits, by_turn, tuple(cards))


class _Scorer:
    def __init__(self, wanted: int | None) -> None:
        self.names: dict[int, str] = {}
        self.sides: defaultdict[int, _Sheet] = defaultdict(_Sheet)
        self.number = 0
        self._wanted = wanted
        self._acting: int | None = None  # The seat whose player card is resolving its actions.

    def hear(self, event: Event) -> None:
        if isinstance(event, events.TeamSeated):
            self.names[event.seat] = event.team
        elif isinstance(event, events.MiniGameStarted):
            self.number = event.number
        elif isinstance(event, events.CardPlayed | events.SaveShown):
            self.number = self.number or 1  # A scenario starts in mid-game.
        if self._wanted is None or self._wanted == self.number > 0:
            self._follow_action(event)
            self._count(event)

    def _follow_action(self, event: Event) -> None:
        match event:
            case events.ActionUsed(seat, card_id):
                card = self.sides[seat].card
                # A special card may step in while a player card acts, or act between two.
                is_card = self._acting == seat or (card is not None and card.id == card_id)
                self._acting = seat if is_card else None
            case events.CardPlayed() | events.SaveShown() | events.ExtraInningStarted():
                self._acting = None

    def _count(self, event: Event) -> None:
        match event:
            case events.TeamSeated(seat):
                self.sides[seat].start()
            case events.MiniGameStarted(seats=seats):
                for seat in seats:
                    self.sides[seat].start()
            case events.CardPlayed(seat, card):
                self.sides[seat].play(card, turns=1)
            case events.SaveShown(seat, card) | events.CardBroughtIn(seat, card):
                self.sides[seat].play(card, turns=0)
            case events.Batted(seat):
                self.sides[seat].bat(event)
            case events.RunnersMoved(seat, bases, runs):
                self.sides[seat].advance(bases, runs)
            case events.RunsAwarded(seat, runs):
                self.sides[seat].add_runs(runs)
            case events.RunnerPlaced(seat, base):
                self.sides[seat].runners.setdefault(base, None)
            case events.RunnerRemoved(seat, base):
                self.sides[seat].runners.pop(base, None)
                self._credit_defence(seat, "runners_removed", 1)
            case events.ThreatsChanged(seat, before, after):
                self._credit_defence(seat, "hits_stopped", max(_hits(before) - _hits(after), 0))

    def _credit_defence(self, batting: int, column: str, count: int) -> None:
        if self._acting is not None and self._acting != batting:
            fielding = self.sides[self._acting]
            fielding.lines[fielding.card][column] += count


def _hits(threats: tuple[Hit, ...]) -> int:
    return len(threats) - threats.count(Hit.WALK)
