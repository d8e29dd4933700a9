"""The companion's requests and replies. A browser keeps the entries, and sends them all."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pydantic import Field

import bh2045_core as bh
from bh2045.companion.following import Companion
from bh2045.web.lists import without_folders
from bh2045.web.models import Hint, Reply, ViewData
from bh2045.web.refusals import Refusal, sentence
from bh2045.web.requests import Selection, Word

MOST_ENTRIES = 5_000
_EVENTS_TOLD = 120


class RealMatch(Selection):
    """A match with real cards, as far as it has been entered."""

    mode: Word
    options: dict[Word, bool | int | str | None] = Field({})
    teams: list[Word | None] = Field([], max_length=20)
    """A starter team for each seat. Those that are left out are asked for."""
    seat: int | None = 0
    """Whose hand is entered. An umpire enters none."""
    entries: list[Word] = Field([], max_length=MOST_ENTRIES)
    """Each is a choice's `entry`, or a few letters that find one."""


class Answer(Reply):
    entry: str
    label: str
    detail: str
    words: str
    """All that it can be found by."""


class Sentence(Reply):
    text: str
    rule: str | None
    """The number of the rule by which it happened."""


class Following(Reply):
    """What the companion knows, and what it asks next."""

    entries: list[str]
    """Send these with the next one, or without the last to take that back."""
    names: list[str]
    view: ViewData
    """It lags while the cards that a move shows are being entered."""
    log: list[Sentence]
    """The latest part of the play-by-play."""
    question: str | None
    """There is none once the match is over."""
    answers: list[Answer]
    may_hint: bool
    record: str


def following(match: RealMatch, plugins: Sequence[bh.Plugin]) -> Following:
    companion = _companion(match, plugins)
    prompt = companion.prompt
    return Following(
        entries=list(companion.entries),
        names=companion.names,
        view=bh.unstructure(companion.game.view(companion.seat)),
        log=[
            Sentence(text=text, rule=rule)
            for text, rule in companion.log(max(len(companion.events) - _EVENTS_TOLD, 0))
        ],
        question=prompt.text if prompt else None,
        answers=[
            Answer(entry=each.entry, label=each.label, detail=each.detail, words=each.text)
            for each in companion.choices
        ],
        may_hint=companion.may_hint,
        record=companion.record(),
    )


def hint(match: RealMatch, plugins: Sequence[bh.Plugin]) -> Hint:
    try:
        best = _companion(match, plugins).hint()
    except bh.IllegalMove as error:
        raise Refusal("not-now", sentence(error)) from None
    return Hint(move=str(best.move), label=best.label, chance=best.chance, reason=best.reason)


@lru_cache(maxsize=16)
def _latest(ruleset: bh.Ruleset, set_up: str) -> list[Companion]:
    """Hold the companion that this process has last made for a set-up, to go on from."""
    match = RealMatch.model_validate_json(set_up)
    teams: dict[int, Any] = {seat: team for seat, team in enumerate(match.teams) if team}
    game = bh.new_game(
        match.mode, expansions=ruleset.plugins, teams=teams, options=match.options, dealer=True
    )
    return [Companion.start(game, match.seat)]


def _companion(match: RealMatch, plugins: Sequence[bh.Plugin]) -> Companion:
    try:
        latest = _latest(bh.ruleset(plugins), match.model_dump_json(exclude={"entries"}))
        [companion], entries = latest, tuple(match.entries)
        while companion.before and companion.entries != entries[: len(companion.entries)]:
            companion = companion.before
        for entry in entries[len(companion.entries) :]:
            latest[0] = companion = companion.told(entry)
    except bh.IllegalMove as error:
        raise Refusal("illegal", sentence(error)) from None
    except bh.SetupError as error:
        raise Refusal("bad-input", sentence(without_folders(error))) from None
    return companion
