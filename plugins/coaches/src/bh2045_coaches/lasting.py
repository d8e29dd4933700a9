"""The abilities that last for a mini-game, or wait for its Buy Round (15.9 to 15.14)."""

import bh2045_core as bh
from bh2045_coaches.staff import ability, report_use
from bh2045_core import effects

SCOUTED_CARDS = 3
FAN_REVENUE = 5
GLOVE = bh.Action("glove")


def has(table: bh.Table, seat: int, keyword: str) -> bool:
    action = ability(table, seat)
    return action is not None and action.keyword == keyword


def helps_card(play: bh.Play, keyword: str) -> bool:
    """Whether the seat's coach has this ability, for the type of the card being played."""
    action = ability(play.table, play.seat)
    return action is not None and action.keyword == keyword and action.args[0] == play.card.type


def bh_batter_speed(play: bh.Play) -> bh.Speed | None:
    return bh.Speed.FAST if helps_card(play, "base-running") else None


def bh_pinch_hitters(table: bh.Table, seat: int) -> list[bh.Card] | None:
    return table.sides[seat].hand if has(table, seat, "bench") else None


@bh.hookimpl(tryfirst=True)  # A coach's box stands before all others that are gained (8.6).
def bh_gained_hits(play: bh.Play) -> list[bh.Hit] | None:
    return [bh.Hit.SINGLE] if helps_card(play, "batting") else None


def bh_granted_actions(play: bh.Play) -> list[bh.Action] | None:
    gains_glove = has(play.table, play.seat, "defense") and play.card.type == bh.CardType.ROBOT
    return [GLOVE] if gains_glove else None


def bh_before_buying(table: bh.Table, seat: int) -> None:
    if has(table, seat, "scout"):
        report_use(table, seat)
        effects.reserve_free_agents(table, SCOUTED_CARDS)
    elif has(table, seat, "fan-favorite"):
        report_use(table, seat)
        effects.add_revenue(table, seat, FAN_REVENUE, "its fans")


def bh_after_buying(table: bh.Table, seat: int) -> None:
    if has(table, seat, "scout"):
        effects.shuffle_free_agents(table)
