"""Reading the values in a scenario. Each reader raises `ValueError` with a message for people."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.pieces.bases import Bases
from bh2045_core.pieces.cards import Card, blank_card
from bh2045_core.pieces.notation import parse_hit
from bh2045_core.pieces.terms import Hit, Speed
from bh2045_core.words import find, quote, squash, unknown

SIDES = ("visitor", "home")
PILES = ("hand", "lineup", "in_play", "dugout", "minors", "aside")
SIDE_KEYS = (*PILES, "on_deck", "runs", "bases", "threats")
_CARD_VERBS = ("play", "pinch-hit", "on-deck", "buy", "demote", "call-up")
_RUNNERS = {"S": Speed.SLOW, "A": Speed.AVERAGE, "F": Speed.FAST, "-": None}


def keyed(data: object, valid: Iterable[str], where: str) -> dict[str, Any]:
    """Check a table's keys, and spell them as the format does."""
    if not isinstance(data, Mapping):
        raise ValueError(f"{where} must be a table, not {quote(data)}")
    names, spelt = list(valid), {}
    for key, value in data.items():
        name = find(key, names)
        if name is None:
            raise ValueError(f"{where} has an {unknown('key', key, names)}")
        if name in spelt:
            raise ValueError(f"{where} has the key {name!r} twice")
        spelt[name] = value
    return spelt


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"expected text in quotation marks, not {quote(value)}")
    return value.strip()


def texts(value: object) -> list[str]:
    """Read a list of words; one word alone is a list of one."""
    if isinstance(value, str):
        return [value.strip()] if value.strip() else []
    if not isinstance(value, list | tuple):
        raise ValueError(f"expected a list, not {quote(value)}")
    return [text(item) for item in value]


def read_texts(key: str, value: object) -> list[str]:
    try:
        return texts(value)
    except ValueError as error:
        raise ValueError(f"{key}: {error}") from None


def as_int(value: object) -> object:
    """Turn `2.0` and `"2"` into 2, and leave anything else alone."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else value


def number(value: object) -> int:
    value = as_int(value)
    if type(value) is not int or value < 0:
        raise ValueError(f"expected a whole number of 0 or more, not {quote(value)}")
    return value


def bases(value: object) -> Bases:
    word = text(value).upper().replace("\u2013", "-")
    if len(word) != 3 or not set(word) <= _RUNNERS.keys():
        raise ValueError(f"expected three of S, A, F and -, such as 'F-S', not {quote(value)}")
    return _RUNNERS[word[0]], _RUNNERS[word[1]], _RUNNERS[word[2]]


def threats(value: object) -> tuple[Hit, ...]:
    return tuple(map(parse_hit, texts(value)))


def seat(value: object) -> int:
    name = find(value, SIDES)
    if name is None:
        raise ValueError(unknown("side", value, SIDES))
    return SIDES.index(name)


def moves(ruleset: Ruleset, value: object) -> list[tuple[int, str]]:
    parsed = []
    for line in texts(value):
        side, colon, move = line.partition(":")
        if not colon or not move.strip():
            raise ValueError(f"expected 'visitor: MOVE' or 'home: MOVE', not {quote(line)}")
        parsed.append((seat(side), " ".join(_with_id(ruleset, *move.split()))))
    return parsed


def _with_id(ruleset: Ruleset, verb: str, *words: str) -> list[str]:
    """Write a card's name in a move as its id."""
    length = len(words) - (verb.lower() == "pinch-hit")
    name = " ".join(words[:length])
    if verb.lower() in _CARD_VERBS and not _by_id(ruleset, name):
        named = _named(ruleset, name)
        if len(named) == 1:
            return [verb, named[0].id, *words[length:]]
    return [verb, *words]


def _by_id(ruleset: Ruleset, word: str) -> Card | None:
    card = ruleset.cards.get(word) or blank_card(word.lower())
    return card or ruleset.cards.get(find(word, ruleset.cards) or "")


def _named(ruleset: Ruleset, name: str) -> list[Card]:
    wanted = squash(name)
    return [card for card in ruleset.cards.values() if wanted and squash(card.name) == wanted]


def _card(ruleset: Ruleset, word: str) -> Card:
    match [card] if (card := _by_id(ruleset, word)) else _named(ruleset, word):
        case [card]:
            return card
        case []:
            names = [card.name for card in ruleset.cards.values()] * (" " in word)
            problem = unknown("card", word, names or ruleset.cards)
            raise ValueError(f"{problem} (Is its expansion named?)")
        case several:
            ids = ", ".join(card.id for card in several[:3]) + ", ..." * (len(several) > 3)
            raise ValueError(f"{len(several)} cards are called {quote(word)}: give an id ({ids})")


def team(ruleset: Ruleset, value: object) -> str:
    if (name := find(text(value), ruleset.teams)) is None:
        raise ValueError(unknown("team", value, ruleset.teams))
    return name


def cards(ruleset: Ruleset, value: object) -> list[Card]:
    return [_card(ruleset, word) for word in texts(value)]


def read(key: str, value: object, ruleset: Ruleset, where: str = "") -> Any:
    """Read the value of any of the format's own keys."""
    readers: dict[str, Callable[[object], Any]] = {
        **dict.fromkeys(("runs", "wins", "points", "revenue"), number),
        "bases": bases,
        "threats": threats,
        "winner": lambda value: value and (find(value, ["tie"]) or SIDES[seat(value)]),
        "to_act": lambda value: sorted(map(seat, texts(value))),
        **dict.fromkeys(("moves", "legal", "illegal"), partial(moves, ruleset)),
        "team": partial(team, ruleset),
    }
    try:
        result = readers[key](value) if key in readers else cards(ruleset, value)
        if key == "on_deck" and len(result) > 1:
            raise ValueError("only one card can be On Deck")
    except ValueError as error:
        raise ValueError(f"{where}{key}: {error}") from None
    return result
