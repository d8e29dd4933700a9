"""The fifteen coaches, and what is known of each seat's."""

from pathlib import Path

import bh2045_core as bh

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


class OnDuty(bh.Memory):
    """The coach whom a seat has announced for this mini-game."""

    kind = "coach"
    lifetime = bh.Lifetime.MINI_GAME
    public = True
    coach: str
    spent: bool = False

    def __str__(self) -> str:
        coach = COACHES[self.coach]
        return f"Coach: {coach}. {'Already used.' if self.spent else coach.text}"


class Announced(bh.Memory):
    """All the coaches whom a seat has announced in the match."""

    kind = "coaches-announced"
    public = True
    coaches: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"Coaches announced: {names(self.coaches)}"


def names(coaches: tuple[str, ...]) -> str:
    return ", ".join(str(COACHES[coach]) for coach in coaches)


def announced(table: bh.Table, seat: int) -> tuple[str, ...]:
    return (table.recall(Announced, seat) or Announced()).coaches


def ability(table: bh.Table, seat: int) -> bh.Action | None:
    """Return the ability of the seat's coach, unless it has none or has used it up."""
    duty = table.recall(OnDuty, seat)
    return COACHES[duty.coach].action if duty and not duty.spent else None


def report_use(table: bh.Table, seat: int) -> None:
    if duty := table.recall(OnDuty, seat):
        coach = COACHES[duty.coach]
        table.emit(bh.events.ActionUsed(seat, coach.id, coach.name, coach.action.keyword))
