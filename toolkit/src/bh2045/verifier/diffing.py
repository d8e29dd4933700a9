"""Finding the smallest real example of what each part of a rule does."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.verifier.boundaries import Boundary, boundaries
from bh2045.verifier.comparing import Difference, Reach, first_difference
from bh2045.verifier.diagnosis import likely_causes
from bh2045.verifier.search import Search, check_effort, plain
from bh2045.verifier.survey import Survey
from bh2045.verifier.trials import Script
from bh2045.verifier.watchdog import Hung
from bh2045_core import testing

MOVES = 10_000
"""The moves in which an effort of 1 counts differences."""

_SHRINKING = 0.4  # The most effort that goes into each example.
_LEAST_FOR_BOUNDARIES = 0.05  # With less, an example is too cluttered to have clear ones.


@attrs.frozen
class Example:
    """What one hook, keyword or option does.

    Attributes:
        difference: The smallest case found, with its `cause`, `case` and `sentences()`.
        boundaries: The nearest cases in which it does nothing.
        counts: By mode, the moves and set-ups in which it made a difference.
    """

    difference: Difference
    boundaries: list[Boundary]
    counts: Mapping[str, int]


@attrs.frozen
class Diff:
    """The outcome of `diff`.

    Attributes:
        examples: One for each cause that made a difference.
        unused: The other causes, each with the likely reason.
        matches: How many each mode had, of those in which differences were counted.
        moves: How many moves those had.
        warnings: What went wrong on the way.
    """

    examples: list[Example]
    unused: Mapping[testing.Cause, str]
    matches: Mapping[str, int]
    moves: int
    warnings: list[str]


def diff(
    expansions: str | Iterable[object] = (),
    *,
    seed: int = 0,
    effort: float = 1,
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    progress: Callable[[float], object] | None = None,
    alone: bool = False,
) -> Diff:
    """Play the same positions with and without each hook, keyword and option of a rule.

    The arguments are those of `verify`. Each of `options` is compared with its default.

    Raises:
        bh2045_core.SetupError: An argument is not valid, or there is no plugin and no option.
        bh2045_core.PluginError: A plugin cannot be loaded.
    """
    check_effort(effort)
    search = Search(expansions, seed, modes, options or {}, alone)
    if not (search.own or options):
        raise bh.SetupError("there is nothing to compare: name a rule with --with or --option")
    causes, tell = search.causes(), progress or (lambda _: None)
    own = {cause.name for cause in causes if cause.kind == "option"}
    causes += [testing.Cause("option", name) for name in search.fixed_options() if name not in own]
    survey, budget = Survey(search, causes), MOVES * effort
    while (search.work < budget or not search.has_played_every_mode) and not survey.is_hopeless:
        survey.play_a_match(search, causes)
        tell(min(search.work / budget, 1) / 2)
    matches = {
        mode: search.tally.modes[mode] for mode in search.rules.modes if mode in search.modes
    }
    moves = search.tally.totals["moves"]
    counts = {cause: {mode: survey.counts[cause][mode] for mode in matches} for cause in causes}
    for _ in survey.hunt(effort):
        tell(0.5)
    examples = []
    for cause in (cause for cause in causes if cause in survey.candidates):
        smallest = _smallest(survey.candidates[cause], search, min(2 * effort, _SHRINKING))
        edges = boundaries(smallest) if effort >= _LEAST_FOR_BOUNDARIES else []
        examples.append(Example(smallest, edges, counts[cause]))
        tell((1 + len(examples) / len(causes)) / 2)
    warnings = [f"it was not played with {name}: {why}" for name, why in search.refusals.items()]
    if stops := survey.stops:
        warnings.append(f"{len(stops)} of the matches broke off, so run verify: {stops[0]}")
    return Diff(examples, likely_causes(survey.unused, search), matches, moves, warnings)


def _smallest(candidates: list[Difference], search: Search, effort: float) -> Difference:
    """Prefer a scenario of any candidate to a record."""
    for candidate in candidates:
        shrunk = _shrunk(_where_it_shows(candidate) or candidate, (), effort, only_scenario=True)
        if isinstance(shrunk.case.start, testing.Position):
            return shrunk
    start = candidates[0].case.start
    assert isinstance(start, testing.Setup)
    fresh = search.fresh_setups([start.mode, *search.modes], search.companions_in(start))
    return _shrunk(candidates[0], map(plain, fresh), effort)


def _where_it_shows(found: Difference) -> Difference | None:
    """A changed price or move is there to be seen, without the move that has led to it."""
    start = found.case.start
    assert isinstance(start, testing.Setup)
    if found.reach < Reach.EVENTS and (position := testing.Position.of(found.real.game)):
        kept = position.keys["options"].items() & start.asked.get("options", {}).items()
        position = attrs.evolve(position, asked={"options": dict(kept)})
        with suppress(bh.Error, Hung, SystemExit):
            return first_difference(position, lambda _: iter(()), found.cause, found.reach)
    return None


def _shrunk(
    first: Difference, fresh: Iterable[testing.Setup], effort: float, only_scenario: bool = False
) -> Difference:
    found = [first]

    def shows(start: testing.Start, script: Script) -> testing.Case | None:
        if only_scenario and not isinstance(start, testing.Position):
            return None
        with suppress(Hung, SystemExit):
            if difference := first_difference(start, script, first.cause, first.reach):
                found.append(difference)
                return difference.case
        return None

    best = testing.shrink(first.case, shows, fresh, effort=effort)
    return next(difference for difference in found if difference.case is best)
