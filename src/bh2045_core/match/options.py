"""Checking a caller's options."""

from collections.abc import Mapping
from typing import Any

from bh2045_core.exceptions import SetupError
from bh2045_core.extending.declarations import Option
from bh2045_core.pieces.notation import parse_truth
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.state.seats import whole_number
from bh2045_core.words import find, listed, quote, unknown


def resolve_options(ruleset: Ruleset, mode: str, given: object) -> dict[str, Any]:
    """Return the value of every option that the mode has."""
    values: dict[str, Any] = {
        name: option.default
        for name, option in ruleset.options.items()
        if not option.modes or mode in option.modes
    }
    if given is None:
        return values
    if not isinstance(given, Mapping):
        raise SetupError(f"options must be a dict of names and values, not {quote(given)}")
    for typed, value in given.items():
        name = find(typed, ruleset.options)
        if name is None:
            raise SetupError(unknown("option", typed, ruleset.options))
        option = ruleset.options[name]
        if sum(find(each, [name]) is not None for each in given) > 1:
            raise SetupError(f"the option {name!r} is given twice")
        if name not in values:
            raise SetupError(f"the option {name!r} is for {listed(option.modes)}, not {mode}")
        values[name] = _checked(option, value)
    return values


def _checked(option: Option, given: object) -> object:
    """Check a value. Text is read as a command line or a record would mean it."""
    if given is None and option.default is None:
        return None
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
