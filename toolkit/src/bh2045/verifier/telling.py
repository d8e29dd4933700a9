"""A report as text for people, and as data for programs."""

import shlex
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.verifier.reports import Report, Uses
from bh2045.verifier.trials import Failure
from bh2045_core.testing import Case, Position

_WIDTH = 79
_MOST_VALUES = 6
_MOST_WARNINGS = 30


def written(case: Case, paths: Mapping[str, str], keys: Mapping[str, Any]) -> tuple[str, str]:
    """Give a case's format and text. A scenario gets these keys, and names plugins by path."""
    start, moves = case
    if not isinstance(start, Position):
        return "record", case.text()
    names = [paths.get(plugin.name, plugin.name) for plugin in start.expansions]
    return "scenario", attrs.evolve(start, keys={**start.keys, "expansions": names, **keys}).text(
        moves
    )


def failure_data(
    failure: Failure, paths: Mapping[str, str], command: str, saved_as: Path | None
) -> dict[str, Any]:
    """Describe a failure. `paths` says where plugins are, and `command` is how they were named."""
    form, text = written(failure.case, paths, {"name": f"It keeps to {failure.invariant}"})
    file = saved_as or {"scenario": "failure.toml", "record": "failure.txt"}[form]
    return {
        "invariant": failure.invariant,
        "problem": failure.problem,
        "clashes_with": failure.clashes_with,
        "moves": len(failure.case.moves),
        "repeats": failure.repeats,
        "format": form,
        "text": text,
        "saved": saved_as is not None,
        "recheck": command + f" --recheck {shlex.quote(str(file))}" * failure.has_witness,
    }


def data(report: Report, failure: dict[str, Any] | None) -> dict[str, Any]:
    fields = attrs.asdict(report, recurse=False)
    for name in ("keywords", "special_cards"):
        fields[name] = {key: uses._asdict() for key, uses in fields[name].items()}
    return {"passed": report.passed, **fields.pop("totals"), **fields, "failure": failure}


def text(report: Report, failure: dict[str, Any] | None, rules: bh.Ruleset) -> str:
    parts = [_summary(report), *(_failed(report, failure) if failure else _passed(report, rules))]
    return "\n\n".join(filter(None, parts))


def wrapped(sentence: str) -> str:
    return textwrap.fill(sentence, _WIDTH, break_on_hyphens=False, break_long_words=False)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def _summary(report: Report) -> str:
    totals = report.totals
    return wrapped(
        f"Played {counted(totals['matches'], 'match', 'matches')} with "
        f"{', '.join(report.plugins) or 'the base game'}: {counted(totals['moves'], 'move')} in "
        f"{counted(totals['mini_games'], 'mini-game')}, of which {totals['extra_innings']:,} "
        "went to Extra Innings."
        + " Some had the installed expansions too."
        * bool(report.companions)
    )


def _failed(report: Report, failure: dict[str, Any]) -> Iterator[str]:
    yield f"FAILED {failure['invariant']}: {failure['problem']}"
    if report.unused:
        yield "If that is meant, pass --allow-unused."
    if failure["clashes_with"] and report.companions:
        yield "If the rule is not meant for expansions, pass --alone."
    if report.failure and not report.failure.has_witness:
        return
    moves = counted(failure["moves"], "move")
    if failure["repeats"]:
        yield f"This {failure['format']} shows it in {moves}:"
    else:
        yield wrapped(
            f"This record of {moves} led there, but not when it was played again. So a plugin "
            "depends on something outside the game, such as a global, the clock or a file."
        )
    yield failure["text"].rstrip()
    yield f"{'It is saved. Check' if failure['saved'] else 'Save it, and check'} it again with:"
    yield f"  {failure['recheck']}"


def _passed(report: Report, rules: bh.Ruleset) -> Iterator[str]:
    yield _table("Keyword", report.keywords)
    for kind in dict.fromkeys(card.kind for card in rules.special_cards.values()):
        cards = [card for card in rules.special_cards.values() if card.kind == kind]
        yield _table(kind.capitalize(), {str(c): report.special_cards[c.id] for c in cards})
    yield "\n".join(map(wrapped, _other_counts(report)))
    warnings = [f"warning: {each}" for each in report.warnings]
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"... {len(warnings):,} in all, which --json lists"]
    yield "\n".join(warnings)
    but = f", with {counted(len(report.warnings), 'warning')}" if warnings else ""
    yield f"PASSED: all {len(report.invariants)} invariants held{but}."


def _table(title: str, rows: Mapping[str, Uses]) -> str:
    width = max(map(len, [title, *rows]))
    lines = [f"{name:<{width}} {uses.worked:>8,} {uses.failed:>8,}" for name, uses in rows.items()]
    return "\n".join([f"{title:<{width}} {'Worked':>8} {'Failed':>8}", *lines]) if rows else ""


def _other_counts(report: Report) -> Iterator[str]:
    if counts := list(report.cards.values()):
        span = f"{min(counts):,} to {max(counts):,}" if len(set(counts)) > 1 else f"{counts[0]:,}"
        yield f"Cards: {sum(map(bool, counts)):,} of {len(counts):,} played, {span} times each."
    yield f"Matches by mode: {listed(report.modes)}."
    if report.teams:
        yield f"Matches by team: {listed(report.teams)}."
    for name, values in report.options.items():
        if len(values) > _MOST_VALUES:
            yield f"Matches by {name}: {len(values)} different values."
        elif values:
            yield f"Matches by {name}: {listed(values)}."


def listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items())
