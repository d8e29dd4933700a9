"""Resolving a card's Immediate Actions (3.5, 6.11, 6.12)."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from bh2045_core.extending.keywords import Ability
from bh2045_core.extending.steps import Decision, Step
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import Action
from bh2045_core.state.play import Play, play_of
from bh2045_core.state.shared import action_failed, action_used, shared
from bh2045_core.state.slips import STEP_LIMIT, EndlessError
from bh2045_core.state.table import Table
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
    play._ability = ability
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
            resolve(play, side)  # Each fails, and says why.


def _failed_check(play: Play, ability: Ability) -> Reason | None:
    if ability.keyword.glove and not play.opponent.threatens_hit:
        return NO_HIT
    for check, reason in ability.checks:
        if not check.test(play):
            return reason
    return None


def perform(play: Play, action: Action | str) -> None:
    """Resolve an action as this card's own, if its conditions hold now.

    A rider is attached to the card, and takes hold when its threats are placed.
    """
    if len(play.table._news) >= STEP_LIMIT:
        raise EndlessError
    outer = play._ability
    resolve(play, play.table.ruleset._abilities[action])
    play._ability = outer


def resolve(play: Play, ability: Ability) -> None:
    if ability.sides:
        _offer_sides(play, ability)
        return
    side, table, play._ability = play.side, play.table, ability
    reason = _unmet(play, ability) if ability.conditions or side.save_card else None
    if reason is None and ability.checks:
        reason = _failed_check(play, ability)
    card, keyword = side.save_card or side.in_play[-1], ability.keyword
    if reason:  # Not `play.fail`, which would take back an earlier use of the same keyword.
        table._news.append(action_failed(side.seat, card, ability, reason, reason.code))
        return
    table._news.append(action_used(side.seat, card, ability))
    effect = keyword.effect
    if keyword.timing == "rider":
        side.riders += (ability.action,)
        effect = effect if side._has_placed else None
    if effect:
        returned = effect(play, *ability.args) if ability.args else effect(play)
        if returned is not None and isinstance(returned, Step):
            raise TypeError("an effect must queue its step with play.table.then, not return it")


def act(play: Play) -> None:
    """Start on the actions of a side's card."""
    table, side = play.table, play.side
    if side.idle:
        return
    actions = (side.save_card or side.in_play[-1]).actions
    if table._hooks.alter_actions:
        for hook in table._hooks.before_actions:
            hook(play)
        actions = play.actions
    if len(actions) == 1 and table._queue is None:  # The usual case, made quick.
        ability = table.ruleset._abilities.get(actions[0]) or table.ruleset._abilities[actions[0]]
        if ability.keyword.timing == "action":
            resolve(play, ability)
    elif actions:
        table._then(_next_action(side.seat, play.card, _numbered(table, actions)))


def _numbered(table: Table, actions: tuple[Action, ...]) -> Numbered:
    """Number the actions by place, and leave out those that take no part in the choice."""
    abilities, numbered = table.ruleset._abilities, enumerate(actions, 1)
    return tuple([each for each in numbered if abilities[each[1]].keyword.timing == "action"])


class Act(Step):
    """A side's card starts on its actions."""

    kind = "act"
    seat: int

    def run(self, table: Table) -> None:
        act(play_of(table, table.sides[self.seat]))


class NextAction(Step):
    """Picks out which of a card's remaining actions goes next."""

    kind = "next-action"
    seat: int
    card: Card
    waiting: Numbered

    def run(self, table: Table) -> None:
        play = play_of(table, table.sides[self.seat])
        if play.side.card is not self.card:
            return  # The card has gone, and its actions with it.
        abilities = table.ruleset._abilities
        ready = tuple([n for n, action in self.waiting if not _unmet(play, abilities[action])])
        if ready:
            table._then(_choose_action(self.seat, self.card, self.waiting, ready))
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
        return capitalized(table.ruleset._abilities[self.action_resolved_by(table, move)].text)

    def choose(self, table: Table, move: Move) -> None:
        waiting = dict(self.waiting)
        perform(Play(table, self.seat), waiting.pop(int(move.args[0])))
        if waiting:
            table._then(_next_action(self.seat, self.card, tuple(waiting.items())))


_next_action, _choose_action = shared(NextAction), shared(ChooseAction)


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
        return table.ruleset._abilities[self.action].sides[int(move.args[0]) - 1]

    def action_resolved_by(self, table: Table, move: Move) -> Action:
        return self._side(table, move).action

    def label(self, table: Table, move: Move) -> str:
        return table.ruleset._abilities.card_text(
            (self.action_resolved_by(table, move),)
        ).removesuffix(".")

    def choose(self, table: Table, move: Move) -> None:
        if table.sides[self.seat].card:
            resolve(Play(table, self.seat), self._side(table, move))
