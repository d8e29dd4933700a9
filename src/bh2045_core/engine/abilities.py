"""Looking actions up: from the words on a card to code that can run."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from bh2045_core.engine.keywords import Ability, Condition, Keyword, describe
from bh2045_core.pieces.notation import (
    BOX_LIMIT,
    parse_action,
    parse_hit,
    parse_number,
    parse_plain_action,
    parse_type,
    sides_of,
)
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.terms import CHOICE, CHOICE_WITH_GLOVE, Action
from bh2045_core.words import capitalized, find, listed, quote, squash, unknown

_PARSERS: dict[str, Callable[[str], Any]] = {
    "HIT": parse_hit,
    "HITS": parse_hit,
    "N": parse_number,
    "COUNT": lambda word: None if word == "all" else parse_number(word),
    "TYPE": parse_type,
}


_CHOICES = {
    name: Keyword(
        name, "choose one of its sides", lambda play: None, defensive=True, glove=name != CHOICE
    )
    for name in (CHOICE, CHOICE_WITH_GLOVE)
}


class KeywordsAndChoices(dict[str, Keyword]):
    """Keywords by name. A choice is not listed, but a plugin that looks one up finds it."""

    def __missing__(self, name: str) -> Keyword:
        return _CHOICES[name]


class Abilities(dict[Action | str, Ability]):
    """Maps any action to its ability, or raises `ValueError` to say what is wrong with it."""

    def __init__(
        self, keywords: Mapping[str, Keyword], conditions: Mapping[str, Condition]
    ) -> None:
        super().__init__()
        self.keywords = keywords
        self._conditions = conditions

    def __missing__(self, action: Action | str) -> Ability:
        if isinstance(action, str):
            return self[parse_action(action)]
        if isinstance(action.args, str):
            return self[action._replace(args=tuple(action.args.split()))]
        if action.keyword in _CHOICES:
            self[action] = self._choice(action)
            return self[action]
        keyword = self.keywords[_spelt("keyword", action.keyword, self.keywords)]
        conditions = [keyword.when] if keyword.when else []
        added = action.condition and _spelt("condition", action.condition, self._conditions)
        if added:
            conditions.append(self._conditions[added])
        args, words = _arguments(keyword, action.args)
        try:
            tests = [(each, _unmet(each, keyword, words)) for each in conditions]
            text = describe(keyword, tuple(conditions), words)
        except (LookupError, ValueError):
            message = f"the text of {keyword.name!r} has a {{}} that matches none of its arguments"
            raise ValueError(message) from None
        self[action] = ability = Ability(
            Action(keyword.name, action.args, added),
            keyword,
            args,
            tuple(test for test in tests if not test[0].by_chance),
            tuple(test for test in tests if test[0].by_chance),
            text,
        )
        return ability

    def _choice(self, action: Action) -> Ability:
        with suppress(ValueError):  # A plugin's keyword or condition may have "or" in its name.
            return self[parse_plain_action(str(action))]
        sides = tuple(self[side] for side in sides_of(action))
        if waiting := [side.keyword.name for side in sides if side.keyword.timing == "triggered"]:
            raise ValueError(
                f"{waiting[0]} waits for a trigger, so it cannot be a side of a choice"
            )
        if len({side.action for side in sides}) < len(sides):
            raise ValueError(f"{quote(str(action))} has the same side twice")
        keyword = _CHOICES[CHOICE_WITH_GLOVE if any(s.keyword.glove for s in sides) else CHOICE]
        spelt = Action(keyword.name, tuple(str(side.action) for side in sides))
        return Ability(spelt, keyword, (), (), (), "; or ".join(s.text for s in sides), sides)

    def card_text(self, actions: tuple[Action, ...], title: str = "") -> str:
        """Generate what a card says."""
        return " ".join(
            " Or ".join(
                f"{title or side.keyword.title}: {capitalized(side.text)}."
                for side in ability.sides or [ability]
            )
            for ability in map(self.__getitem__, actions)
        )


def _unmet(condition: Condition, keyword: Keyword, words: list[str]) -> Reason:
    code = "keyword-condition" if condition is keyword.when else "if-condition"
    text = f"it works only if {condition.text.format(*words)}"
    return Reason(text, "check-failed" if condition.by_chance else code)


def _spelt(what: str, name: str, known: Mapping[str, object]) -> str:
    found = find(name, known, squash)
    if found is None:
        remedy = (
            f"a plugin in the game must return it from bh_{what}s, or list its source in borrows"
        )
        raise ValueError(f"{unknown(what, name, known)} (If it is spelt right, {remedy}.)")
    return found


def _arguments(keyword: Keyword, given: tuple[str, ...]) -> tuple[tuple[Any, ...], list[str]]:
    """Parse an action's arguments. Return their values, and a word for each kind taken."""
    declared = keyword.takes.split()
    kinds = declared
    if declared[-1:] == ["HITS"] and len(declared) < len(given) <= BOX_LIMIT:
        kinds = declared + ["HITS"] * (len(given) - len(declared))
    if len(kinds) != len(given):
        form = " ".join((keyword.name, *declared))
        raise ValueError(f"{keyword.name} has the wrong number of arguments: write {form!r}")
    args = tuple(_PARSERS[kind](str(word)) for kind, word in zip(kinds, given, strict=True))
    words = [str(w).title() if k == "TYPE" else str(w) for k, w in zip(kinds, given, strict=True)]
    if len(words) > len(declared):
        words[len(declared) - 1 :] = [listed(words[len(declared) - 1 :])]
    return args, words
