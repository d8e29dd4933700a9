"""Everything that can happen in the base game. Plugins add events of their own."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import attrs

from bh2045_core.extending.base_events import Event, SecretEvent, seat_name
from bh2045_core.pieces.bases import BASE_NAMES, Bases, occupied
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.results import Ranking, Result
from bh2045_core.pieces.terms import CardType, Hit, Speed
from bh2045_core.words import counted, listed, titled

__all__ = [
    "ActionFailed",
    "ActionUsed",
    "Announced",
    "Answered",
    "Batted",
    "Bought",
    "BuyRowFilled",
    "BuyingStarted",
    "CardBroughtIn",
    "CardPlayed",
    "CardRemoved",
    "CardsMoved",
    "Checked",
    "DeckShuffled",
    "Demoted",
    "Drew",
    "DrewFaceDown",
    "ExtraInningStarted",
    "FreeAgentBuried",
    "FreeAgentShown",
    "InPlayCleared",
    "KeptOnDeck",
    "LineupShuffled",
    "LookedAtCards",
    "LookedAtHand",
    "LotDrawn",
    "MatchEnded",
    "MiniGameCalled",
    "MiniGameEnded",
    "MiniGameStarted",
    "Passed",
    "PinchHit",
    "PutOnDeck",
    "PutOnDeckFaceDown",
    "Reordered",
    "ReorderedFaceDown",
    "Resigned",
    "RevenueCounted",
    "RevenueGained",
    "RunnerPlaced",
    "RunnerRemoved",
    "RunnersMoved",
    "RunsAwarded",
    "SaveShown",
    "SawCards",
    "SawHand",
    "SeasonRanked",
    "Shown",
    "Signed",
    "TeamSeated",
    "ThreatProtected",
    "ThreatsChanged",
    "ThreatsPlaced",
]

_HIT_VERBS = {
    Hit.SINGLE: "singles",
    Hit.DOUBLE: "doubles",
    Hit.TRIPLE: "triples",
    Hit.HOME_RUN: "hits a home run",
    Hit.WALK: "draws a walk",
}


# The match


class TeamSeated(Event):
    """A seat takes its team at set-up."""

    template = "Seat {number} plays as {team}."
    seat: int
    team: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {"number": self.seat, "team": self.team}


class LotDrawn(Event):
    """Chance puts some seats in order."""

    template = "The lot for {purpose} gives the order {seats}."
    purpose: str
    seats: tuple[int, ...]


class SeasonRanked(Event):
    """The season ends with the seats in this order, best first."""

    template = "The season ends in the order {seats}."
    seats: tuple[int, ...]


class Announced(Event):
    """A line of play-by-play, for a house rule that needs no event type of its own."""

    template = "{text}"
    text: str


class Answered(Event):
    """A seat answers a decision that sets `told`."""

    template = "{seat} chooses: {label}."
    seat: int
    decision: str
    move: Move
    label: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "label": self.label.removesuffix(".")}


class Passed(Event):
    """A seat declines something."""

    template = "{seat} {what}."
    seat: int
    what: str


class Resigned(Event):
    """A seat gives up the match."""

    template = "{seat} resigns."
    seat: int


class MatchEnded(Event):
    """The match is over."""

    template = "{winner} wins the match."
    ranking: Ranking

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {"winner": seat_name(self.ranking[0][0], names)}


# A mini-game


class MiniGameStarted(Event):
    """A mini-game starts. The seats are in order of play."""

    template = "Game {number} ({stage}): {sides}."
    number: int
    stage: str
    seats: tuple[int, ...]

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        sides = [seat_name(seat, names) for seat in self.seats]
        joint = " at " if len(sides) == 2 else ", then "
        return {**super()._words(names), "sides": joint.join(sides)}


class ExtraInningStarted(Event):
    """An extra inning starts."""

    template = "The score is tied: extra inning {number}."
    number: int


class MiniGameCalled(Event):
    """A mini-game is stopped before it has run its course."""

    template = "The game is called: {reason}."
    reason: str


class MiniGameEnded(Event):
    """A mini-game ends, and any runners leave the bases."""

    template = "Final score: {score}.{verdict}"
    result: Result

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        _, seats, runs, winner = self.result
        score = (f"{seat_name(seat, names)} {n}" for seat, n in zip(seats, runs, strict=True))
        verdict = "" if winner is None else f" The game goes to {seat_name(winner, names)}."
        return {"score": ", ".join(score), "verdict": verdict}


# A team's cards


class LineupShuffled(Event):
    """A side shuffles cards into a new Lineup."""

    template = "{seat} shuffles a new Lineup of {size}."
    seat: int
    size: int


class DrewFaceDown(Event):
    """What others see of a draw."""

    template = "{seat} draws {cards}."
    seat: int
    count: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "cards": counted(self.count, "card")}


_drew_face_down = cache(DrewFaceDown)


class Drew(SecretEvent):
    """A side draws cards into its hand."""

    template = "{seat} draws {cards}."
    cards: tuple[Card, ...]

    def masked(self) -> Event:
        return _drew_face_down(self.seat, len(self.cards))


class PutOnDeckFaceDown(Event):
    """What others see of a card going On Deck."""

    template = "{seat} puts a card On Deck."
    seat: int


_put_face_down = cache(PutOnDeckFaceDown)


class PutOnDeck(SecretEvent):
    """A side puts a card On Deck."""

    template = "{seat} puts {card} On Deck."
    card: Card

    def masked(self) -> Event:
        return _put_face_down(self.seat)


class KeptOnDeck(Event):
    """An unused On Deck card goes on top of the Lineup, still face down."""

    template = "{seat} puts its On Deck card on top of its Lineup."
    seat: int


class LookedAtHand(Event):
    """What others see when a seat is shown a hand."""

    template = "{seat} looks at the hand of {opponent}."
    seat: int
    opponent: int


class SawHand(SecretEvent):
    """A seat is shown another's hand."""

    template = "{seat} sees that {opponent} holds {cards}."
    opponent: int
    cards: tuple[Card, ...]

    def masked(self) -> Event:
        return LookedAtHand(self.seat, self.opponent)


