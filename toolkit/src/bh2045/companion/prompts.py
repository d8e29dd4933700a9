"""What the companion asks, and how far it has come."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import bh2045_core as bh
from bh2045.companion.cards import AnyCard, facts, how_it_plays
from bh2045.companion.story import Story


class Progress(NamedTuple):
    """A story, and how much of it is known to be true.

    Attributes:
        story: The match, guesses included.
        seat: Whose hand is entered, or `None` for an umpire.
        agreed: How many of the events that this seat sees are the real ones.
        doubts: The guesses that bear on the next event, once they have been looked for.
        named: The cards that have been entered for that event, or for the coming move.
    """

    story: Story
    seat: int | None
    agreed: int = 0
    doubts: tuple[int, ...] | None = None
    named: tuple[str, ...] = ()

    @property
    def ruleset(self) -> bh.Ruleset:
        return self.story.game.table.ruleset

    def events(self, story: Story | None = None) -> tuple[bh.Event, ...]:
        return (story or self.story).game.events(self.seat)

    def allows(self, story: Story) -> bool:
        """Whether another story tells the same of all that is agreed."""
        return self.events(story)[: self.agreed] == self.events()[: self.agreed]


class Choice(NamedTuple):
    """One answer: a move, or any of some cards that play alike.

    A `rival` is the entry of one of those cards that only later play can rule out.
    """

    entry: str
    label: str
    detail: str = ""
    cards: tuple[AnyCard, ...] = ()
    rival: str = ""

    @property
    def text(self) -> str:
        """All that it can be found by."""
        return " ".join([self.label, self.detail, *(card.id for card in self.cards)])


class Prompt(NamedTuple):
    """A question for the person at the table.

    Attributes:
        text: The question.
        choices: The answers that are possible.
        answer: Takes an entry, and goes on, unless no story fits it.
        mover: The seat whose decision it is, if it is one.
    """

    text: str
    choices: list[Choice]
    answer: Callable[[str], Progress | None]
    mover: int | None = None


def card_choices(progress: Progress, ids: Iterable[str]) -> list[Choice]:
    """Make one choice of the cards that play alike.

    The one from the oldest shuffle stands for them. It is surely held, so nothing is ruled out.
    """
    deals = [line.cards for _, line in progress.story.guesses() if line.seat == bh.DEALER]
    age = {card: number for number, cards in enumerate(deals) for card in cards}
    groups: dict[object, list[AnyCard]] = {}
    for card_id in sorted(set(ids), key=lambda card: (age.get(card, -1), card)):
        groups.setdefault(how_it_plays(card := card_of(progress.ruleset, card_id)), []).append(card)
    choices = [
        Choice(
            cards[0].id, " or ".join(sorted({c.name for c in cards})), facts(cards[0]), (*cards,)
        )
        for cards in groups.values()
    ]
    return sorted(choices, key=lambda choice: (choice.label, choice.detail))


def card_of(ruleset: bh.Ruleset, card_id: str) -> AnyCard:
    return ruleset.special_cards.get(card_id) or ruleset.cards[card_id]
