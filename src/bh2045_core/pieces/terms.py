"""The words that are printed on cards (1.1)."""

import re
from enum import StrEnum
from typing import NamedTuple

CARD_ID = re.compile(r"\w[\w.-]{0,39}")
BLANK_ID = re.compile(r"(natural|cyborg|robot)-[0-9]{1,6}")


class CardType(StrEnum):
    """What kind of player a card is."""

    NATURAL = "natural"
    CYBORG = "cyborg"
    ROBOT = "robot"


class Speed(StrEnum):
    """How fast a card's batters run."""

    SLOW = "slow"
    AVERAGE = "average"
    FAST = "fast"


class Hit(StrEnum):
    """What a threat promises. A walk is listed here, but the rules do not count it as a hit."""

    SINGLE = "1B"
    DOUBLE = "2B"
    TRIPLE = "3B"
    HOME_RUN = "HR"
    WALK = "BB"


HIT_LENGTH = {Hit.WALK: 0, Hit.SINGLE: 1, Hit.DOUBLE: 2, Hit.TRIPLE: 3, Hit.HOME_RUN: 4}


CHOICE, CHOICE_WITH_GLOVE = "or", "or-glove"
"""The keywords of an action that is a choice. Its arguments are its sides, as text."""


class Action(NamedTuple):
    """An Immediate Action as a card list writes it: `keyword args [if condition]`.

    A choice, such as `glove or leadoff 2B`, is one action whose `args` are its sides.

    Attributes:
        keyword: The name of a `Keyword`.
        args: The words after it.
        condition: The name of the `Condition` after `if`, or `None`.
    """

    keyword: str
    args: tuple[str, ...] = ()
    condition: str | None = None

    def __str__(self) -> str:
        if self.keyword in (CHOICE, CHOICE_WITH_GLOVE):
            return " or ".join(self.args)
        condition = ("if", self.condition) if self.condition else ()
        return " ".join((self.keyword, *self.args, *condition))
