"""The fifteen coaches, and what is known of each seat's.

Events and memories hold coaches by id, and must be told with no ruleset at hand. So each also
carries, as `guests`, the cards of any other plugins' coaches that it names.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import bh2045_core as bh

Hook = TypeVar("Hook", bound=Callable[..., object])

TEXTS = {
    "brawl": "Once: the top Free Agent replaces the opponent's card, with its actions ignored.",
    "double-steal": "Once: one of your runners moves two bases.",
    "triple-play": "Once: remove up to three of the opponent's runners.",
    "bullpen": "Once: cancel all threats, if the opponent's card is a {0}.",
    "steal-signs": "Once: look at the opponent's hand.",
    "base-running": "Your {0} batters are fast.",
    "bench": "All your cards have the Pinch Hit icon.",
    "batting": "Your {0} cards gain a single.",
    "defense": "Your Robots gain a Glove.",
    "scout": "In the Buy Round, you alone may also buy the top three Free Agents.",
    "fan-favorite": "In the Buy Round, gain five revenue.",
}
COACHES = bh.read_special_cards(Path(__file__).with_name("cards.csv"), "coach", TEXTS)
NAMES = {coach: str(card) for coach, card in COACHES.items()}
Guests = tuple[bh.SpecialCard, ...]


def card_of(coach: str, guests: Guests) -> bh.SpecialCard:
    return COACHES.get(coach) or {card.id: card for card in guests}[coach]


def guests_among(table: bh.Table, coaches: Iterable[str]) -> Guests:
    guests: Guests = ()
    for coach in coaches:
        if coach not in COACHES:
            guests += (table.ruleset.special_cards[coach],)
    return guests


class OnDuty(bh.Memory):
    """The coach whom a seat has announced for this mini-game."""

    kind = "coach"
    lifetime = bh.Lifetime.MINI_GAME
    public = True
    coach: str
    ability: str | None  # Its keyword, until it is used up. Hooks test this on every turn.
    guests: Guests = ()

    @property
    def card(self) -> bh.SpecialCard:
        return self.guests[0] if self.guests else COACHES[self.coach]

    def favours(self, card: bh.Card | None) -> bool:
        """Whether the ability names this card's type."""
        return card is not None and self.card.action.args == (card.type,)

    def __str__(self) -> str:
        return f"Coach: {self.card}. {self.card.text if self.ability else 'Already used.'}"


class Announced(bh.Memory):
    """All the coaches whom a seat has announced in the match."""

    kind = "coaches-announced"
    public = True
    coaches: tuple[str, ...]
    guests: Guests = ()

    def __str__(self) -> str:
        return f"Coaches announced: {names(self.coaches, self.guests)}"


def names(coaches: tuple[str, ...], guests: Guests) -> str:
    return ", ".join([NAMES.get(coach) or str(card_of(coach, guests)) for coach in coaches])


def announced(table: bh.Table, seat: int) -> tuple[str, ...]:
    """Return the ids of all the coaches whom a seat has announced in the match."""
    return memory.coaches if (memory := table.recall(Announced, seat)) else ()


def for_ability(*keywords: str) -> Callable[[Hook], Hook]:
    """Let a hook sleep while no coach with one of these abilities is on duty."""
    return bh.asleep_unless(OnDuty, lambda each: each.ability in keywords)


# Matches make the same few of these over and over.
duty = lru_cache(OnDuty)


@lru_cache
def move_for(verb: str, coach: str) -> bh.Move:
    return bh.Move(verb, (coach,))


def put_on_duty(table: bh.Table, seat: int | None, coach: bh.SpecialCard) -> None:
    table.remember(duty(coach.id, coach.action.keyword, guests_among(table, [coach.id])), seat)


def report_use(table: bh.Table, seat: int, coach: bh.SpecialCard) -> None:
    table.emit(used(seat, coach.id, coach.name, coach.action))


@lru_cache
def used(seat: int, coach: str, name: str, action: bh.Action) -> bh.Event:
    return bh.events.ActionUsed(seat, coach, name, action.keyword, action=action)


def on_duty(table: bh.Table, seat: int) -> bh.SpecialCard | None:
    """Return the coach whom a seat has announced for this mini-game, until it is used up."""
    present = table.recall(OnDuty, seat)
    return present.card if present and present.ability else None


def use_up(table: bh.Table, seat: int) -> None:
    """Report that a seat uses its coach, who is then no longer on duty."""
    present = table.recall(OnDuty, seat)
    if present is None or present.ability is None:
        raise ValueError(f"seat {seat} has no coach on duty")
    table.remember(duty(present.coach, None, present.guests), seat)
    report_use(table, seat, present.card)
