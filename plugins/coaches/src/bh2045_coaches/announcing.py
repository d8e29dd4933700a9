"""Announcing a coach before a mini-game (15.2)."""

from functools import cache, lru_cache, partial
from itertools import filterfalse

import bh2045_core as bh
from bh2045_coaches.once import ABILITIES
from bh2045_coaches.packs import Draft
from bh2045_coaches.staff import (
    Announced,
    announced,
    guests_among,
    move_for,
    put_on_duty,
    report_use,
)

EXPERT_GAMES_WITHOUT_COACHES = 2
# These report their own use. Any other ability is in use from its announcement.
USED_LATER = (*ABILITIES, "scout", "fan-favorite")


class CoachAnnounced(bh.Event):
    """A seat announces a coach for this mini-game.

    Attributes:
        seat: Whose coach it is.
        coach: The coach's id.
        name: The coach's name.
    """

    template = "{seat} announces {name} ({coach})."
    seat: int
    coach: str
    name: str


announcement = partial(move_for, "coach")
coach_announced = lru_cache(CoachAnnounced)
passed = lru_cache(bh.events.Passed)


def offer_announcements(table: bh.Table) -> None:
    too_early = table.mode == "expert" and len(table.results) < EXPERT_GAMES_WITHOUT_COACHES
    if table.recall(Draft) and not too_early:
        # Home announces first. Three sides have no Home, and go in order of play.
        table.then(*announcements(table.seats if table.home is None else table.seats[::-1]))


@cache
def announcements(seats: tuple[int, ...]) -> tuple[bh.Step, ...]:
    return tuple(map(Announce, seats))


def waiting(table: bh.Table, seat: int) -> list[str]:
    """List the seat's coaches who have not yet been announced."""
    draft, gone = table.recall(Draft), announced(table, seat)
    return [*filterfalse(gone.__contains__, draft.kept[seat])] if draft else []


class Announce(bh.Decision):
    kind = "coach"
    prompt = "Announce a coach for this mini-game, or pass."
    skip_if_forced = True  # Everybody knows how many coaches a seat has left.

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [*map(announcement, waiting(table, self.seat)), bh.PASS]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        if move == bh.PASS:
            return "Announce no coach"
        coach = table.ruleset.special_cards[move.args[0]]
        return f"Announce {coach}: {coach.text}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        if move == bh.PASS:
            if waiting(table, self.seat):
                table.emit(passed(self.seat, "announces no coach", "coach"))
            return
        coach = table.ruleset.special_cards[move.args[0]]
        so_far = (*announced(table, self.seat), coach.id)
        table.remember(Announced(so_far, guests_among(table, so_far)), self.seat)
        put_on_duty(table, self.seat, coach)
        table.emit(coach_announced(self.seat, coach.id, coach.name))
        if coach.action.keyword not in USED_LATER:
            report_use(table, self.seat, coach)
