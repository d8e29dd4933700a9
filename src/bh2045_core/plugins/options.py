"""Checking the options that a caller or a plugin gives."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from bh2045_core.engine.declarations import Option
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import whole_number
from bh2045_core.exceptions import SetupError
from bh2045_core.pieces.notation import parse_truth
from bh2045_core.plugins.installed_words import is_installed_card, is_installed_keyword
from bh2045_core.words import find, listed, quote, unknown


def resolve_options(ruleset: Ruleset, mode: str, given: object) -> dict[str, Any]:
    """Return the value of every option that the mode has: the caller's, a plugin's, or its own."""
    values: dict[str, Any] = {
        name: option.default for name, option in ruleset.options.items() if option.applies_to(mode)
    }
    if not isinstance(given, Mapping | None):
        raise SetupError(f"options must be a dict of names and values, not {quote(given)}")
    chosen: dict[str, Any] = {}
    for typed, value in (given or {}).items():
        name, checked = checked_option(ruleset, mode, typed, value)
        if name in chosen:
            raise SetupError(f"the option {name!r} is given twice")
        chosen[name] = checked
    sources = {}
    for name, wishes in ruleset.option_defaults.items():
        if name in values and name not in chosen:
            values[name], sources[name] = _agreed(name, wishes), f" (from {listed(wishes)})"
    values |= chosen
    if (values["hand_size"] or values["turns"]) < values["turns"]:
        hand, turns = (f"{values[name]}{sources.get(name, '')}" for name in ("hand_size", "turns"))
        raise SetupError(f"the option 'hand_size', {hand}, cannot be less than 'turns', {turns}")
    return values


def _agreed(name: str, wishes: Mapping[str, Any]) -> object:
    if name == "ban":
        return " ".join(sorted({word for ids in wishes.values() for word in ids.split()}))
    first, *others = wishes.values()
    if any(other != first for other in others):
        each = listed(f"{plugin!r} says {quote(value)}" for plugin, value in wishes.items())
        raise SetupError(f"plugins disagree about the option {name!r}: {each}; give it yourself")
    return first


def checked_option(
    ruleset: Ruleset, mode: str | None, typed: object, value: object
) -> tuple[str, Any]:
    """Spell an option and its value as the ruleset does. A mode of `None` has every option."""
    name = find(typed, ruleset.options)
    if name is None:
        raise SetupError(unknown("option", typed, ruleset.options))
    option = ruleset.options[name]
    if mode and not option.applies_to(mode):
        modes = listed(each for each in option.modes or ruleset.modes if option.applies_to(each))
        raise SetupError(f"the option {name!r} is for {modes}, not {mode}")
    return name, _banned(ruleset, value) if name == "ban" else _checked(option, value)


def _banned(ruleset: Ruleset, given: object) -> str:
    """Write ids and keywords as one text, so that views, saves and records hold plain values."""
    items = [given] if isinstance(given, str) else given or ()
    if not isinstance(items, Collection) or not all(isinstance(item, str) for item in items):
        raise SetupError(
            f"the option 'ban' must be a list of card ids or keywords, not {quote(given)}"
        )
    words = set()
    for phrase in {phrase.strip() for item in items for phrase in re.split("[,;]", item)}:
        is_keyword = find(phrase, ruleset.keywords) or (
            " " in phrase and is_installed_keyword(phrase)
        )
        words |= {phrase} if is_keyword else set(phrase.split()) - {"none"}
    return " ".join(sorted({found for word in words if (found := _spelt_ban(ruleset, word))}))


def _spelt_ban(ruleset: Ruleset, word: str) -> str | None:
    """Return the id or keyword, or `None` if it is that of an expansion that is not in the game."""
    ids = {card.casefold(): card for card in (*ruleset.cards, *ruleset.special_cards)}
    found = ids.get(word.casefold()) or find(word, ruleset.keywords)
    if found and found in ruleset.cards and ruleset.cards[found].cost is None:
        raise SetupError(f"the option 'ban' names {found}, a starter, which its team needs")
    if not (found or is_installed_card(word) or is_installed_keyword(word)):
        problem = unknown("card", word, [*ids.values(), *ruleset.keywords])
        raise SetupError(
            f"the option 'ban' has an {problem} (Is its plugin installed, or in the game?)"
        )
    return found


def _checked(option: Option, given: object) -> object:
    """Check a value. Text is read as a command line or a record would mean it."""
    for value in _readings(given):
        if isinstance(option.values, range):
            if type(value) is int and value in option.values:
                return value
            continue
        for valid in option.values:
            if (type(valid) is type(value) and valid == value) or (
                isinstance(valid, str) and find(value, [valid])
            ):
                return valid
    if option.default is None and (given is None or find(given, ["none"])):
        return None
    if isinstance(option.values, range):
        span = f"a whole number from {option.values[0]} to {option.values[-1]}"
        raise SetupError(f"the option {option.name!r} must be {span}, not {quote(given)}")
    raise SetupError(
        f"the option {option.name!r} has an " + unknown("value", given, _shown(option))
    )


def _shown(option: Option) -> list[str]:
    return [str(value) for value in option.values]


def _readings(given: object) -> list[object]:
    if not isinstance(given, str):
        number = whole_number(given)
        return [given if number is None else number]
    readings: list[object] = [given]
    for parse in (int, parse_truth) if 0 < len(given.strip()) < 20 else ():
        try:
            readings.append(parse(given.strip()))
        except ValueError:
            continue
    return readings
