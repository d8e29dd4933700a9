"""Threats and runners."""

from collections.abc import Sequence

from bh2045_core.events.base import Event, seat_name
from bh2045_core.pieces.bases import BASE_NAMES, Bases, RunnerPath, occupied
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Hit, Speed
from bh2045_core.pieces.values import detail
from bh2045_core.words import counted, listed

_HIT_VERBS = {
    Hit.SINGLE: "singles",
    Hit.DOUBLE: "doubles",
    Hit.TRIPLE: "triples",
    Hit.HOME_RUN: "hits a home run",
    Hit.WALK: "draws a walk",
}


class ThreatsPlaced(Event):
    """A card places its threats.

    Attributes:
        seat: Who threatens.
        threats: The card's own hit boxes, from the left.
        speed: The speed of its batters.
        card: The card.
    """

    template = "{seat} threatens {threats}."
    seat: int
    threats: tuple[Hit, ...]
    speed: Speed | None = detail(None)
    card: Card | None = detail(None)


class ThreatsChanged(Event):
    """A side's standing threats are cancelled, changed or added to.

    Attributes:
        seat: Whose threats they are.
        before: The threats that stood, from the left.
        after: Those that stand now.
    """

    template = "{seat} threatened {before}, and now threatens {after}."
    seat: int
    before: tuple[Hit, ...]
    after: tuple[Hit, ...]


class ThreatProtected(Event):
    """A threat is put beyond the reach of any defence.

    Attributes:
        seat: Whose threat it is.
        place: Its place from the left, counting from 1.
        hit: What it threatens.
    """

    template = "{seat} has its {hit} protected."
    seat: int
    place: int
    hit: Hit


def _describe_bases(bases: Bases, runs: int) -> str:
    scored = f"{counted(runs, 'run')} in, " if runs else ""
    runners = [BASE_NAMES[base] for base in occupied(bases)]
    return scored + (f"{listed(runners)} occupied" if runners else "bases empty")


class Batted(Event):
    """A hit or walk is settled.

    Attributes:
        seat: Who bats.
        hit: The hit or walk.
        speed: The batter's speed.
        immediate: Whether an action gives it at once, so that it was never a threat.
        bases: The runners on first, second and third afterwards.
        runs: How many runs score.
        card: The card that bats.
        paths: Each runner who moves, from the leader back to the batter.
    """

    template = "{seat} {verb}{when}: {outcome}."
    seat: int
    hit: Hit
    speed: Speed
    immediate: bool
    bases: Bases
    runs: int
    card: Card | None = detail(None)
    paths: tuple[RunnerPath, ...] = detail(())

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {
            "seat": seat_name(self.seat, names),
            "verb": _HIT_VERBS[self.hit],
            "when": " at once" if self.immediate else "",
            "outcome": _describe_bases(self.bases, self.runs),
        }


class RunnersMoved(Event):
    """Runners advance without a hit.

    Attributes:
        seat: Whose runners they are.
        bases: The runners on first, second and third afterwards.
        runs: How many runs score.
        paths: Each runner who moves, the leader first.
    """

    template = "The runners of {seat} advance: {outcome}."
    seat: int
    bases: Bases
    runs: int
    paths: tuple[RunnerPath, ...] = detail(())

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "outcome": _describe_bases(self.bases, self.runs)}


class RunsAwarded(Event):
    """A side is given runs that no runner scored.

    Attributes:
        seat: Who is given them.
        runs: How many runs.
    """

    template = "{seat} is awarded {runs}."
    seat: int
    runs: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "runs": counted(self.runs, "run")}


class RunnerRemoved(Event):
    """A runner is put out.

    Attributes:
        seat: Whose runner it was.
        base: Where he stood: 1, 2 or 3.
    """

    template = "{seat} loses its runner on {base}."
    seat: int
    base: int

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "base": BASE_NAMES[self.base]}


class RunnerPlaced(Event):
    """A runner is put on a base, in place of any who stood there.

    Attributes:
        seat: Whose runner it is.
        base: Where he stands: 1, 2 or 3.
        speed: His speed.
    """

    template = "{seat} now has a runner of {speed} speed on {base}."
    seat: int
    base: int
    speed: Speed

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "base": BASE_NAMES[self.base]}
