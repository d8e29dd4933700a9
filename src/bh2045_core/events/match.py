"""The course of a match and of its mini-games."""

from collections.abc import Sequence

from bh2045_core.events.base import Event, seat_name
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.results import Ranking, Result, Worth
from bh2045_core.pieces.values import detail
from bh2045_core.words import counted, listed


class TeamSeated(Event):
    """A seat takes its team at set-up.

    Attributes:
        seat: The seat.
        team: Its team's name.
    """

    template = "Seat {number} plays as {team}."
    seat: int
    team: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {"number": self.seat, "team": self.team}


class TeamResized(Event):
    """A starter team is brought to the size that the option `team_size` asks for.

    Attributes:
        seat: Whose team it is.
        cut: The cards that go to the box.
        added: The Free Agents that join it.
    """

    template = "{seat} {change}."
    seat: int
    cut: tuple[Card, ...]
    added: tuple[Card, ...]

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        change = f"cuts {listed(self.cut)}" if self.cut else f"adds {listed(self.added)}"
        return {**super()._words(names), "change": change}


class LotDrawn(Event):
    """Chance puts some seats in order.

    Attributes:
        purpose: What the lot is for, in words.
        seats: The seats, in the order drawn.
        code: A stable name for the purpose.
    """

    template = "The lot for {purpose} gives the order {seats}."
    purpose: str
    seats: tuple[int, ...]
    code: str = detail("")


class SeasonRanked(Event):
    """The season ends.

    Attributes:
        seats: All the seats, best first.
    """

    template = "The season ends in the order {seats}."
    seats: tuple[int, ...]


class Announced(Event):
    """A line of play-by-play, for a house rule that needs no event type of its own.

    Attributes:
        text: The sentence.
    """

    template = "{text}"
    text: str


class Answered(Event):
    """A seat answers a decision that sets `told`.

    Attributes:
        seat: Who answers.
        decision: The decision's kind.
        move: The answer.
        label: The answer, in words.
    """

    template = "{seat} chooses: {label}."
    seat: int
    decision: str
    move: Move
    label: str

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        return {**super()._words(names), "label": self.label.removesuffix(".")}


class Passed(Event):
    """A seat declines something.

    Attributes:
        seat: Who declines.
        what: What it does, in words.
        code: A stable name for what is declined.
    """

    template = "{seat} {what}."
    seat: int
    what: str
    code: str = detail("")


class Resigned(Event):
    """A seat gives up the match.

    Attributes:
        seat: Who resigns.
    """

    template = "{seat} resigns."
    seat: int


class MatchEnded(Event):
    """The match is over.

    Attributes:
        ranking: Groups of seats that stand level, best first.
    """

    template = "{winners} the match."
    ranking: Ranking

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        winners = [seat_name(seat, names) for seat in self.ranking[0]]
        return {"winners": f"{listed(winners)} {'share' if winners[1:] else 'wins'}"}


class MiniGameStarted(Event):
    """A mini-game starts.

    Attributes:
        number: Its place in the match, counting from 1.
        stage: What its result is listed as.
        seats: The sides in order of play, so Home is last.
    """

    template = "Game {number} ({stage}): {sides}."
    number: int
    stage: str
    seats: tuple[int, ...]

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        sides = [seat_name(seat, names) for seat in self.seats]
        joint = " at " if len(sides) == 2 else ", then "
        return {**super()._words(names), "sides": joint.join(sides)}


class ExtraInningStarted(Event):
    """An extra inning starts.

    Attributes:
        number: Its place in the mini-game, counting from 1.
    """

    template = "The score is tied: extra inning {number}."
    number: int


class MiniGameCalled(Event):
    """A mini-game is stopped before it has run its course.

    Attributes:
        reason: Why, in words.
        code: A stable name for the reason.
    """

    template = "The game is called: {reason}."
    reason: str
    code: str = detail("")


class MiniGameEnded(Event):
    """A mini-game ends, and any runners leave the bases.

    Attributes:
        result: The final score.
    """

    template = "Final score: {score}.{verdict}"
    result: Result

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        _, seats, runs, winner = self.result
        score = (f"{seat_name(seat, names)} {n}" for seat, n in zip(seats, runs, strict=True))
        tie = " The game is tied." * (len(seats) == 2)
        verdict = tie if winner is None else f" The game goes to {seat_name(winner, names)}."
        return {"score": ", ".join(score), "verdict": verdict}


class ResultCounted(Event):
    """A house rule has changed what the last result is worth.

    Attributes:
        worth: What it counts for.
    """

    template = "It counts as {worth}."
    worth: Worth

    def _words(self, names: Sequence[str]) -> dict[str, object]:
        unit, shares = "point" if self.worth.points else "win", self.worth.shares
        said = [f"{counted(n, unit)} for {seat_name(s, names)}" for s, n in enumerate(shares) if n]
        return {"worth": listed(said)}
