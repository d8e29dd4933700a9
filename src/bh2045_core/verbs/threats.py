"""Placing and settling threats (3.2, steps 3 and 4)."""

from collections.abc import Iterable

from bh2045_core.extending.steps import Step
from bh2045_core.pieces.terms import Hit
from bh2045_core.state.play import Play, play_of
from bh2045_core.state.shared import threats_placed
from bh2045_core.state.side import Side
from bh2045_core.state.table import Table
from bh2045_core.verbs.actions import perform
from bh2045_core.verbs.offense import batter_speed, set_threats, settle_threats


def place_threats(table: Table, side: Side, play: Play | None = None) -> None:
    """A side's card threatens its own hit boxes, then its riders', then those that it gains."""
    if side._has_placed:
        return  # The card has left play, and the one under it has had its turn.
    card = side.in_play[-1]
    if (table._hooks.granted_actions or card in table.ruleset._cards_with_riders) and not side.idle:
        play = play or play_of(table, side)
        play._ability = None
        _attach_riders(play)
    side.threats = card.hits
    side.threat_speed = card.speed
    side._has_placed = True
    if table._hooks.batter_speed:
        play = play or play_of(table, side)
        play._ability = None
        side.threat_speed = batter_speed(play)
    if card.hits:
        table._news.append(threats_placed(side.seat, card, side.threat_speed))
    if side.riders or table._hooks.alter_threats:
        play = play or play_of(table, side)
        play._ability = None
        if side.riders or table._hooks.gained_hits:
            _add_threats(play)
        for hook in table._hooks.threats_placed:
            hook(play)


def _attach_riders(play: Play) -> None:
    for action in play.actions:
        if play.table.ruleset._abilities[action].keyword.timing == "rider":
            perform(play, action)


def _add_threats(play: Play) -> None:
    for rider in play.side.riders:
        play._ability = ability = play.table.ruleset._abilities[rider]
        if ability.keyword.effect:
            ability.keyword.effect(play, *ability.args)
        play._ability = None
    for hook in play.table._hooks.gained_hits:
        play._gained = ()
        if gained := hook(play):
            gain_hits(play, gained)


def gain_hits(play: Play, gained: Iterable[Hit]) -> None:
    """Threaten one plugin's answer to `bh_gained_hits`."""
    hits = (gained,) if isinstance(gained, str) else tuple(gained)
    play._gained += hits
    threaten(play, *hits)


def settle_gains(play: Play, wanted: list[Hit]) -> None:
    """If a wrapper has changed the plugins' answers, put its own in their place."""
    if tuple(wanted) != play._gained:
        own = play.side.threats[: len(play.side.threats) - len(play._gained)]
        set_threats(play.table, play.side, (*own, *wanted))


def threaten(play: Play, *hits: Hit) -> None:
    """Add hits at the right end of your threats. It is for riders, which act as threats go down."""
    if not play.side._has_placed:
        raise ValueError("the card has not placed its threats yet: use timing='rider'")
    set_threats(play.table, play.side, (*play.side.threats, *hits))


class PlaceThreats(Step):
    """A side's card places its threats."""

    kind = "place-threats"
    seat: int

    def run(self, table: Table) -> None:
        place_threats(table, table.sides[self.seat])


class SettleThreats(Step):
    """A side's remaining threats become hits."""

    kind = "settle-threats"
    seat: int

    def run(self, table: Table) -> None:
        settle_threats(table, table.sides[self.seat])
