"""How a keyword is declared: a condition and an effect."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import attrs

from bh2045_core.model.cards import Action

if TYPE_CHECKING:
    from bh2045_core.model.play import Play

ARGUMENT_KINDS = ("HIT", "HITS", "N", "COUNT", "TYPE")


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


def _check_takes(keyword: Keyword, _: object, takes: str) -> None:
    kinds = takes.split()
    if not set(kinds) <= set(ARGUMENT_KINDS) or "HITS" in kinds[:-1]:
        raise ValueError(
            f"keyword {keyword.name!r} takes {takes!r}; "
            f"use the words {', '.join(ARGUMENT_KINDS)}, with HITS only at the end"
        )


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
    """

    name: str = attrs.field(validator=attrs.validators.matches_re(r"[a-z][a-z0-9-]*"))
    text: str
    effect: Callable[..., object] | None = None
    takes: str = attrs.field(default="", kw_only=True, validator=_check_takes)
    when: Condition | None = attrs.field(
        default=None,
        kw_only=True,
        validator=attrs.validators.optional(attrs.validators.instance_of(Condition)),
    )
    defensive: bool = attrs.field(default=False, kw_only=True)
    glove: bool = attrs.field(default=False, kw_only=True)
    timing: Literal["action", "rider", "triggered"] = attrs.field(
        default="action",
        kw_only=True,
        validator=attrs.validators.in_(("action", "rider", "triggered")),
    )

    def describe(self) -> str:
        """Say what it does, with the kinds of its arguments in place of their values."""
        return describe(self, (self.when,) if self.when else (), self.takes.split())


def describe(keyword: Keyword, conditions: tuple[Condition, ...], words: list[str]) -> str:
    """Generate the sentence for an action."""
    clauses = " and ".join(condition.text for condition in conditions)
    sentence = f"if {clauses}, {keyword.text}" if clauses else keyword.text
    return sentence.format(*words)


class Ability(NamedTuple):
    """An action that has been looked up in a ruleset, and is ready to run."""

    action: Action
    keyword: Keyword
    args: tuple[Any, ...]
    # Each condition comes with the reason to give when it fails.
    conditions: tuple[tuple[Condition, str], ...]
    checks: tuple[tuple[Condition, str], ...]
    text: str
