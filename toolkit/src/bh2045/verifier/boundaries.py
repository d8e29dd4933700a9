"""Finding where a difference starts or stops, by changing one thing in its example at a time."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

import bh2045_core as bh
from bh2045.verifier.comparing import Comparison, Difference, Moment
from bh2045.verifier.tally import BASE
from bh2045.verifier.watchdog import Hung, Watchdog
from bh2045_core import testing

SIDES = ("visitor", "home")

_UNITS = {"wins": "win", "runs": "run", "revenue": "revenue"}
_BASES = ("first", "second", "third")
_REACH = 6  # How far above a number to look for its upper limit.
_ENOUGH_REVENUE = 30


class Boundary(NamedTuple):
    """A case next to an example, in which the cause makes no difference.

    Attributes:
        text: The boundary, in a sentence.
        case: The case on its far side.
        outcome: Where that leads.
    """

    text: str
    case: testing.Case
    outcome: Moment


class _Miss(NamedTuple):
    case: testing.Case
    outcome: Moment


def boundaries(example: Difference) -> list[Boundary]:
    """Only a scenario has any, since nothing in a record can be changed by itself."""
    if not isinstance(start := example.case.start, testing.Position):
        return []
    prober = _Prober(example, start)
    counts = [each for key in _UNITS for each in prober.of_count(key)]
    return [*counts, *prober.of_turn(), *prober.of_runners(), *prober.of_card_for_sale()]


def _amount(number: int, key: str) -> str:
    return f"{number} {_UNITS[key]}{'s' * (number != 1 and key != 'revenue')}"


def _is_as_given(game: bh.Game, keys: Mapping[str, Any]) -> bool:
    """In a Buy Round, a lead in runs adds a win to a side that is said to have none."""
    wins = sum(keys.get(name, {}).get("wins", 0) for name in SIDES)
    return keys.get("turn") != "buy" or len(game.results) == wins


class _Prober:
    def __init__(self, example: Difference, start: testing.Position) -> None:
        self._example, self._start, self._keys = example, start, start.keys

    def _try(self, keys: Mapping[str, Any]) -> _Miss | bool:
        """Return the miss; or `True` if the cause still acts, or `False` if it cannot be played."""
        start, moves = attrs.evolve(self._start, keys=keys), self._example.case.moves
        try:
            with testing.isolated(start.expansions), Watchdog() as watchdog:
                comparison = Comparison(start, [self._example.cause])
                if not _is_as_given(comparison.now.game, keys):
                    return False
                if any(comparison.follow(lambda _: iter(moves), watchdog)):
                    return True
        except (bh.Error, Hung, SystemExit):
            return False
        return _Miss(testing.Case(start, moves), comparison.now)

    def _with(self, key: str, **values: object) -> dict[str, Any]:
        sides = {name: {**self._keys.get(name, {}), key: value} for name, value in values.items()}
        return {**self._keys, **sides}

    def of_count(self, key: str) -> Iterator[Boundary]:
        counts = {name: self._keys.get(name, {}).get(key, 0) for name in SIDES}
        if key == "revenue" and (self._keys.get("turn") != "buy" or self._keys.get("buy_row")):
            return  # Of course a card must be within reach.
        if key == "wins" and self._example.before.table.mode == "exhibition":
            return
        behind, ahead = sorted(SIDES, key=counts.__getitem__)
        closer = self._try(self._with(key, **{behind: counts[behind] + 1}))
        raised = self._with(key, **{name: count + 1 for name, count in counts.items()})
        if isinstance(closer, _Miss) and self._try(raised) is True:
            yield from self._of_gap(key, counts, behind, ahead, closer)
            return
        for name, count in counts.items():
            has = f"{name.title()} has"
            if count and isinstance(miss := self._try(self._with(key, **{name: count - 1})), _Miss):
                text = f"It starts when {has} {_amount(count, key)}: not at {count - 1}."
                yield Boundary(text, *miss)
            if found := self._upper_limit(key, name, count):
                yield Boundary(f"It stops when {has} {_amount(found[0], key)}.", *found[1])

    def _of_gap(
        self, key: str, counts: Mapping[str, int], behind: str, ahead: str, closer: _Miss
    ) -> Iterator[Boundary]:
        """It is the gap between the sides that counts, and not what either has."""
        if not (gap := counts[ahead] - counts[behind]):
            text = f"It stops when {behind.title()} leads by {_amount(1, key)}."
            yield Boundary(text, *closer)
            return
        trails = f"{behind.title()} trails by"
        yield Boundary(f"It starts when {trails} {_amount(gap, key)}: not at {gap - 1}.", *closer)
        if found := self._upper_limit(key, ahead, counts[ahead]):
            wider = _amount(found[0] - counts[behind], key)
            yield Boundary(f"It stops when {trails} {wider}.", *found[1])

    def _upper_limit(self, key: str, name: str, count: int) -> tuple[int, _Miss] | None:
        if self._try(self._with(key, **{name: count + _REACH})) is True:
            return None
        for higher in range(count + 1, count + _REACH + 1):
            if (found := self._try(self._with(key, **{name: higher}))) is not True:
                return (higher, found) if isinstance(found, _Miss) else None
        return None

    def of_turn(self) -> Iterator[Boundary]:
        side, _, number = self._keys.get("turn", "visitor 1").partition(" ")
        if not number:
            return
        earlier = self._try({**self._keys, "turn": f"{side} {int(number) - 1}"})
        if isinstance(earlier, _Miss):
            yield Boundary(f"It starts at turn {number}: not at {int(number) - 1}.", *earlier)
        for later in range(int(number) + 1, self._example.before.table.options["turns"]):
            if isinstance(miss := self._try({**self._keys, "turn": f"{side} {later}"}), _Miss):
                yield Boundary(f"It stops at turn {later}.", *miss)
                return

    def of_runners(self) -> Iterator[Boundary]:
        """Say which runners must be there, or must not be."""
        if self._keys.get("turn") in ("start", "buy"):
            return
        for name in SIDES:
            bases, misses = self._keys.get(name, {}).get("bases", "---"), defaultdict(list)
            for n, runner in enumerate(bases):
                other = bases[:n] + ("A" if runner == "-" else "-") + bases[n + 1 :]
                if isinstance(miss := self._try(self._with("bases", **{name: other})), _Miss):
                    misses["a runner" if runner == "-" else "no runner"].append((_BASES[n], miss))
            for runner, found in misses.items():
                places = " or ".join(base for base, _ in found)
                text = f"It stops when {name.title()} has {runner} on {places}."
                yield from (Boundary(text, *miss) for _, miss in found)

    def of_card_for_sale(self) -> Iterator[Boundary]:
        """Try each of the base game's Free Agents in its place, and see if one value decides."""
        if len(self._keys.get("buy_row", ())) != 1 or self._keys.get("turn") != "buy":
            return
        rules, rich = self._example.before.table.ruleset, dict.fromkeys(SIDES, _ENOUGH_REVENUE)
        cards = [card for card in rules.free_agents if rules.owner("card", card.id) == BASE]
        tried = {c: self._try({**self._with("revenue", **rich), "buy_row": [c.id]}) for c in cards}
        for field in ("type", "cost", "revenue", "speed"):
            acts = {getattr(card, field) for card, found in tried.items() if found is True}
            misses = {getattr(c, field): f for c, f in tried.items() if isinstance(f, _Miss)}
            if acts and misses and acts.isdisjoint(misses):
                yes, no = (", ".join(map(str, sorted(values))) for values in (acts, misses))
                text = f"It acts on a card whose {field} is {yes}: not {no}."
                yield from (Boundary(text, *misses[value]) for value in sorted(misses))
                return
