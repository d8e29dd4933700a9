"""Making up positions around what a test asks for, with draws that Hypothesis can shrink."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import SetupError
from bh2045_core.pieces.terms import Hit
from bh2045_core.plugins.options import resolve_options
from bh2045_core.scenarios import fields
from bh2045_core.scenarios.fields import SIDES
from bh2045_core.testing import dealing
from bh2045_core.words import counted, quote

_LONGEST_PILE = 5
_MOST_RUNS, _MOST_REVENUE = 3, 20
_WORLD_SERIES_GAMES = 7
_PATTERNS = {"LOADED": "***", "EMPTY": "---"}
_RUNNERS = {"?": "--SAF", "*": "SAF", **{letter: letter for letter in "-SAF"}}


class Request(NamedTuple):
    """The arguments of `positions`. The hand and the bases are those of the side to play."""

    turn: str | None
    hand: Sequence[str]
    bases: str | None
    wins: tuple[int, int] | None
    options: Mapping[str, Any]


def position(
    chance: Random, rules: Ruleset, request: Request, *, reshape: bool
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Make up a scenario's keys, and say which part of them was asked for."""
    is_series = request.wins or request.turn == "buy" or "series" in request.options
    mode = "standard" if is_series else "exhibition"
    chosen = dealing.options(chance, rules, mode, dict(request.options), reshape=reshape)
    if request.turn or request.hand[1:] or request.bases or request.wins:  # There must be room.
        shapes = {"turns", "hand_size", "series"} - request.options.keys()
        chosen = {name: value for name, value in chosen.items() if name not in shapes}
    if request.hand and "ban" not in request.options:
        chosen.pop("ban", None)
    settled = resolve_options(rules, mode, chosen)
    turn = chance.choice(_turns(request, settled))
    absent = dealing.kept_out(rules, mode, 0, chosen).union(request.hand)
    ids = dealing.cards_in_order(chance, rules, (), absent)
    # As many as a position can name, so that the plugins' cards may be anywhere in it.
    cards = iter(Random(chance.randrange(dealing.SEEDS)).sample(ids[:60], len(ids[:60])))
    keys: dict[str, Any] = {"options": chosen, "seed": chance.randrange(dealing.SEEDS)}
    keys |= {"turn": turn} | {name: _side(chance, cards, settled, turn, name) for name in SIDES}
    for pile in ("buy_row", "free_agents"):
        count = settled["buy_row"] if turn == "buy" else chance.randrange(_LONGEST_PILE)
        for_sale = (card for card in cards if rules.cards[card].cost is not None)
        keys[pile] = list(islice(for_sale, count))
    _add_special_cards(chance, rules, keys)
    _add_score(chance, keys, request.wins, settled)
    return keys, _grant(chance, keys, request)


def _played(turn: str, side: str, turns: int) -> int:
    name, _, number = turn.partition(" ")
    if name in SIDES:
        return int(number) - (SIDES.index(side) >= SIDES.index(name))
    return 0 if turn == "start" else turns


def _turns(request: Request, settled: Mapping[str, Any]) -> list[str]:
    """List the moments that fit the request."""
    turns, size = settled["turns"], settled["hand_size"] or settled["turns"]
    every = [*(f"{name} {n + 1}" for n in range(turns) for name in SIDES), "extra"]
    fitting = [turn for turn in every if request.turn in (None, turn, turn.partition(" ")[0])]
    if request.turn in ("start", "buy"):
        fitting = [request.turn]
    if not fitting:
        valid = f"'start', 'extra', 'buy', 'visitor', 'home', or 'visitor 1' to 'home {turns}'"
        raise SetupError(f"turn must be {valid}, not {quote(request.turn)}")
    if request.hand and request.turn not in ("start", "extra"):
        room = [size - _played(turn, turn.partition(" ")[0], turns) for turn in fitting]
        pairs = zip(fitting, room, strict=True)
        fitting = [turn for turn, held in pairs if held >= len(request.hand) and turn[-1].isdigit()]
    if not fitting or (request.bases and request.turn in ("start", "buy")):
        wanted = "runners" if fitting else f"{counted(len(request.hand), 'card')} in hand"
        raise SetupError(f"there is no room for {wanted} at {quote(request.turn or 'any turn')}")
    # Nobody has a runner before its first card.
    return [turn for turn in fitting if not (request.bases and turn.endswith(" 1"))] or fitting


