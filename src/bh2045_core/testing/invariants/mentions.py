"""Finding the player cards that an event or memory names, in its fields or in its text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bh2045_core.extending.values import Value
from bh2045_core.pieces.cards import Card
from bh2045_core.rulesets.ruleset import Ruleset

_WORD = re.compile(r"\w(?:[\w.-]*\w)?")


def cards_named(values: Iterable[Value], rules: Ruleset) -> set[Card]:
    return {card for value in values for card in _named_in(value, rules)}


@lru_cache(maxsize=1 << 14)
def _named_in(value: Value, rules: Ruleset) -> tuple[Card, ...]:
    text = f"{value!r} {value}"
    by_id = [card for card in map(rules.find_card, _WORD.findall(text)) if isinstance(card, Card)]
    # Many cards share a name, so a name counts only where no id says which is meant.
    pattern, namesakes = _names(rules)
    names = set(pattern.findall(text)) - {card.name for card in by_id}
    return *by_id, *(card for name in names for card in namesakes[name])


@lru_cache(maxsize=32)
def _names(rules: Ruleset) -> tuple[re.Pattern[str], dict[str, list[Card]]]:
    namesakes: dict[str, list[Card]] = {}
    for card in rules.cards.values():
        if card.name:
            namesakes.setdefault(card.name, []).append(card)
    choices = "|".join(map(re.escape, sorted(namesakes, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{choices})(?!\w)"), namesakes
