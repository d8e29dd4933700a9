"""Writing a match down as a record, which `files.records` reads."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from bh2045_core.engine.agenda import Entry
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import DEALER
from bh2045_core.events import MiniGameEnded
from bh2045_core.exceptions import FormatError
from bh2045_core.match.history import all_entries
from bh2045_core.match.setup import Settings
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.results import Result

VERSION = 3

_RESERVED = re.compile(r"[#%]|^ | $|(?<= ) ")


def percent_encoded(text: str) -> str:
    """Write `#` and odd characters as a URL does, so that they survive comments and tidying.

    >>> percent_encoded("The #1  Team")
    'The %231 %20Team'
    """
    text = _RESERVED.sub(lambda match: quote(match[0]), text)
    if text.isprintable():
        return text
    return "".join(
        each if each.isprintable() else quote(each, errors="surrogatepass") for each in text
    )


def write_header(ruleset: Ruleset, setup: Settings) -> Iterator[str]:
    lists = [plugin for plugin in ruleset.plugins if plugin.fingerprints]
    version = VERSION if lists or setup.seed is None else 1  # The oldest that can hold it.
    yield f"format: bh2045-record {version}"
    yield f"mode: {percent_encoded(setup.mode)}"
    yield f"seed: {DEALER if setup.seed is None else setup.seed}"
    for key, installed in (("expansions", True), ("plugins", False)):
        if names := [p.name for p in ruleset.plugins if p.installed == installed]:
            yield f"{key}: {', '.join(percent_encoded(name).replace(',', '%2C') for name in names)}"
    for plugin in lists:
        marks = (f"{card}={mark}" for card, mark in plugin.fingerprints.items())
        yield f"list {percent_encoded(plugin.name)}: {' '.join(marks)}"
    for name, value in setup.options.items():
        if value != ruleset.options[name].default or name in ruleset.option_defaults:
            text = (
                str(value).lower()
                if isinstance(value, bool | None)
                else percent_encoded(str(value))
            )
            yield f"option {percent_encoded(name)}: {text}".rstrip()
    for seat, team in enumerate(setup.teams):
        if team:
            yield f"team {seat}: {percent_encoded(team if isinstance(team, str) else team.name)}"
        if isinstance(team, Team):
            yield f"cards {seat}: {' '.join(team.cards)}"
            if team.minors:
                yield f"minors {seat}: {' '.join(team.minors)}"


def write_record(ruleset: Ruleset, setup: Settings | None, last: Entry) -> str:
    if setup is None:
        raise FormatError("a sample or scenario has no record, since no seed leads to it")
    lines = [*write_header(ruleset, setup), ""]
    for _, seat, move, events in all_entries(last):
        lines += [f"{seat}: {percent_encoded(str(move))}"] if move else []
        lines += [f"score: {score_text(e.result)}" for e in events if isinstance(e, MiniGameEnded)]
    return "\n".join(lines) + "\n"


def score_text(result: Result) -> str:
    return " ".join(f"{seat}={runs}" for seat, runs in zip(result.seats, result.runs, strict=True))
