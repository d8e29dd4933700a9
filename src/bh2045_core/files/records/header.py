"""A record's header: the arguments of `new_game`, as lines of text."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import DEALER
from bh2045_core.exceptions import FormatError, SetupError
from bh2045_core.files.plugin_names import lists_as_played, ruleset_for
from bh2045_core.files.records.lines import PER_SEAT, Line, unescaped
from bh2045_core.game import Game, new_game
from bh2045_core.match.setup import checked_mode, checked_seed, checked_teams
from bh2045_core.pieces.cards import Team
from bh2045_core.plugins.entry_points import known_entries, official_names
from bh2045_core.plugins.lookup import Expansions
from bh2045_core.plugins.options import checked_option, resolve_options
from bh2045_core.words import find, quote

_WORD_LIMIT = 1_000


def start_game(header: Mapping[str, Line], plugins: Expansions, may_import: bool = True) -> Game:
    """Set up the match. Its arguments are checked one by one, so that an error has its line."""
    for key in ("mode", "seed"):
        if key not in header:
            raise FormatError(f"the record has no '{key}:' line")
    ruleset = _ruleset(header, plugins, may_import)
    with _blaming(header["mode"]):
        mode = checked_mode(ruleset, unescaped(header["mode"].value))
    with _blaming(header["seed"]):
        dealer = header["seed"].value.lower() == str(DEALER)
        digits = re.fullmatch("[-+]?[0-9]{1,200}", header["seed"].value)
        seed = None if dealer else checked_seed(int(digits[0]) if digits else "")
    options: dict[str, str] = {}
    teams: dict[int, str | Team] = {}
    for line in header.values():
        with _blaming(line):
            if line.word == "option":
                typed, value = unescaped(line.subject), unescaped(line.value)
                checked_option(ruleset, mode, typed, value)
                if options.setdefault(find(typed, ruleset.options) or typed, value) != value:
                    raise line.error(f"the option {quote(typed)} has another value above")
    with _blaming(header["mode"]):
        size = resolve_options(ruleset, mode, options)["team_size"]
    for line in header.values():
        if line.word in PER_SEAT and _completes_team(line, header):
            with _blaming(line):
                teams[_seat(line, ruleset.modes[mode].seats)] = _team(header, line.subject)
                checked_teams(ruleset, ruleset.modes[mode], teams, size)
    with _blaming(header["mode"]):
        return new_game(
            mode, expansions=ruleset.plugins, seed=seed, teams=teams, options=options, dealer=dealer
        )


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise line.error(error) from error


def _ruleset(header: Mapping[str, Line], plugins: Expansions, may_import: bool) -> Ruleset:
    def names(key: str) -> list[str]:
        if (
            key in header
            and len(re.split(r"[\s,;]+", header[key].value, maxsplit=_WORD_LIMIT)) > _WORD_LIMIT
        ):
            raise header[key].error(f"more words than the limit of {_WORD_LIMIT:,}")
        parts = header[key].value.split(",") if key in header else []
        return [unescaped(part.strip()) for part in parts if part.strip()]

    installed: list[str] = []
    for name in dict.fromkeys(names("expansions")):
        is_one = " " in name and find(name, known_entries())
        for word in [name] if is_one else re.findall(r"[^\s;]+", name):
            installed += official_names() if word.lower() == "all" else [word]
    lists = {unescaped(e.subject): _marks(e) for e in header.values() if e.word == "list"}
    version = int(header["format"].value.split()[1]) if "format" in header else 1
    offered = lists_as_played(lists, plugins, may_differ=version < 3)
    return ruleset_for(installed, names("plugins"), offered, may_import=may_import)


def _marks(line: Line) -> dict[str, str]:
    pairs = [word.partition("=") for word in line.value.split()]
    if not all(card and mark for card, _, mark in pairs):
        raise line.error("expected each card's id, '=' and its mark; or delete the line")
    return {card: mark.lower() for card, _, mark in pairs}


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
