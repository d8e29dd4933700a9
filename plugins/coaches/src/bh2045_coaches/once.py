"""The abilities that are used once, before playing a card (15.3 to 15.8)."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import bh2045_core as bh
from bh2045_coaches.staff import OnDuty, for_ability, on_duty, use_up
from bh2045_core import effects

USE_COACH = bh.Move("use-coach")
STEAL_DISTANCE = 2


def can_brawl(play: bh.Play, _: OnDuty) -> bool:
    return bool(play.opponent.card and play.table.market.deck and not play.table.extra_inning)


def brawl(play: bh.Play) -> None:
    if card := effects.take_free_agent(play.table):
        effects.replace_card(bh.Play(play.table, play.opponent.seat), card, acts=False)


def can_use_bullpen(play: bh.Play, duty: OnDuty) -> bool:
    return play.opponent.threatens_hit and duty.favours(play.opponent.card)


def free_runners(side: bh.Side) -> list[int]:
    """List the bases of the runners who have room to move."""
    ahead = (*side.bases[1:], None)
    return [base for base in (1, 2, 3) if side.bases[base - 1] and not ahead[base - 1]]


class Steal(bh.Decision):
    kind = "steal"
    prompt = "Choose a runner to move two bases."
    skip_if_forced = True

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [bh.Move("steal", (str(base),)) for base in free_runners(table.sides[self.seat])]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        return f"Steal with the runner on base {move.args[0]}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        effects.move_runners(bh.Play(table, self.seat), [int(move.args[0])], STEAL_DISTANCE)


class Once(NamedTuple):
    would_do_something: Callable[[bh.Play, OnDuty], object]
    use: Callable[[bh.Play], None]


ABILITIES = {
    "brawl": Once(can_brawl, brawl),
    "bullpen": Once(can_use_bullpen, effects.cancel_threats),
    "double-steal": Once(
        lambda play, _: free_runners(play.side), lambda play: play.table.then(Steal(play.seat))
    ),
    "steal-signs": Once(lambda play, _: play.opponent.hand, effects.look_at_hand),
    "triple-play": Once(
        lambda play, _: any(play.opponent.bases),
        lambda play: effects.remove_runners(play, 3, optional=True),
    ),
}


def usable(table: bh.Table, seat: int) -> OnDuty | None:
    """Return the seat's coach, if using it now would do something."""
    duty = table.recall(OnDuty, seat)
    if duty is None or duty.ability not in ABILITIES:
        return None
    return duty if ABILITIES[duty.ability].would_do_something(bh.Play(table, seat), duty) else None


def coach_of(table: bh.Table, seat: int) -> bh.SpecialCard:
    coach = on_duty(table, seat)
    assert coach is not None
    return coach


@lru_cache
def offer(coach: bh.SpecialCard, seat: int) -> bh.ExtraMove:
    return bh.ExtraMove(USE_COACH, f"Use {coach}. {coach.text}", UseCoach(seat))


class UseCoach(bh.Step):
    kind = "coach-ability"
    seat: int

    def run(self, table: bh.Table) -> None:
        coach = coach_of(table, self.seat)
        use_up(table, self.seat)
        ABILITIES[coach.action.keyword].use(bh.Play(table, self.seat))


class OfferCoach(bh.Decision):
    kind = "use-coach"
    prompt = "Use your coach before this extra inning?"
    skip_if_forced = True

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [USE_COACH, bh.PASS] if usable(table, self.seat) else [bh.PASS]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        return (
            offer(coach_of(table, self.seat), self.seat).label if move == USE_COACH else "Not now"
        )

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        if move == USE_COACH:
            table.then(UseCoach(self.seat))
        elif usable(table, self.seat):
            table.emit(bh.events.Passed(self.seat, "holds its coach back", "use-coach"))


offer_coach = lru_cache(OfferCoach)


@for_ability(*ABILITIES)
def bh_extra_moves(table: bh.Table, decision: bh.Decision) -> list[bh.ExtraMove] | None:
    if decision.kind == "turn" and (duty := usable(table, seat := decision.seat)):
        return [offer(duty.card, seat)]
    return None


@for_ability(*ABILITIES)
def bh_before_extra_inning(table: bh.Table) -> None:
    table.then(*map(offer_coach, reversed(table.seats)))  # Home is first.
