"""The point of view from which effects and conditions see the table."""

from __future__ import annotations

from typing import Any

from bh2045_core.engine.keywords import Ability, action_failed
from bh2045_core.engine.mistakes import no_such_seat
from bh2045_core.engine.side import NOBODY, Side
from bh2045_core.engine.table import Table
from bh2045_core.events import ActionUsed
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.reasons import text_and_code
from bh2045_core.pieces.terms import Action


class Play:
    """One side's card at work. Make one with `Play(table, seat)`; do not keep it between steps.

    A step that carries on an action keeps `play.action` in a field, and passes it as the third
    argument, so that other rules still know whose doing it is.

    Attributes:
        table: The whole match.
        seat: Whose play it is.
        side: That seat's side.
        opponent: The side that it faces; an empty one on the first turn of three sides.
    """

    __slots__ = ("ability", "gained", "opponent", "seat", "side", "table")
    gained: tuple[Any, ...]  # Set while the card is gaining hit boxes.

    def __init__(self, table: Table, seat: int, action: Action | None = None) -> None:
        try:
            self.side = side = table.sides[seat]
        except (IndexError, TypeError):
            raise no_such_seat(seat) from None
        if side.seat != seat:  # It counted from the end.
            raise no_such_seat(seat)
        self.table = table
        self.seat = side.seat
        self.opponent = Side(NOBODY, "") if side.opponent is None else table.sides[side.opponent]
        self.ability: Ability | None = table.ruleset.abilities[action] if action else None

    @property
    def card(self) -> Card:
        """The card being played, or shown for a Save."""
        try:
            return self.side.save_card or self.side.in_play[-1]
        except IndexError:
            raise LookupError(f"seat {self.seat} has no card In Play") from None

    @property
    def action(self) -> Action | None:
        """The action that is resolving, or `None` if the effect comes from elsewhere."""
        return self.ability.action if self.ability else None

    @property
    def args(self) -> tuple[Any, ...]:
        """That action's arguments, for a condition that depends on them."""
        return self.ability.args if self.ability else ()

    @property
    def actions(self) -> tuple[Action, ...]:
        """The card's printed actions, and then those granted to it."""
        actions = self.card.actions
        for hook in self.table.ruleset.hooks.granted_actions:
            if granted := hook(self):
                granted = [granted] if isinstance(granted, str | Action) else granted
                actions += tuple([self.table.ruleset.abilities[each].action for each in granted])
        return actions

    @property
    def already_played(self) -> list[Card]:
        """The cards under this one In Play, or the whole stack for a Save card."""
        return self.side.in_play[:] if self.side.save_card else self.side.in_play[:-1]

    def fail(self, reason: str) -> None:
        """Tell the players why the action does nothing, in plain text or as a `Reason`."""
        if self.ability is None:
            return
        card, keyword, agenda = self.card, self.ability.keyword.name, self.table.agenda
        last = agenda.events[-1] if agenda.events else None
        if type(last) is ActionUsed and last.keyword == keyword and last.card_id == card.id:
            agenda.take_back_event()  # It never got started, so one event tells all.
        self.table.emit(action_failed(self.seat, card, self.ability, *text_and_code(reason)))
