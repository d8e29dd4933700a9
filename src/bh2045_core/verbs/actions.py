"""Resolving a card's Immediate Actions (3.5, 6.11, 6.12)."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from bh2045_core.engine.keywords import Ability, action_failed, action_used
from bh2045_core.engine.play import Play
from bh2045_core.engine.steps import Decision, Step
from bh2045_core.engine.table import Table
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import Action
from bh2045_core.verbs.defense import NO_HIT
from bh2045_core.words import capitalized

Numbered: TypeAlias = tuple[tuple[int, Action], ...]
"""Actions, each with its place on the card."""

_NO_SIDE = Reason("none of its sides can be used", "no-side")
_NOT_DEFENSIVE = Reason("only defensive actions work in a Save", "not-defensive")


def _unmet(play: Play, ability: Ability) -> Reason | None:
    """Give the reason why an action cannot work now, making no Check."""
    if ability.sides:
        return None if _usable_sides(play, ability) else _NO_SIDE
    play.ability = ability
    if play.side.save_card and not ability.keyword.defensive:
        return _NOT_DEFENSIVE
    for condition, reason in ability.conditions:
        if not condition.test(play):
            return reason
    return None


def _usable_sides(play: Play, choice: Ability) -> tuple[int, ...]:
    return tuple([n for n, side in enumerate(choice.sides, 1) if not _unmet(play, side)])


def _offer_sides(play: Play, choice: Ability) -> None:
    if usable := _usable_sides(play, choice):
        play.table.then(ChooseSide(play.seat, choice.action, usable))
    else:
        for side in choice.sides:
            _resolve(play, side)  # Each fails, and says why.


def _failed_check(play: Play, ability: Ability) -> Reason | None:
    for check, reason in ability.checks:
        if ability.keyword.glove and not play.opponent.threatens_hit:
            return NO_HIT  # No Check is made for a Glove that has nothing to take.
        if not check.test(play):
            return reason
    return None


def perform(play: Play, action: Action | str) -> None:
    """Resolve an action as this card's own, if its conditions hold now.

    A rider is attached to the card, and takes hold when its threats are placed.
    """
    outer = play.ability
    _resolve(play, play.table.ruleset.abilities[action])
    play.ability = outer


def _resolve(play: Play, ability: Ability) -> None:
    if ability.sides:
        _offer_sides(play, ability)
        return
    side, table, play.ability = play.side, play.table, ability
    card, keyword = play.card, ability.keyword
    if reason := _unmet(play, ability) or _failed_check(play, ability):
        # Not `play.fail`, which would take back an earlier use of the same keyword.
        table.emit(action_failed(side.seat, card, ability, reason, reason.code))
        return
    table.emit(action_used(side.seat, card, ability))
    effect = keyword.effect
    if keyword.timing == "rider":
        side.riders += (ability.action,)
        effect = effect if side.has_placed else None
    if effect and isinstance(effect(play, *ability.args), Step):
        raise TypeError("an effect must queue its step with play.table.then, not return it")


class Act(Step):
    """A side's card starts on its actions."""

    kind = "act"
    seat: int

    def run(self, table: Table) -> None:
        play = Play(table, self.seat)
        if play.side.idle:
            return
        card = play.card
        for hook in table.ruleset.hooks.before_actions:
            hook(play)
            if play.side.card is not card:
                return  # The card has gone, and its actions with it.
        if len(actions := play.actions) == 1:
            table.then(_only_action(self.seat, card, actions[0]))
        elif actions:
            table.then(_next_action(self.seat, card, _numbered(table, actions)))


def _numbered(table: Table, actions: tuple[Action, ...]) -> Numbered:
    """Number the actions by place, and leave out those that wait for the threats or a trigger."""
    abilities, numbered = table.ruleset.abilities, enumerate(actions, 1)
    return tuple([each for each in numbered if abilities[each[1]].keyword.timing == "action"])


class OnlyAction(Step):
    """Resolves the action of a card that has no other, and so no order to choose."""

    kind = "only-action"
    seat: int
    card: Card
    action: Action

    def run(self, table: Table) -> None:
        play, ability = Play(table, self.seat), table.ruleset.abilities[self.action]
        if play.side.card is self.card and ability.keyword.timing == "action":
            _resolve(play, ability)


class NextAction(Step):
    """Picks out which of a card's remaining actions goes next."""

    kind = "next-action"
    seat: int
    card: Card
    waiting: Numbered

    def run(self, table: Table) -> None:
        play = Play(table, self.seat)
        if play.side.card is not self.card:
            return  # The card has gone, and its actions with it.
        abilities = table.ruleset.abilities
        ready = tuple([n for n, action in self.waiting if not _unmet(play, abilities[action])])
        if ready:
            table.then(_choose_action(self.seat, self.card, self.waiting, ready))
        else:
            for _, action in self.waiting:
                perform(play, action)  # Each fails, and says why.


@cache
def _action_moves(places: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple([Move("action", (str(place),)) for place in places])


class ChooseAction(Decision):
    """Which action goes next."""

    kind = "action"
    prompt = "Choose which action to resolve next."
    skip_if_forced = True

    card: Card
    waiting: Numbered
    ready: tuple[int, ...]

    def moves(self, table: Table) -> Sequence[Move]:
        return _action_moves(self.ready)

    def action_resolved_by(self, table: Table, move: Move) -> Action:
        return dict(self.waiting)[int(move.args[0])]

    def label(self, table: Table, move: Move) -> str:
        return capitalized(table.ruleset.abilities[self.action_resolved_by(table, move)].text)

    def choose(self, table: Table, move: Move) -> None:
        waiting = dict(self.waiting)
        perform(Play(table, self.seat), waiting.pop(int(move.args[0])))
        if waiting:
            table.then(_next_action(self.seat, self.card, tuple(waiting.items())))


_only_action = cached(OnlyAction)
_next_action = cached(NextAction)
_choose_action = cached(ChooseAction)


class ChooseSide(Decision):
    """Which side of a choice on a card is used (6.13)."""

    kind = "choice"
    prompt = "Choose what your card does."
    skip_if_forced = True

    action: Action
    usable: tuple[int, ...]

    def moves(self, table: Table) -> Sequence[Move]:
        return _action_moves(self.usable)

    def _side(self, table: Table, move: Move) -> Ability:
        return table.ruleset.abilities[self.action].sides[int(move.args[0]) - 1]

    def action_resolved_by(self, table: Table, move: Move) -> Action:
        return self._side(table, move).action

    def label(self, table: Table, move: Move) -> str:
        return table.ruleset.abilities.card_text(
            (self.action_resolved_by(table, move),)
        ).removesuffix(".")

    def choose(self, table: Table, move: Move) -> None:
        if table.sides[self.seat].card:
            _resolve(Play(table, self.seat), self._side(table, move))
