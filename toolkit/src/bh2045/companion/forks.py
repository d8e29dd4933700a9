"""Asking about a lot, a roll or a secret move, once it makes a difference that can be seen."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import bh2045_core as bh
from bh2045.companion.prompts import Choice, Progress, Prompt


class Fork(NamedTuple):
    """The first event at which another move in one line would show, and what it would be."""

    line: int
    place: int
    event: bh.Event | None


def find_forks(progress: Progress) -> tuple[Progress, list[Fork]]:
    """Try each guess's other moves, and forget those that are ruled out or change nothing."""
    story, ours, forks, lines = progress.story, progress.events(), [], {}
    for number, line in [(n, line) for n, line in enumerate(story.lines) if line.moves]:
        possible = []
        for move in line.moves:
            other = None if move == line.move else story.with_move(number, move)
            if other is None or not progress.allows(other):
                continue
            theirs = progress.events(other)
            place = len(
                [*takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))]
            )
            if ours != theirs or other.game.view(progress.seat) != story.game.view(progress.seat):
                forks.append(Fork(number, place, next(iter(theirs[place:]), None)))
            elif other.game.table == story.game.table:
                continue
            possible.append(move)
        moves = tuple(move for move in line.moves if move in (line.move, *possible))
        lines[number] = line._replace(moves=moves if possible else ())
    return progress._replace(story=story.amended(lines)) if lines else progress, forks


def fork_prompt(
    progress: Progress, number: int, event: bh.Event | None, names: Sequence[str]
) -> Prompt:
    line = progress.story.lines[number]
    decision = line.before.pending(line.seat)
    labels = dict(zip(decision.moves, decision.labels, strict=True))
    text = decision.prompt
    if line.seat != bh.DEALER:
        text = f"What did {names[line.seat]} choose earlier? {text}"
    elif isinstance(event, bh.events.TeamSeated):
        who = "do you play" if event.seat == progress.seat else f"is in seat {event.seat + 1}"
        text = f"Which team {who}?"
    elif isinstance(event, bh.events.LotDrawn) and event.purpose == "Home":
        text = "Who is Home in the first game?"
    choices = [Choice(str(move), labels[move]) for move in line.moves]
    return Prompt(text, choices, partial(_answered, progress, number))


def _answered(progress: Progress, number: int, entry: str) -> Progress | None:
    [move] = [move for move in progress.story.lines[number].moves if str(move) == entry]
    story = progress.story.with_move(number, move)
    return story and progress._replace(story=story, doubts=None, named=())