def _of_whom(event: Any, names: Sequence[str]) -> dict[str, object]:
    owner = "the Free Agent deck" if event.owner is None else seat_name(event.owner, names)
    count = counted(getattr(event, "count", 0), "face-down card")
    return {**Event._words(event, names), "owner": owner, "count": count}


class LookedAtCards(Event):
    """What others see when a seat looks at face-down cards. The deck has no `owner`."""

    template = "{seat} looks at {count} of {owner}."
    _words = _of_whom
    seat: int
    owner: int | None
    count: int


class SawCards(SecretEvent):
    """A seat looks at face-down cards. The deck has no `owner`."""

    template = "{seat} sees {cards}, of {owner}."
    _words = _of_whom
    owner: int | None
    cards: tuple[Card, ...]

    def masked(self) -> Event:
        return LookedAtCards(self.seat, self.owner, len(self.cards))


class ReorderedFaceDown(Event):
    """What others see when a seat reorders face-down cards. The deck has no `owner`."""

    template = "{seat} reorders {count} of {owner}."
    _words = _of_whom
    seat: int
    owner: int | None
    count: int


class Reordered(SecretEvent):
    """A seat reorders face-down cards, which are listed top first. The deck has no `owner`."""

    template = "{seat} puts cards of {owner} in the order {cards}."
    _words = _of_whom
    owner: int | None
    cards: tuple[Card, ...]

    def masked(self) -> Event:
        return ReorderedFaceDown(self.seat, self.owner, len(self.cards))


class Shown(Event):
    """A rule shows face-down cards on purpose, or tells a fact about them."""

    template = "{text}"
    seat: int
    cards: tuple[Card, ...]
    fact: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {"text": self.fact or f"{seat_name(self.seat, names)} shows {listed(self.cards)}."}


class PinchHit(Event):
    """A card is discarded so that another can be played in its place."""

    template = "{seat} discards {card} to pinch hit from {source}."
    seat: int
    card: Card
    source: str


class CardPlayed(Event):
    """A card goes In Play."""

    template = "{seat} plays {card}."
    seat: int
    card: Card


class SaveShown(Event):
    """A card is shown for the Visitor Save."""

    template = "{seat} goes for the Save with {card}."
    seat: int
    card: Card


class CardRemoved(Event):
    """The top card In Play goes to the box."""

    template = "{seat} loses {card} for good."
    seat: int
    card: Card


class CardBroughtIn(Event):
    """A card fills the place of one that went to the box."""

    template = "{seat} brings in {card}."
    seat: int
    card: Card


class CardsMoved(Event):
    """Some of a side's cards go to another of its piles, in everybody's sight."""

    template = "{seat} moves {cards} to its {pile}."
    seat: int
    cards: tuple[Card, ...]
    pile: str


class InPlayCleared(Event):
    """The In Play cards go to the Dugouts."""

    template = "The cards In Play go to the Dugouts."


# Actions


def _with_title(event: Any, names: Sequence[str]) -> dict[str, object]:
    return {**Event._words(event, names), "title": event.title or titled(event.keyword)}


class ActionUsed(Event):
    """An action's conditions hold, and it starts to resolve. A special card's counts too.

    `keyword` is the stable name, and `title` what is printed, if that is known.
    """

    template = "{card_name} uses {title}."
    _words = _with_title
    seat: int
    card_id: str
    card_name: str
    keyword: str
    title: str = attrs.field(default="", eq=False)


