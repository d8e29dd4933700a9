"""What each park does to a mini-game (14.2 to 14.12)."""

from functools import lru_cache

import bh2045_core as bh
from bh2045_ballparks.parks import HomePark, park_in_use
from bh2045_core import CardType, Hit, effects, events

SOLD_OUT_REVENUE = 2
SURFACES = ("super-astro-turf", "real-grass")

# What becomes of each kind of hit after a Check for the batter's type; `None` cancels it.
CHANGES: dict[str, dict[Hit, Hit | None]] = {
    "small-park": {Hit.DOUBLE: Hit.HOME_RUN},
    "large-park": {Hit.HOME_RUN: Hit.DOUBLE},
    "high-grass": {Hit.SINGLE: None},
    "windy-park": {Hit.DOUBLE: Hit.TRIPLE, Hit.TRIPLE: Hit.HOME_RUN},
    "robot-chargers-fail": {
        Hit.SINGLE: None,
        Hit.DOUBLE: Hit.SINGLE,
        Hit.TRIPLE: Hit.DOUBLE,
        Hit.HOME_RUN: Hit.TRIPLE,
    },
}


class MoundCheck(bh.Memory):
    """How this turn's one Check for the mound came out."""

    kind = "mound-check"
    lifetime = bh.Lifetime.TURN
    public = True
    success: bool

    def __str__(self) -> str:
        return f"The mound's Check has {'succeeded' if self.success else 'failed'} this turn."


mound_checked = lru_cache(MoundCheck)


def park_check(play: bh.Play, wanted: CardType) -> bool:
    """Make a Check for the park in use, and report the outcome as that park's."""
    park = park_in_use(play.table)
    if park is None:
        raise ValueError("this mini-game has no park")
    success = effects.check(play.table, wanted)
    play.table.emit(outcome(play.seat, park.id, park.name, park.action, success))
    return success


@lru_cache
def outcome(seat: int, park: str, name: str, action: bh.Action, success: bool) -> bh.Event:
    told = seat, park, name, action.keyword
    if success:
        return events.ActionUsed(*told, action=action)
    return events.ActionFailed(*told, "the Check failed", action=action, code="check-failed")


def mound_check(play: bh.Play) -> bool:
    made = play.table.recall(MoundCheck, play.seat)
    if made is None:
        made = mound_checked(park_check(play, CardType.CYBORG))
        play.table.remember(made, play.seat)
    return made.success


@bh.asleep_unless(HomePark, lambda park: park.effect in CHANGES)
def bh_threats_placed(play: bh.Play) -> None:
    park = play.table.recall(HomePark, play.table.home) if play.side.threats else None
    if not park or not (changes := CHANGES.get(park.effect)):
        return
    if changes.keys().isdisjoint(play.side.threats):
        return
    if park.effect == "robot-chargers-fail" and play.card.type != CardType.ROBOT:
        return
    if park_check(play, play.card.type):
        changed = [changes.get(hit, hit) for hit in play.side.threats]
        effects.set_threats(play.table, play.side, changed)


@bh.asleep_unless(HomePark, lambda park: park.effect in SURFACES)
def bh_before_glove(play: bh.Play, glove: bh.Glove) -> None:
    park, batter = play.table.recall(HomePark, play.table.home), play.opponent.card
    if park is None or batter is None or park.effect not in SURFACES:
        return
    threats, protected = enumerate(play.opponent.threats, 1), play.opponent.protected
    hits = [hit for place, hit in threats if hit != Hit.WALK and place not in protected]
    match park.effect:
        case "super-astro-turf" if Hit.SINGLE in hits:
            if park_check(play, batter.type):
                glove.spared += (Hit.SINGLE,)
        case "real-grass" if glove.count == 1 and len(hits) >= 2:
            if park_check(play, CardType.NATURAL):
                glove.count = 2


@bh.asleep_unless(HomePark, lambda park: park.effect == "high-mound")
def bh_before_actions(play: bh.Play) -> None:
    park = play.table.recall(HomePark, play.table.home)
    if not park or park.effect != "high-mound" or play.card.type != CardType.CYBORG:
        return
    if play.opponent.threatens_hit and mound_check(play):
        effects.cancel_threats(play)


@bh.asleep_unless(HomePark, lambda park: park.effect == "low-mound")
def bh_stop_defense(play: bh.Play) -> str | None:
    park = play.table.recall(HomePark, play.table.home)
    if not park or park.effect != "low-mound" or play.card.type != CardType.CYBORG:
        return None
    return bh.Reason("the mound is too low", "low-mound") if mound_check(play) else None


@bh.asleep_unless(HomePark, lambda park: park.effect == "sold-out")
def bh_revenue_counted(table: bh.Table, seat: int) -> None:
    park = table.recall(HomePark, table.home)
    if park and park.effect == "sold-out" and table.results[-1].winner == seat:
        table.emit(outcome(seat, park.card.id, park.card.name, park.card.action, True))
        effects.add_revenue(table, seat, SOLD_OUT_REVENUE, bh.Reason(park.card.name, park.effect))
