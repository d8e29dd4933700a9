"""How a keyword is declared: a condition and an effect."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Literal

import attrs

from bh2045_core.engine.signatures import is_async, signature
from bh2045_core.events import ActionFailed, ActionUsed
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import Action
from bh2045_core.words import quote, titled, unknown

if TYPE_CHECKING:
    from bh2045_core.engine.play import Play

ARGUMENT_KINDS = ("HIT", "HITS", "N", "COUNT", "TYPE")
_TIMINGS = ("action", "rider", "triggered")


@attrs.frozen
class Condition:
    """Something that must be true for an action to work.

    Attributes:
        text: A clause that follows "if", such as `you are behind`. `{0}` stands for the action's
            first argument.
        test: Whether it holds. It must change nothing, unless `by_chance` is set.
        name: The word that follows `if` in a card list, for one offered by `bh_conditions`.
        by_chance: The test makes a Check, so it counts as met until the action resolves (6.12).
    """

    text: str
    test: Callable[[Play], object]
    name: str = attrs.field(default="", kw_only=True)
    by_chance: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if is_async(self.test):
            raise ValueError(f"condition {quote(self.text)}: its test cannot be async")


@attrs.frozen
class Keyword:
    """A word that cards can use as an Immediate Action.

    Attributes:
        name: The word, in lower case with hyphens.
        text: What it does, as an order: `cancel all threats`. `{0}` and `{1}` stand for its
            arguments. Card text is generated from this and the conditions.
        effect: Called with the `Play` and the arguments. A rider that only hooks look for has none.
        takes: Its arguments, such as `"N HIT"`: `HIT`, `HITS` (one or more), `N` (a whole number),
            `COUNT` (a number, or `all`, which arrives as `None`) and `TYPE`.
        when: Its own condition.
        defensive: Whether it works in a Visitor Save.
        glove: Whether it is a Glove of some kind (11.8).
        timing: `action` resolves when the card is played. `rider` takes hold when the card places
            its threats, and is then listed in `side.riders`. `triggered` waits until one of the
            plugin's hooks calls `effects.perform`.
        title: What is printed on a card. The default is its name, with capitals and spaces.
    """

    name: str
    text: str
    effect: Callable[..., object] | None = None
    takes: str = attrs.field(default="", kw_only=True)
    when: Condition | None = attrs.field(default=None, kw_only=True)
    defensive: bool = attrs.field(default=False, kw_only=True)
    glove: bool = attrs.field(default=False, kw_only=True)
    timing: Literal["action", "rider", "triggered"] = attrs.field(default="action", kw_only=True)
    title: str = attrs.field(default="", kw_only=True)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "title", self.title or titled(str(self.name)))
        if mistake := next(_mistakes(self), None):
            raise ValueError(f"keyword {quote(self.name)}: {mistake}")

    def describe(self) -> str:
        """Say what it does, with the kinds of its arguments in place of their values."""
        return describe(self, (self.when,) if self.when else (), self.takes.split())


def _mistakes(keyword: Keyword) -> Iterator[str]:
    """Yield what is wrong with a declaration, so that it shows now and not in mid-match."""
    kinds = keyword.takes.split()
    if not re.fullmatch(r"[a-z][a-z0-9-]*", keyword.name):
        yield "its name must be in lower case, with hyphens between words"
    if not isinstance(keyword.text, str):
        yield "write Keyword(name, text, effect), where text says what it does"
    if not set(kinds) <= set(ARGUMENT_KINDS) or "HITS" in kinds[:-1]:
        yield f"takes is made of {', '.join(ARGUMENT_KINDS)}, with HITS only at the end"
    if not isinstance(keyword.when, Condition | None):
        yield "when must be one of bh.conditions, or bh.Condition(text, test)"
    if keyword.timing not in _TIMINGS:
        yield unknown("timing", keyword.timing, _TIMINGS)
    if not callable(keyword.effect):
        if keyword.effect is not None or keyword.timing == "action":
            yield "it needs an effect: a function that takes the play"
    elif is_async(keyword.effect):
        yield "its effect cannot be async: nothing awaits it"
    elif inspect.isgeneratorfunction(keyword.effect):
        yield "its effect cannot yield: queue steps with play.table.then"
    elif not _accepts(keyword.effect, 1 + len(kinds)):
        wanted = ", ".join(["play", *map(str.lower, kinds)])
        yield f"its effect must take ({wanted}), to fit takes={keyword.takes!r}"


def _accepts(function: Callable[..., object], count: int) -> bool:
    try:
        signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def describe(keyword: Keyword, conditions: tuple[Condition, ...], words: list[str]) -> str:
    """Generate the sentence for an action."""
    clauses = " and ".join(condition.text for condition in conditions)
    sentence = f"if {clauses}, {keyword.text}" if clauses else keyword.text
    return sentence.format(*words)


@attrs.frozen(eq=False, repr=False)
class Ability:
    """An action that has been looked up in a ruleset, and is ready to run."""

    action: Action
    keyword: Keyword
    args: tuple[Any, ...]
    # Each condition comes with the reason to give when it fails.
    conditions: tuple[tuple[Condition, Reason], ...]
    checks: tuple[tuple[Condition, Reason], ...]
    text: str
    sides: tuple[Ability, ...] = ()  # Those of a choice.

    def title_on(self, card: Card) -> str:
        return card.title if card.title and self.action in card.actions else self.keyword.title


@cached
def action_used(seat: int, card: Card, ability: Ability) -> ActionUsed:
    told = seat, card.id, card.name, ability.keyword.name
    return ActionUsed(*told, ability.title_on(card), ability.action)


@cached
def action_failed(seat: int, card: Card, ability: Ability, why: str, code: str) -> ActionFailed:
    told = seat, card.id, card.name, ability.keyword.name
    return ActionFailed(*told, str(why), ability.title_on(card), ability.action, code)