class ActionFailed(Event):
    """An action does nothing, for the reason given."""

    template = "{card_name}'s {title} does nothing: {reason}."
    _words = _with_title
    seat: int
    card_id: str
    card_name: str
    keyword: str
    reason: str
    title: str = attrs.field(default="", eq=False)


class Checked(Event):
    """A Check is made (1.5). There is no card if the deck is empty."""

    template = "A Check for a {wanted} shows {card} and {outcome}."
    wanted: CardType
    card: Card | None
    success: bool

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        card = f"{self.card}, a {self.card.type.title()}," if self.card else "an empty deck"
        outcome = "succeeds" if self.success else "fails"
        return {"wanted": self.wanted.title(), "card": card, "outcome": outcome}


# Threats and runners


class ThreatsPlaced(Event):
    """A card places its threats."""

    template = "{seat} threatens {threats}."
    seat: int
    threats: tuple[Hit, ...]


class ThreatsChanged(Event):
    """A side's standing threats are cancelled, changed or added to."""

    template = "{seat} threatened {before}, and now threatens {after}."
    seat: int
    before: tuple[Hit, ...]
    after: tuple[Hit, ...]


class ThreatProtected(Event):
    """No defence can touch the threat at this place, counting from 1."""

    template = "{seat} has its {hit} protected."
    seat: int
    place: int
    hit: Hit


def _describe_bases(bases: Bases, runs: int) -> str:
    scored = f"{counted(runs, 'run')} in, " if runs else ""
    runners = [BASE_NAMES[base] for base in occupied(bases)]
    return scored + (f"{listed(runners)} occupied" if runners else "bases empty")


class Batted(Event):
    """A hit or walk is settled. `bases` is the position afterwards."""

    template = "{seat} {verb}{when}: {outcome}."
    seat: int
    hit: Hit
    speed: Speed
    immediate: bool
    bases: Bases
    runs: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {
            "seat": seat_name(self.seat, names),
            "verb": _HIT_VERBS[self.hit],
            "when": " at once" if self.immediate else "",
            "outcome": _describe_bases(self.bases, self.runs),
        }


class RunnersMoved(Event):
    """Runners advance without a hit. `bases` is the position afterwards."""

    template = "The runners of {seat} advance: {outcome}."
    seat: int
    bases: Bases
    runs: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "outcome": _describe_bases(self.bases, self.runs)}


class RunsAwarded(Event):
    """A side is given runs that no runner scored."""

    template = "{seat} is awarded {runs}."
    seat: int
    runs: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "runs": counted(self.runs, "run")}


class RunnerRemoved(Event):
    """A runner is put out."""

    template = "{seat} loses its runner on {base}."
    seat: int
    base: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "base": BASE_NAMES[self.base]}


class RunnerPlaced(Event):
    """A runner is put on a base, in place of any who stood there."""

    template = "{seat} now has a runner of {speed} speed on {base}."
    seat: int
    base: int
    speed: Speed

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "base": BASE_NAMES[self.base]}


# Free Agents and the Buy Round


class FreeAgentShown(Event):
    """The top Free Agent is turned up."""

    template = "The top Free Agent is {card}."
    card: Card


class FreeAgentBuried(Event):
    """A Free Agent that all have seen goes under the deck."""

    template = "{card} goes to the bottom of the deck."
    card: Card


class DeckShuffled(Event):
    """The Free Agent deck is shuffled, with any cards that went back into it."""

    template = "The Free Agent deck is shuffled."
    returned: tuple[Card, ...]


class BuyRowFilled(Event):
    """A Free Agent is laid in a Buy Row."""

    template = "{card} joins the Buy Row."
    row: int
    card: Card


class RevenueCounted(Event):
    """A side adds up what its cards earn."""

    template = "{seat} has {revenue} revenue."
    seat: int
    revenue: int


class RevenueGained(Event):
    """A side's revenue changes by something other than its cards."""

    template = "{seat} {change} {source}."
    seat: int
    amount: int
    source: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        change = "gains {} revenue from" if self.amount >= 0 else "loses {} revenue to"
        return {**super()._words(names), "change": change.format(abs(self.amount))}


class BuyingStarted(Event):
    """It is a side's turn to buy."""

    template = "It is the turn of {seat} to buy."
    seat: int


class Bought(Event):
    """A Free Agent is bought, and goes on top of the buyer's Lineup."""

    template = "{seat} buys {card} for {cost}."
    seat: int
    card: Card
    cost: int


class Signed(Event):
    """A card joins a team by a plugin's rule, and goes on top of its Lineup."""

    template = "{seat} signs {card}{paid}."
    seat: int
    card: Card
    price: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "paid": f" for {self.price}" if self.price else ""}


class Demoted(Event):
    """A card goes to the Minors."""

    template = "{seat} sends {card} to its Minors."
    seat: int
    card: Card
