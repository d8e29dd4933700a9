"""Equal values as one object, for the events and steps that the engine makes over and over.

It is quicker than building them, and lets a history cost one pointer an event. Since `"1B"` equals
`Hit.SINGLE`, a shared constructor is given only what the engine has normalised. Plugins use the
classes themselves, which share nothing.
"""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any, ParamSpec, TypeVar

from bh2045_core import events
from bh2045_core.extending.keywords import Ability
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Hit, Speed

P = ParamSpec("P")
V = TypeVar("V")

MOST_OF_A_KIND = 1 << 15


def shared(make: Callable[P, V]) -> Callable[P, V]:
    """Cache a constructor."""
    made = count(1)

    @cache
    def cached(*args: Any, **kwargs: Any) -> V:
        if next(made) % MOST_OF_A_KIND == 0:
            cached.cache_clear()  # Starting afresh now and then is quicker than an LRU's upkeep.
        return make(*args, **kwargs)

    return cached  # type: ignore[return-value]


def _threats_changed(
    seat: int, before: tuple[Hit, ...], after: tuple[Hit, ...]
) -> events.ThreatsChanged:
    return events.ThreatsChanged(seat, tuple(map(Hit, before)), after)


def _title(card: Card, ability: Ability) -> str:
    return card.title if card.title and ability.action in card.actions else ability.keyword.title


@shared
def action_used(seat: int, card: Card, ability: Ability) -> events.ActionUsed:
    told = seat, card.id, card.name, ability.keyword.name
    return events.ActionUsed(*told, _title(card, ability), ability.action)


@shared
def action_failed(
    seat: int, card: Card, ability: Ability, why: str, code: str
) -> events.ActionFailed:
    told = seat, card.id, card.name, ability.keyword.name
    return events.ActionFailed(*told, str(why), _title(card, ability), ability.action, code)


@shared
def threats_placed(seat: int, card: Card, speed: Speed) -> events.ThreatsPlaced:
    return events.ThreatsPlaced(seat, card.hits, speed, card)


Bought = shared(events.Bought)
BuyRowFilled = shared(events.BuyRowFilled)
BuyingStarted = shared(events.BuyingStarted)
CardMoved = shared(events.CardsMoved)  # For one card at a time.
CardPlayed = shared(events.CardPlayed)
Checked = shared(events.Checked)
Demoted = shared(events.Demoted)
DrewOne = shared(events.Drew)  # Longer draws seldom recur.
FreeAgentShown = shared(events.FreeAgentShown)
InPlayCleared = shared(events.InPlayCleared)
KeptOnDeck = shared(events.KeptOnDeck)
LineupShuffled = shared(events.LineupShuffled)
MiniGameEnded = shared(events.MiniGameEnded)
MiniGameStarted = shared(events.MiniGameStarted)
Passed = shared(events.Passed)
PinchHit = shared(events.PinchHit)
PutOnDeck = shared(events.PutOnDeck)
RevenueCounted = shared(events.RevenueCounted)
RunnerRemoved = shared(events.RunnerRemoved)
SaveShown = shared(events.SaveShown)
ThreatsChanged = shared(_threats_changed)
