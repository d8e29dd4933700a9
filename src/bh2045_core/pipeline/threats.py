"""Placing and settling threats (3.2, steps 3 and 4)."""

from bh2045_core.events import ThreatsPlaced
from bh2045_core.model.cards import Hit
from bh2045_core.model.play import Play
from bh2045_core.model.steps import Step
from bh2045_core.model.table import Table
from bh2045_core.pipeline.actions import perform
from bh2045_core.pipeline.offense import batter_speed, set_threats, settle_threats


class PlaceThreats(Step):
    """A side's card threatens its own hit boxes, then its riders', then those that it gains."""

    kind = "place-threats"
    seat: int

    def run(self, table: Table) -> None:
        play, hooks = Play(table, self.seat), table.ruleset._hooks
        side = play.side
        if not side.idle:
            for action in play.actions:
                if table.ruleset._abilities[action].keyword.timing == "rider":
                    perform(play, action)
        side.threats = play.card.hits
        side.threat_speed = batter_speed(play)
        side._has_placed = True
        if side.threats:
            table._news.append(ThreatsPlaced(self.seat, side.threats))
        for rider in side.riders:
            play._ability = ability = table.ruleset._abilities[rider]
            if ability.keyword.effect:
                ability.keyword.effect(play, *ability.args)
            play._ability = None
        for hook in hooks.gained_hits:
            if gained := hook(play):
                threaten(play, *gained)
        for hook in hooks.threats_placed:
            hook(play)


def threaten(play: Play, *hits: Hit) -> None:
    """Add hits at the right end of your threats. It is for riders, which act as threats go down."""
    if not play.side._has_placed:
        raise ValueError("the card has not placed its threats yet: use timing='rider'")
    set_threats(play.table, play.side, (*play.side.threats, *map(Hit, hits)))


class SettleThreats(Step):
    """A side's remaining threats become hits."""

    kind = "settle-threats"
    seat: int

    def run(self, table: Table) -> None:
        side = table.sides[self.seat]
        if side.threats:
            settle_threats(table, side)
