"""Making up cards that any card list could hold, and a plugin for them."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from bh2045_core.engine.keywords import Keyword
from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import SetupError
from bh2045_core.files.lists.card_lists import CardList, write_list
from bh2045_core.files.plugin_files import load_card_list
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.terms import CardType, Hit, Speed
from bh2045_core.words import find, unknown

_FILE = "made_up.csv"
_MOST_COST, _MOST_REVENUE, _MOST_HITS, _MOST_COUNT = 12, 4, 4, 3
_BOXES = [hit for hit in Hit if hit != Hit.WALK]


def card(chance: Random, rules: Ruleset, keyword: str | None, values: dict[str, Any]) -> Card:
    """Make up a Free Agent with these values, and with any keyword first among its actions."""
    names = [
        chance.choice(list(rules.keywords)) for _ in range(chance.randrange(3 - bool(keyword)))
    ]
    if keyword:
        names.insert(0, spelt_keyword(keyword, rules))
    drawn = {
        "id": "XX-1",
        "name": "Made Up",
        "type": chance.choice([*CardType]),
        "cost": chance.randrange(_MOST_COST + 1),
        "revenue": chance.randrange(_MOST_REVENUE + 1),
        "speed": chance.choice([*Speed]),
        "pinch_hit": bool(chance.randrange(2)),
        "hits": tuple(chance.choice(_BOXES) for _ in range(chance.randrange(_MOST_HITS + 1))),
        "actions": [_action(chance, rules, rules.keywords[name]) for name in dict.fromkeys(names)],
    }
    return Card(**(drawn | values))


def spelt_keyword(keyword: str, rules: Ruleset) -> str:
    if name := find(keyword, rules.keywords):
        return name
    raise SetupError(f"{unknown('keyword', keyword, rules.keywords)} (Is its plugin named?)")


def _action(chance: Random, rules: Ruleset, keyword: Keyword) -> str:
    words = [keyword.name, *(_argument(chance, kind) for kind in keyword.takes.split())]
    if chance.randrange(4) == 3:
        words += ["if", chance.choice(list(rules.conditions))]
    return " ".join(words)


def _argument(chance: Random, kind: str) -> str:
    if kind in ("HIT", "HITS"):
        count = 1 + chance.randrange(_MOST_COUNT if kind == "HITS" else 1)
        return " ".join(chance.choice([*Hit]) for _ in range(count))
    if kind == "TYPE":
        return str(chance.choice([*CardType]))
    return str(chance.choice([*range(1, _MOST_COUNT + 1), *["all"] * (kind == "COUNT")]))


def as_plugin(cards: Sequence[Card]) -> Plugin:
    """Load cards as their list would be, so that a failure can print the list."""
    (rows := CardList()).extend(cards)
    return load_card_list(_FILE, write_list(rows).encode(), None)


def made_up_as_comments(plugins: Iterable[Plugin]) -> Iterator[str]:
    for plugin in plugins:
        if plugin.fingerprints and plugin.recipe[1][0] == _FILE:
            yield f"# It needs this list, as {_FILE}:"
            yield from (f"#   {line}" for line in plugin.recipe[1][1].decode().splitlines())
