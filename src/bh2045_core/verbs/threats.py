"""Placing and settling threats (3.2, steps 3 and 4)."""

from collections.abc import Iterable

from bh2045_core.engine.play import Play
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events.cached import ThreatsPlaced
from bh2045_core.pieces.terms import Hit
from bh2045_core.verbs.actions import perform
from bh2045_core.verbs.offense import batter_speed, set_threats, settle_threats


def place_threats(play: Play) -> None:
    """A side's card threatens its own hit boxes, then its riders', then those that it gains."""
    table, side = play.table, play.side
    if side.has_placed:
        return  # The card has left play, and the one under it has had its turn.
    abilities, card = table.ruleset.abilities, side.in_play[-1]
    for action in () if side.idle else play.actions:
        if abilities[action].keyword.timing == "rider":
            perform(play, action)
    side.threats, side.has_placed = card.hits, True
    side.threat_speed = batter_speed(play)
    if card.hits:
        table.emit(ThreatsPlaced(side.seat, card.hits, side.threat_speed, card))
    for rider in side.riders:
        if effect := abilities[rider].keyword.effect:
            effect(Play(table, side.seat, rider), *abilities[rider].args)
    for hook in table.ruleset.hooks.gained_hits:
        play.gained = ()
        if gained := hook(play):
            gain_hits(play, gained)
    for hook in table.ruleset.hooks.threats_placed:
        hook(play)


def gain_hits(play: Play, gained: Iterable[Hit]) -> None:
    """Threaten one plugin's answer to `bh_gained_hits`."""
    hits = (gained,) if isinstance(gained, str) else tuple(gained)
    play.gained += hits
    threaten(play, *hits)


def settle_gains(play: Play, wanted: list[Hit]) -> None:
    """If a wrapper has changed the plugins' answers, put its own in their place."""
    if tuple(wanted) != play.gained:
        own = play.side.threats[: len(play.side.threats) - len(play.gained)]
        set_threats(play.table, play.side, (*own, *wanted))


def threaten(play: Play, *hits: Hit) -> None:
    """Add hits at the right end of your threats. It is for riders, which act as threats go down."""
    if not play.side.has_placed:
        raise ValueError("the card has not placed its threats yet: use timing='rider'")
    set_threats(play.table, play.side, (*play.side.threats, *hits))


class PlaceThreats(Step):
    """A side's card places its threats."""

    kind = "place-threats"
    seat: int

    def run(self, table: Table) -> None:
        place_threats(Play(table, self.seat))


class SettleThreats(Step):
    """A side's remaining threats become hits."""

    kind = "settle-threats"
    seat: int

    def run(self, table: Table) -> None:
        settle_threats(table, table.sides[self.seat])
