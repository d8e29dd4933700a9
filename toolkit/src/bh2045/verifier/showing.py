"""What `diff` has found, as text for people and as data for programs."""

import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby, zip_longest
from typing import Any

import bh2045_core as bh
from bh2045.verifier.blanks import brief
from bh2045.verifier.boundaries import SIDES
from bh2045.verifier.comparing import Difference
from bh2045.verifier.diffing import Diff, Example
from bh2045.verifier.saving import as_test
from bh2045.verifier.telling import counted, listed, written
from bh2045_core import stages, testing

_WIDTHS = range(60, 121)
_MOST_SENTENCES = 8
_MOST_MOVES = 3
_PILES = {
    "hand": "holds {}",
    "on_deck": "has {} On Deck",
    "in_play": "has {} In Play",
    "lineup": "has {} on top of its Lineup",
    "dugout": "has {} in its Dugout",
    "minors": "has {} in its Minors",
    "aside": "has set aside {}",
}
_PHRASES = {
    **_PILES,
    "bases": "has the bases {}",
    "threats": "threatens {}",
    "revenue": "has {} revenue",
    "buy_row": "The Buy Row holds {}",
    "free_agents": "The deck holds {}",
}
_TOLD_OTHERWISE = ("turn", "options", "seed", "runs", "wins", *SIDES)


def data(found: Diff, paths: Mapping[str, str]) -> dict[str, Any]:
    return {
        "differences": [_example_data(example, paths) for example in found.examples],
        "unused": [cause.name for cause in found.unused],
        "why_unused": {cause.name: why for cause, why in found.unused.items()},
        "matches": found.matches,
        "moves": found.moves,
        "warnings": found.warnings,
    }


def _example_data(example: Example, paths: Mapping[str, str]) -> dict[str, Any]:
    difference, cause = example.difference, example.difference.cause
    form, text = written(difference.case, paths, as_test(difference))
    without, with_ = difference.sentences()
    return {
        "cause": cause.name,
        "kind": cause.kind,
        "plugin": cause.plugin and cause.plugin.name,
        "position": position(difference),
        "without": without,
        "with": with_,
        "boundaries": _boundaries(example),
        "counts": example.counts,
        "format": form,
        "text": text,
    }


def text(found: Diff, width: int) -> str:
    width = min(max(width, _WIDTHS[0]), _WIDTHS[-1])
    total = counted(sum(found.matches.values()), "match", "matches")
    parts = [
        _wrapped(
            f"Compared {counted(found.moves, 'move')} in {total}: {listed(found.matches)}.", width
        )
    ]
    parts += ["\n".join(_example_lines(example, width)) for example in found.examples]
    for cause, why in found.unused.items():
        parts.append(_wrapped(f"UNUSED: {cause} never made a difference: {why}", width))
    if not (found.examples or found.unused):
        parts.append("The rule has no hook, keyword or option that could change play.")
    return "\n\n".join(parts)


def _wrapped(sentence: str, width: int, indent: str = "") -> str:
    return "\n".join(indent + line for line in _lines(sentence, width - len(indent), ""))


def _lines(sentence: str, width: int, hanging: str) -> list[str]:
    return textwrap.wrap(sentence, width, subsequent_indent=hanging, break_on_hyphens=False)


def _example_lines(example: Example, width: int) -> Iterator[str]:
    difference, cause = example.difference, example.difference.cause
    yield f"{cause.name}, {'an' if cause.kind == 'option' else 'a'} {cause.kind}" + (
        f" of {cause.plugin.name}" if cause.plugin else ""
    )
    yield _wrapped(position(difference), width, "  ")
    yield ""
    column = (width - 7) // 2
    columns = [
        _column(*pair, column)
        for pair in zip(_headings(difference), difference.sentences(), strict=True)
    ]
    for left, right in zip_longest(*columns, fillvalue=""):
        yield f"    {left:<{column}} | {right}".rstrip()
    yield ""
    yield from (_wrapped(sentence, width, "  ") for sentence in _boundaries(example))
    unit = "Moves" if cause.go_on_without(difference.before) else "Matches"
    acted = f"{unit} in which it acted: {listed(example.counts)}."
    if not any(example.counts.values()):
        acted = "It acted in none of the matches that were counted, but did in a later one."
    yield _wrapped(acted, width, "  ")


