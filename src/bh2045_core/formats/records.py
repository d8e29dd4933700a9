"""Records: the set-up and the moves, as text that people can read and edit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from bh2045_core.events import MiniGameEnded
from bh2045_core.exceptions import FormatError, IllegalMove, SetupError
from bh2045_core.formats.plugin_names import ruleset_for
from bh2045_core.game import Game, new_game
from bh2045_core.match.history import Entry, all_entries
from bh2045_core.match.setup import Setup
from bh2045_core.model.cards import Team
from bh2045_core.model.moves import RESIGN
from bh2045_core.model.results import Result
from bh2045_core.reading.text_files import decode
from bh2045_core.rulesets.lookup import Expansions
from bh2045_core.rulesets.ruleset import Ruleset
from bh2045_core.words import quote, unknown

VERSION = 1
LINE_LIMIT = 100_000

_HEADERS = ("format", "mode", "seed", "expansions", "plugins", "option", "team", "cards", "minors")
_PER_SEAT = ("team", "cards", "minors")
_MOVE_KEY = re.compile(r"(?:seat )?([0-9]{1,3})")
_SCORE = re.compile(r"([0-9]{1,3}) ?= ?([0-9]{1,9})")
_RESERVED_IN_NAMES = re.compile(r"[#%]|[^\S ]|^ | $|(?<= ) ")
_ELSEWHERE = "A corrected rule or card, or an edit, has sent the match another way"


def write_record(ruleset: Ruleset, setup: Setup | None, last: Entry) -> str:
    if setup is None:
        raise FormatError("a sample or scenario has no record, since no seed leads to it")
    lines = [f"format: bh2045-record {VERSION}", f"mode: {setup.mode}", f"seed: {setup.seed}"]
    for key, installed in (("expansions", True), ("plugins", False)):
        if names := [_escaped(p.name) for p in ruleset.plugins if p.installed == installed]:
            lines.append(f"{key}: {', '.join(names)}")
    for name, value in setup.options.items():
        if value != ruleset.options[name].default:
            lines.append(
                f"option {name}: {str(value).lower() if isinstance(value, bool) else value}"
            )
    for seat, team in enumerate(setup.teams):
        lines += _team_lines(seat, team)
    lines.append("")
    for _, seat, move, events in all_entries(last):
        lines += [f"{seat}: {move}"] if move else []
        lines += [f"score: {_score(e.result)}" for e in events if isinstance(e, MiniGameEnded)]
    return "\n".join(lines) + "\n"


def _escaped(name: str) -> str:
    """Write `#` and odd spacing as a URL does, so that a name survives comments and tidying."""
    return _RESERVED_IN_NAMES.sub(lambda m: "".join(f"%{b:02X}" for b in m[0].encode()), name)


def _team_lines(seat: int, team: str | Team | None) -> Iterator[str]:
    if team:
        yield f"team {seat}: {_escaped(team if isinstance(team, str) else team.name)}"
    if isinstance(team, Team):
        yield f"cards {seat}: {' '.join(team.cards)}"
        if team.minors:
            yield f"minors {seat}: {' '.join(team.minors)}"


def _score(result: Result) -> str:
    return " ".join(f"{seat}={runs}" for seat, runs in zip(result.seats, result.runs, strict=True))


class _Line(NamedTuple):
    number: int
    key: str
    value: str

    def error(self, problem: object) -> FormatError:
        return FormatError(f"line {self.number}: {problem}")


def replay(text: str | bytes, plugins: Expansions = ()) -> Game:
    """Play a record. Installed plugins are found by name; pass any others in `plugins`.

    Raises:
        FormatError: A line is wrong or its move illegal, or a score differs from the record's.
        PluginError: It needs a plugin that is missing.
    """
    header, body = _split(decode(text, "the record"))
    game = _start(header, plugins)
    scored = 0
    for line in body:
        if line.key == "score":
            # People may leave scores out, so one is compared with the latest game, if that is new.
            scored = max(scored + 1, len(game.results))
            _check_score(line, game.results[scored - 1 : scored])
        else:
            _play(game, line)
    return game


def _lines(text: str) -> Iterator[_Line]:
    if text.count("\n") > LINE_LIMIT:
        raise FormatError(f"the record has more lines than the limit of {LINE_LIMIT:,}")
    for number, raw in enumerate(text.split("\n"), 1):
        if content := " ".join(raw.partition("#")[0].split()):
            key, colon, value = content.partition(":")
            yield _Line(
                number, key.strip().lower() if colon else "", (value if colon else key).strip()
            )


def _split(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    if text.lstrip().startswith("{"):
        raise FormatError("this is not a bh2045 record; a save is opened with loads")
    lines = list(_lines(text))
    starts = [place for place, line in enumerate(lines) if line.key.partition(" ")[0] in _HEADERS]
    if not starts:
        raise FormatError("this is not a bh2045 record: it has no 'mode:' and 'seed:' lines")
    header: dict[str, _Line] = {}
    body: list[_Line] = []
    for place, line in enumerate(lines):
        if line.key == "score" or _MOVE_KEY.fullmatch(line.key):
            body.append(line)
        elif place < starts[0] and (not line.key or lines[starts[0]].key == "format"):
            continue  # A title.
        elif not line.key:
            raise line.error(f"expected a move such as '0: pass', not {quote(line.value)}")
        else:
            _check_header(line, header, after_moves=bool(body))
            header[line.key] = line
    return header, body


def _check_header(line: _Line, header: dict[str, _Line], *, after_moves: bool) -> None:
    word, _, rest = line.key.partition(" ")
    if word not in _HEADERS or (rest and word not in ("option", *_PER_SEAT)):
        raise line.error(unknown("key", line.key, (*_HEADERS, "score")))
    if word in _PER_SEAT and not re.fullmatch("[0-9]{1,2}", rest):
        raise line.error(f"write the seat's number after {word}, as in '{word} 0:'")
    if after_moves:
        raise line.error(f"{quote(line.key)} must come before the moves")
    if line.key in header:
        raise line.error(f"{quote(line.key)} is on line {header[line.key].number} too")
    if word == "format":
        match = re.fullmatch(r"bh2045-record ([1-9][0-9]{0,8})", line.value.lower())
        if not match:
            raise line.error(f"expected 'format: bh2045-record {VERSION}'")
        if int(match[1]) > VERSION:
            raise line.error(f"format {match[1]} is newer than this engine's: upgrade bh2045-core")


def _start(header: dict[str, _Line], plugins: Expansions) -> Game:
    for key in ("mode", "seed"):
        if key not in header:
            raise FormatError(f"the record has no '{key}:' line")
    if not re.fullmatch("[-+]?[0-9]{1,200}", header["seed"].value):
        raise header["seed"].error("the seed must be a whole number")

    def words(key: str) -> list[str]:
        return re.findall(r"[^\s,;]+", header[key].value) if key in header else []

    installed = [name for name in words("expansions") if name.lower() != "all"]
    supplied = header["plugins"].value.split(",") if "plugins" in header else []
    ruleset = ruleset_for(installed, [unquote(n.strip()) for n in supplied if n.strip()], plugins)
    expansions: list[object] = [*ruleset.plugins, *["all"] * (installed != words("expansions"))]
    teams: dict[int, Any] = {}
    for key, line in header.items():
        word, _, seat = key.partition(" ")
        if word in _PER_SEAT:
            name = unquote(header.get(f"team {seat}", line._replace(value="Custom")).value)
            cards, minors = words(f"cards {seat}"), words(f"minors {seat}")
            teams[int(seat)] = Team(name, cards, minors) if cards or minors else name
    options = {k.partition(" ")[2]: v.value for k, v in header.items() if k.startswith("option")}
    mode, seed = header["mode"].value, int(header["seed"].value)
    try:
        return new_game(mode, expansions=expansions, seed=seed, teams=teams, options=options)
    except SetupError as error:
        numbers = [line.number for line in header.values()]
        raise FormatError(f"lines {min(numbers)} to {max(numbers)}: {error}") from error


def _play(game: Game, line: _Line) -> None:
    seat = int(line.key.removeprefix("seat "))
    try:
        if line.value.lower() == RESIGN.verb:
            game.resign(seat)
        else:
            game.play(line.value, seat)
    except IllegalMove as error:
        raise line.error(f"{error}. {_ELSEWHERE}.") from error


def _check_score(line: _Line, found: tuple[Result, ...]) -> None:
    noted = {int(seat): int(runs) for seat, runs in _SCORE.findall(line.value)}
    if not noted or _SCORE.sub("", line.value).strip(" ,;"):
        raise line.error(f"expected a score such as '0=3 1=2', not {quote(line.value)}")
    if not found:
        raise line.error(f"the record has a score here, but the game goes on. {_ELSEWHERE}.")
    if noted != dict(zip(found[0].seats, found[0].runs, strict=True)):
        raise line.error(f"the score is {_score(found[0])}, not {line.value}. {_ELSEWHERE}.")