def _side(
    chance: Random, cards: Iterator[str], settled: Mapping[str, Any], turn: str, name: str
) -> dict[str, Any]:
    size, played = settled["hand_size"] or settled["turns"], _played(turn, name, settled["turns"])
    longest = min(_LONGEST_PILE, (settled["team_size"] + 1 - size) // 2)
    side: dict[str, Any] = {"in_play": list(islice(cards, played))}
    for pile in ("lineup", "dugout", "minors"):
        side[pile] = list(islice(cards, chance.randrange(longest)))
    side["runs"] = chance.randrange(_MOST_RUNS + 1) if played else 0
    if turn == "buy":
        side["revenue"] = chance.randrange(_MOST_REVENUE + 1)
    elif turn != "start":
        side["hand"] = list(islice(cards, size - played))
        side["on_deck"] = next(cards, "") if chance.randrange(2) else ""
        side["bases"] = _bases(chance, "???" if played else "---")
        if played and turn != "extra" and not turn.startswith(name):
            side["threats"] = [str(chance.choice([*Hit])) for _ in range(chance.randrange(4))]
    return side


def _bases(chance: Random, asked: str) -> str:
    pattern = _PATTERNS.get(asked.upper(), asked.upper())
    if len(pattern) != 3 or not set(pattern) <= _RUNNERS.keys():
        valid = "'loaded', 'empty', or three of S, A, F, - (nobody), * (anybody) and ? (either)"
        raise SetupError(f"bases must be {valid}, not {quote(asked)}")
    return "".join(chance.choice(_RUNNERS[letter]) for letter in pattern)


def _add_special_cards(chance: Random, rules: Ruleset, keys: dict[str, Any]) -> None:
    """Fill each plugin's scenario key that is named after a kind of special card."""
    for key in rules.scenario_keys.values():
        ids = [card.id for card in rules.special_cards.values() if card.kind == key.name]
        places = [keys[name] for name in SIDES] if key.per_side else [keys]
        for place, card in zip(places, chance.sample(ids, min(len(ids), 2)), strict=False):
            if chance.randrange(4):
                place[key.name] = card


def _add_score(
    chance: Random, keys: dict[str, Any], wins: tuple[int, int] | None, settled: Mapping[str, Any]
) -> None:
    """Set the series score, and make the runs agree with it and with the turn."""
    visitor, home = sides = [keys[name] for name in SIDES]
    if keys["turn"] == "extra":
        home["runs"] = visitor["runs"]
    if keys["turn"] == "buy":
        most = (settled["series"] or _WORLD_SERIES_GAMES) // 2
        wins = wins or (chance.randrange(most + 1), chance.randrange(most + 1))
        if winners := [side for side, won in zip(sides, wins, strict=True) if won]:
            chance.choice(winners)["runs"] = max(visitor["runs"], home["runs"]) + 1
        else:
            visitor["runs"] = home["runs"] = 0
    for side, won in zip(sides, wins or (), strict=False):
        side["wins"] = won


def _grant(chance: Random, keys: dict[str, Any], request: Request) -> dict[str, Any]:
    """Put in the hand and the runners, and return all that was asked for."""
    turn = keys["turn"]
    asked: dict[str, Any] = {"options": dict(request.options), **{name: {} for name in SIDES}}
    name = turn.partition(" ")[0] if turn[-1].isdigit() else SIDES[0]
    side, hand = keys[name], list(request.hand)
    if hand:
        pile = "hand" if turn[-1].isdigit() else "lineup"  # Otherwise the draw is next.
        side[pile], asked[name][pile] = hand + side[pile][len(hand) :], hand
    if request.bases:
        side["bases"] = asked[name]["bases"] = _bases(chance, request.bases)
    for each in SIDES if request.wins else ():
        asked[each]["wins"] = keys[each]["wins"]
    return asked | ({"turn": turn} if request.turn or hand or request.bases else {})


def card_ids(rules: Ruleset, words: Sequence[str]) -> list[str]:
    try:
        return [card.id for card in fields.cards(rules, words)]
    except ValueError as error:
        raise SetupError(f"hand: {error}") from None
