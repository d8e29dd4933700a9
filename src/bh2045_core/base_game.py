"""The base game, as a plugin like any other."""

from functools import cache
from pathlib import Path

from bh2045_core import conditions
from bh2045_core.exceptions import warn
from bh2045_core.extending.declarations import Mode, Option
from bh2045_core.extending.keywords import Condition, Keyword
from bh2045_core.keywords import KEYWORDS
from bh2045_core.modes import MODES, OPTIONS
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import Action
from bh2045_core.reading.card_lists import CardList, parse_list

repeatable = True


class _AsWritten:
    """The base game's lists are what others are judged by. Its ruleset checks them."""

    def action_problem(self, action: Action) -> None: ...
    def id_problem(self, card_id: str, corrects: bool) -> None: ...
    def is_near_keyword(self, word: str) -> bool:
        return False


@cache
def _cards() -> tuple[Card, ...]:
    folder = Path(__file__).with_name("data")
    files = folder / "starters.csv", folder / "free_agents.csv"
    lists = [parse_list(f.read_text("utf-8"), f.name, _AsWritten(), warn) for f in files]
    return tuple(card for cards in lists if isinstance(cards, CardList) for card in cards)


def bh_cards() -> tuple[Card, ...]:
    return _cards()


def bh_keywords() -> tuple[Keyword, ...]:
    return KEYWORDS


def bh_conditions() -> tuple[Condition, ...]:
    return (
        conditions.HOME,
        conditions.EXTRA_INNINGS,
        conditions.BASES_LOADED,
        conditions.ROBOT_CHECK,
        conditions.AHEAD,
        conditions.BEHIND,
    )


def bh_modes() -> tuple[Mode, ...]:
    return MODES


def bh_options() -> tuple[Option, ...]:
    return OPTIONS