def _headings(difference: Difference) -> tuple[str, str]:
    name, twin = difference.cause.name, difference.twin
    if difference.cause.kind == "option" and not isinstance(twin, str):
        default, value = (each.game.table.options[name] for each in (twin, difference.real))
        return f"WITHOUT ({_value(default)})", f"WITH ({_value(value)})"
    return "WITHOUT (blank cards)" if name == "bh_cards" else "WITHOUT", "WITH"


def _value(value: object) -> str:
    return str(value).lower() if isinstance(value, bool | None) else str(value) or "none"


def _column(heading: str, sentences: list[str], width: int) -> list[str]:
    briefly = groupby(map(brief, sentences))
    sentences = [s for first, same in briefly for s in ([first] if " may: " in first else same)]
    if len(sentences) > _MOST_SENTENCES:
        more = len(sentences) - _MOST_SENTENCES + 1
        sentences = [*sentences[: _MOST_SENTENCES - 1], f"... and {more} more."]
    return [line for each in (heading, *sentences) for line in _lines(each, width, "  ")]


def _boundaries(example: Example) -> list[str]:
    return list(dict.fromkeys(boundary.text for boundary in example.boundaries))


def position(difference: Difference) -> str:
    """Say where an example starts, and what is played from there."""
    start, moves = difference.case
    assert isinstance(start, testing.Position | testing.Setup)
    if isinstance(start, testing.Position):
        parts = list(_of_scenario(start, game := start.start()))
        options = start.keys.get("options", {})
    else:
        parts, options = list(_of_match(game := difference.before, len(moves))), start.options
        moves = moves[-1:]
    others = [plugin.name for plugin in start.expansions if plugin is not difference.cause.plugin]
    if settings := [*others, *(f"{name}={_value(value)}" for name, value in options.items())]:
        parts.append(f"With {', '.join(settings)}")
    game = game.copy()
    if len(moves) > _MOST_MOVES:
        parts.append(f"{len(moves) - 1} moves follow")
        game, moves = difference.before.copy(), moves[-1:]
    for seat, move in moves:
        decision = game.pending(seat)
        label = decision.labels[decision.moves.index(move)].partition(". ")[0].removesuffix(".")
        parts.append(f"{game.table.sides[seat].name} chooses: {label}")
        game.play(move, seat)
    return brief(" ".join(f"{part}." for part in parts))


def _of_scenario(start: testing.Position, game: bh.Game) -> Iterator[str]:
    keys, table = start.keys, game.table
    side, _, number = (turn := keys.get("turn", "visitor 1")).partition(" ")
    moments = {"start": "Before the draw", "extra": "Extra Innings", "buy": "A Buy Round"}
    parts = [moments.get(turn) or f"{side.title()}'s turn {number}"]
    for key, words in (("runs", "the score is"), ("wins", "the series stands")):
        if any(counts := [keys.get(name, {}).get(key, 0) for name in SIDES]):
            parts.append(f"{words} Visitor {counts[0]}, Home {counts[1]}")
    yield "; ".join(parts)
    for name in SIDES:
        if facts := list(_phrases(keys.get(name, {}), table.ruleset, "has {key} {}")):
            yield f"{name.title()} {' and '.join(facts)}"
    yield from _phrases(keys, table.ruleset, "The {key} is {}")


def _phrases(keys: Mapping[str, Any], rules: bh.Ruleset, otherwise: str) -> Iterator[str]:
    for key, value in keys.items():
        if key not in _TOLD_OTHERWISE and value not in ("", [], "---", 0):
            items = value if isinstance(value, list) else [value]
            words = ", ".join(str(rules.find_card(str(item)) or item) for item in items)
            yield _PHRASES.get(key, otherwise).format(words, key=key)


def _of_match(game: bh.Game, moves: int) -> Iterator[str]:
    table = game.table
    if not moves:
        yield f"The set-up of a match of {table.mode}"
        return
    where = f"game {len(table.results) + 1}" if table.stage else "between games"
    if any(side.in_buy_round for side in table.sides):
        where = "a Buy Round"
    yield f"Move {moves} of a match of {table.mode}, {'in ' * (where != 'between games')}{where}"
    if table.results:
        scores = stages.wins(table.results, range(len(table.sides))).items()
        yield f"Wins: {', '.join(f'{table.sides[seat].name} {won}' for seat, won in scores)}"
    if table.stage:
        sides = [table.sides[seat] for seat in table.seats]
        yield f"Runs: {', '.join(f'{side.name} {side.runs}' for side in sides)}"
