"""The words in a card list's cells. Each parser raises `ValueError` with a message for people."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from bh2045_core.pieces.terms import (
    BLANK_ID,
    CARD_ID,
    CHOICE,
    CHOICE_WITH_GLOVE,
    Action,
    CardType,
    Hit,
    Speed,
)
from bh2045_core.words import quote, unknown

T = TypeVar("T")

NUMBER_LIMIT = 999
BOX_LIMIT = 12
ACTION_LIMIT = 2
SIDE_LIMIT = 4

_HITS = {
    **{hit.value.lower(): hit for hit in Hit},
    "single": Hit.SINGLE,
    "double": Hit.DOUBLE,
    "triple": Hit.TRIPLE,
    "homer": Hit.HOME_RUN,
    "walk": Hit.WALK,
}
_TYPES = {kind.value: kind for kind in CardType}
_SPEEDS = {
    **{speed.value: speed for speed in Speed},
    "white": Speed.SLOW,
    "blue": Speed.AVERAGE,
    "avg": Speed.AVERAGE,
    "red": Speed.FAST,
}
_NOTHING = ("", "-", "\u2013", "\u2014", "none", "n/a")
_TRUTH = {
    **dict.fromkeys(("yes", "y", "true", "t", "x", "1", "1.0", "\u2713", "\u2714"), True),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0", *_NOTHING), False),
}
# Three noughts after the mark could be a thousand, so they are not taken for decimals.
_DECIMAL = r"['+$]? ?([0-9]{1,9})(?:[.,](?!000$)0+)?"
_SCIENTIFIC = r"[0-9](?:[.,][0-9]{1,20})?e\+?0?[0-9]"
_HOME_RUN = re.compile(r"\bhome[ _-]?run\b(?![-_])")
_OR = re.compile(r"(?<=\s)or(?=\s)")
_SEPARATORS = re.compile(r"[\s,;+/|:]+")
_DASHES_AND_QUOTES = str.maketrans("_\u2010\u2011\u2013\u2014", "-----", "'\u2019!()")


def _plain(text: str) -> str:
    """Undo what does not change a word: capitals, full-width forms and a closing full stop."""
    text = text if text.isascii() else unicodedata.normalize("NFKC", text)
    return text.lower().removesuffix(".") if text != "." else text


def _one_of(what: str, text: str, meanings: Mapping[str, T], shown: list[str]) -> T:
    word = text.lower()
    if word not in meanings:
        word = _plain(text)
    if word not in meanings:
        blank = f"the {what} is missing (valid: {', '.join(shown)})"
        raise ValueError(unknown(what, text, shown) if text else blank)
    return meanings[word]


def parse_id(text: str) -> str:
    if not CARD_ID.fullmatch(text):
        raise ValueError(f"{quote(text)} is no card id: use up to 40 letters, digits and hyphens")
    if BLANK_ID.fullmatch(text.lower()):
        raise ValueError(f"{quote(text)} is the id of a scenario's blank card")
    return text


def parse_name(text: str) -> str:
    if not text:
        raise ValueError("a card needs a name")
    return text


def parse_type(text: str) -> CardType:
    return _one_of("type", text, _TYPES, list(CardType))


def parse_speed(text: str) -> Speed:
    return _one_of("speed", text, _SPEEDS, list(Speed))


def parse_truth(text: str) -> bool:
    return _one_of("answer", text, _TRUTH, ["yes", "no"])


def parse_number(text: str) -> int:
    number = _whole_number(text)
    if number is None or number > NUMBER_LIMIT:
        raise ValueError(f"{quote(text)} is not a whole number from 0 to {NUMBER_LIMIT}")
    return number


def _whole_number(text: str) -> int | None:
    """Read a number in any of the ways in which a spreadsheet shows it.

    >>> [_whole_number(text) for text in ("12", "12.0", "12,00", "1.20E+01", "1.25E+01", "1.000")]
    [12, 12, 12, 12, None, None]
    """
    if len(text) < 4 and text.isdecimal():
        return int(text)
    text = _plain(text)
    if match := re.fullmatch(_SCIENTIFIC, text):
        number = float(match[0].replace(",", "."))
        return int(number) if number.is_integer() else None
    match = re.fullmatch(_DECIMAL, text)
    return int(match[1]) if match else None


def parse_cost(text: str) -> int | None:
    return None if text.lower() in _NOTHING else parse_number(text)


def parse_hit(text: str) -> Hit:
    shown = [*Hit, "single", "double", "triple", "home run"]
    return _one_of("hit", _HOME_RUN.sub("hr", text.lower()), _HITS, shown)


def _words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(_HOME_RUN.sub("hr", text)) if word]


def parse_hit_boxes(text: str) -> tuple[Hit, ...]:
    if text.lower() in _NOTHING:
        return ()
    words = [word for word in _words(_plain(text)) if word not in ("and", "&")]
    hits = tuple([_HITS.get(word) or parse_hit(word) for word in words[: BOX_LIMIT + 1]])
    if Hit.WALK in hits:
        raise ValueError("a walk is not a hit box; use 1B, 2B, 3B or HR")
    if len(hits) > BOX_LIMIT:
        raise ValueError(f"a card has at most {BOX_LIMIT} hit boxes")
    return hits


def parse_actions(text: str) -> tuple[Action, ...]:
    if text.lower() in _NOTHING:
        return ()
    actions = tuple(parse_action(part) for part in _plain(text).split(";") if part.strip())
    if len(actions) > ACTION_LIMIT:
        raise ValueError(f"a card has at most {ACTION_LIMIT} actions (1.1)")
    return actions


def parse_action(text: str) -> Action:
    """Read an action, which may be a choice.

    >>> parse_action("Glove if home OR leadoff double").args
    ('glove if home', 'leadoff 2B')
    """
    sides = _OR.split(text.lower().strip())
    if len(sides) > SIDE_LIMIT:
        raise ValueError(f"a choice has at most {SIDE_LIMIT} sides")
    if len(sides) == 1:
        return parse_plain_action(text)
    return Action(CHOICE, tuple(str(parse_plain_action(side)) for side in sides))


def sides_of(action: Action) -> tuple[Action, ...]:
    """Return the sides of a choice, or any other action by itself."""
    is_choice = action.keyword in (CHOICE, CHOICE_WITH_GLOVE)
    return tuple(map(parse_plain_action, action.args)) if is_choice else (action,)


def parse_plain_action(text: str) -> Action:
    """Split an action into its parts. Whether they exist is for a ruleset to say.

    >>> str(parse_plain_action("Quick Eye: Home Run if Extra Innings"))
    'quick-eye HR if extra-innings'
    """
    tidy = text.lower().translate(_DASHES_AND_QUOTES).replace("&", " and ").strip()
    keyword, *rest = _SEPARATORS.split(tidy, maxsplit=1)
    words = _words("".join(rest))
    condition = None
    if "if" in words:
        words, condition = words[: words.index("if")], "-".join(words[words.index("if") + 1 :])
    if not keyword or condition == "":
        raise ValueError(f"{quote(text.strip())} is not of the form 'keyword args [if condition]'")
    while words and not _is_argument(words[0]):
        keyword += f"-{words.pop(0)}"
    return Action(keyword, tuple(map(_tidy_argument, words)), condition)


def _is_argument(word: str) -> bool:
    return word in _HITS or word in _TYPES or word == "all" or word.lstrip("-")[:1].isdigit()


def _tidy_argument(word: str) -> str:
    if word in _HITS:
        return _HITS[word].value
    number = _whole_number(word) if word[0].isdigit() else None
    return word if number is None else str(number)


PARSERS: dict[str, Callable[[str], Any]] = {
    "id": parse_id,
    "name": parse_name,
    "team": str,
    "type": parse_type,
    "cost": parse_cost,
    "revenue": parse_number,
    "speed": parse_speed,
    "pinch_hit": parse_truth,
    "hits": parse_hit_boxes,
    "action": parse_actions,
}
"""What reads each column of a card list."""
