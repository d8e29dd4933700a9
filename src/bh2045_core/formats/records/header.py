"""A record's header: the arguments of `new_game`, as lines of text."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bh2045_core.exceptions import FormatError, SetupError
from bh2045_core.formats.plugin_names import ruleset_for
from bh2045_core.formats.records.lines import PER_SEAT, Line, unescaped
from bh2045_core.game import Game, new_game
from bh2045_core.match.setup import check_setup
from bh2045_core.pieces.cards import Team
from bh2045_core.rulesets.entry_points import installed_name, official_names
from bh2045_core.rulesets.lookup import Expansions
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.words import find, quote


def start_game(header: Mapping[str, Line], plugins: Expansions) -> Game:
    """Set up the match. Its arguments are checked one by one, so that an error has its line."""
    for key in ("mode", "seed"):
        if key not in header:
            raise FormatError(f"the record has no '{key}:' line")
    ruleset = _ruleset(header, plugins)
    with _blaming(header["mode"]):
        mode = check_setup(ruleset, unescaped(header["mode"].value), 0, None, None).mode
    with _blaming(header["seed"]):
        digits = re.fullmatch("[-+]?[0-9]{1,200}", header["seed"].value)
        seed = check_setup(ruleset, mode, int(digits[0]) if digits else "", None, None).seed
    options: dict[str, str] = {}
    teams: dict[int, str | Team] = {}
    for line in header.values():
        with _blaming(line):
            if line.word == "option":
                typed, value = unescaped(line.subject), unescaped(line.value)
                check_setup(ruleset, mode, seed, None, {typed: value})
                if options.setdefault(find(typed, ruleset.options) or typed, value) != value:
                    raise line.error(f"the option {quote(typed)} has another value above")
            elif line.word in PER_SEAT and _completes_team(line, header):
                teams[_seat(line, ruleset.modes[mode].seats)] = _team(header, line.subject)
                check_setup(ruleset, mode, seed, teams, None)
    with _blaming(header["mode"]):
        return new_game(mode, expansions=ruleset.plugins, seed=seed, teams=teams, options=options)


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise line.error(error) from error


def _ruleset(header: Mapping[str, Line], plugins: Expansions) -> Ruleset:
    def names(key: str) -> list[str]:
        parts = header[key].value.split(",") if key in header else []
        return [unescaped(part.strip()) for part in parts if part.strip()]

    installed: list[str] = []
    for name in names("expansions"):
        for word in [name] if installed_name(name) else re.findall(r"[^\s;]+", name):
            installed += official_names() if word.lower() == "all" else [word]
    return ruleset_for(installed, names("plugins"), plugins)


def _completes_team(line: Line, header: Mapping[str, Line]) -> bool:
    """Whether this is the line to blame for a seat's team: that of its cards, if it has one."""
    return line.word == "cards" or f"cards {line.subject}" not in header


def _seat(line: Line, seats: int) -> int:
    if int(line.subject) >= seats:
        raise line.error(f"there is no seat {line.subject}: the seats are 0 to {seats - 1}")
    return int(line.subject)


def _team(header: Mapping[str, Line], seat: str) -> str | Team:
    name, cards, minors = (header.get(f"{word} {seat}") for word in PER_SEAT)
    title = unescaped(name.value) if name else f"Team {seat}"
    return Team(title, _ids(cards), _ids(minors)) if cards or minors else title


def _ids(line: Line | None) -> list[str]:
    return re.findall(r"[^\s,;]+", line.value) if line else []
