"""Comparing a scenario's game with what it expects."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import IllegalMove
from bh2045_core.game import Game
from bh2045_core.pieces.bases import letters
from bh2045_core.pieces.results import Worth
from bh2045_core.scenarios import fields
from bh2045_core.scenarios.spelling import misspelling
from bh2045_core.words import printable

_KEYS = ("free_agents", "buy_row", *fields.SIDES, "winner", "to_act", "legal", "illegal")
_SIDE_KEYS = (*fields.SIDE_KEYS, *Worth._fields, "revenue")
_VERDICTS = dict(zip((0, 1, None), (*fields.SIDES, "tie"), strict=True))
_ORDERED = ("lineup", "in_play", "free_agents")


class Mismatch(NamedTuple):
    """One way in which a scenario failed.

    Attributes:
        key: What was compared, such as `visitor.runs`.
        expected: What the scenario says.
        actual: What the engine did.
    """

    key: str
    expected: object
    actual: object

    def __str__(self) -> str:
        return printable(f"{self.key}: expected {self.expected!r}, actual {self.actual!r}")


class _AtDecision(Mismatch):
    """A mismatch that also says what the game waits for, which is the commonest cause."""

    pending: str

    def __str__(self) -> str:
        return f"{super().__str__()}\n  {printable(self.pending)}"


def naming_what_is_pending(mismatches: list[Mismatch], game: Game) -> list[Mismatch]:
    if not mismatches or game.is_over:
        return mismatches
    last = _AtDecision(*mismatches[-1])
    last.pending = "; ".join(
        f"still pending: the {each.decision.kind!r} decision of {fields.SIDES[each.decision.seat]} "
        f"({', '.join(map(str, each.legal))})"
        for each in game.table.agenda.pending
    )
    return [*mismatches[:-1], last]


def read_expectations(data: object, ruleset: Ruleset) -> dict[str, Any]:
    """Check all that `expect` holds, and flatten it to keys such as `visitor.runs`."""
    expected = {}
    for key, value in fields.keyed(data, _KEYS, "expect").items():
        if key in fields.SIDES:
            for inner, item in fields.keyed(value, _SIDE_KEYS, f"expect.{key}").items():
                expected[f"{key}.{inner}"] = fields.read(inner, item, ruleset, f"expect.{key}.")
        else:
            expected[key] = fields.read(key, value, ruleset, "expect.")
    return expected


def play_moves(game: Game, moves: Iterable[tuple[int, str]]) -> Mismatch | None:
    for number, (seat, move) in enumerate(moves, 1):
        try:
            game.play(move, seat)
        except IllegalMove:
            legal = _shown("legal", _actual(game, "legal"))
            return Mismatch(f"move {number}", f"{fields.SIDES[seat]}: {move}", {"legal": legal})
    return None


def compare(game: Game, expected: Mapping[str, Any], earlier_games: int) -> Iterator[Mismatch]:
    for path, value in expected.items():
        key = path.rpartition(".")[2]
        if key == "illegal":
            if accepted := [move for move in value if not play_moves(game.copy(), [move])]:
                yield Mismatch(key, _shown(key, value), {"accepted": _shown(key, accepted)})
            for seat, move in value:
                if (seat, move) not in accepted and (typo := misspelling(move, game.table.ruleset)):
                    yield Mismatch(key, f"{fields.SIDES[seat]}: {move}", typo)
            continue
        wanted, found = _shown(key, value), _shown(key, _actual(game, path, earlier_games))
        if str(wanted).casefold() != str(found).casefold():
            yield Mismatch(path, wanted, found)


def _actual(game: Game, path: str, earlier_games: int = 0) -> Any:
    table = game.table
    side, _, key = path.rpartition(".")
    if key in Worth._fields:
        shares = [getattr(worth, key) for worth in table.worths]
        return sum(share[fields.SIDES.index(side)] for share in shares if share)
    if side:
        value = getattr(table.sides[fields.SIDES.index(side)], key)
        return [value] * bool(value) if key == "on_deck" else value
    return {
        "free_agents": table.market.deck,
        "buy_row": table.market.row,
        "winner": "".join(
            _VERDICTS[result.winner] for result in table.results[earlier_games:][-1:]
        ),
        "to_act": game.to_act,
        "legal": [(seat, str(move)) for seat in game.to_act for move in game.legal_moves(seat)],
    }[key]


def _shown(key: str, value: Any) -> object:
    """Write a value as a scenario does, sorted where order does not count."""
    match key:
        case "runs" | "wins" | "points" | "revenue" | "winner":
            return value
        case "bases":
            return letters(value)
        case "threats":
            return [str(hit) for hit in value]
        case "to_act":
            return [fields.SIDES[seat] for seat in value]
        case "legal" | "illegal":
            return sorted((f"{fields.SIDES[seat]}: {move}" for seat, move in value), key=str.lower)
        case "on_deck":
            return value[0].id if value else ""
    ids = [card.id for card in value]
    return ids if key in _ORDERED else sorted(ids)
