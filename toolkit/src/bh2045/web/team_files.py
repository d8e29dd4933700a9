"""Team files, on their way from a browser and to one."""

import re
from pathlib import PureWindowsPath
from urllib.parse import quote

import bh2045_core as bh
from bh2045.spelling import counted
from bh2045.web.models import TeamFile
from bh2045.web.refusals import Refusal, gathering_doubts, sentence
from bh2045.web.requests import OwnTeam
from bh2045.web.shelf import Shelf, rules_if_any

_LONGEST_STEM = 50


def examine(file_name: str, data: bytes, shelf: Shelf) -> TeamFile:
    """Read a team. Whether it fits a match depends on that match's options and expansions."""
    file = bh.printable(PureWindowsPath(file_name).name) or "Team"  # It knows both kinds of slash.
    try:
        with gathering_doubts() as doubts:
            team = bh.parse_team(data, file)
    except bh.Error as error:
        raise Refusal("bad-input", sentence(error)) from None
    rules = rules_if_any(shelf.select(["all", *shelf.chosen])) or bh.ruleset(shelf.official)
    sizes = rules.options["team_size"].values
    if len(team.cards) not in sizes:
        problem = f"a team has {min(sizes)} to {max(sizes)}"
        raise Refusal("bad-input", f"{file} has {counted(len(team.cards), 'card')}, but {problem}.")
    held = {card_id.casefold() for card_id in team.cards + team.minors}
    owners = {rules.owner("card", each) for each in rules.cards if each.casefold() in held}
    return TeamFile(
        team=OwnTeam(
            name=bh.printable(team.name), cards=list(team.cards), minors=list(team.minors)
        ),
        expansions=[name for name in shelf.plugins if name in owners],
        warnings=[*map(sentence, doubts)],
    )


def attachment(name: str) -> str:
    """Give the header that saves a team under a seat's name."""
    stem = re.sub(r"\W+", "-", name)[:_LONGEST_STEM].strip("-") or "team"
    return f"attachment; filename*=UTF-8''{quote(stem)}.team"
