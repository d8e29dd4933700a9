"""Telling what has changed in a plugin since a match was last played with it."""

import json
from collections.abc import Collection, Mapping
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path

from pydantic import BaseModel

import bh2045_core as bh

_PRINTED = ("name", "type", "cost", "revenue", "speed", "pinch_hit", "hits")
_MOST_NAMED = 10


class Fingerprint(BaseModel, frozen=True):
    """Digests of a plugin's code, unless it is a list, and of each card that it adds or changes."""

    code: str | None
    cards: dict[str, str]


def digest(data: object) -> str:
    """Sum up plain data in a few letters. Anything else in it counts by its text."""
    return sha256(json.dumps(data, default=str).encode()).hexdigest()[:12]


def fingerprint(plugin: bh.Plugin, files: Collection[Path], rules: bh.Ruleset) -> Fingerprint:
    code = sorted(digest(file.read_bytes().hex()) for file in files if file.suffix == ".py")
    if plugin.installed:
        entries = entry_points(group="bh2045", name=plugin.name)
        code += [entry.dist.version for entry in entries if entry.dist]
    cards = {
        card.id: digest([*(getattr(card, field) for field in _PRINTED), card.actions])
        for card in rules.cards.values()
        if plugin.name in (rules.owner("card", card.id), rules.owner("correction", card.id))
    }
    return Fingerprint(code=None if files and not code else digest(code), cards=cards)


def changes(then: Mapping[str, Fingerprint], now: Mapping[str, Fingerprint]) -> list[str]:
    """Give a sentence for each plugin that differs."""
    return [
        f"The plugin {name!r} has changed during this match: {_how(then[name], now[name])}."
        for name in then
        if now.get(name, then[name]) != then[name]
    ]


def _how(then: Fingerprint, now: Fingerprint) -> str:
    said = ["its code is different"] if then.code != now.code else []
    for card in then.cards | now.cards:
        old, new = then.cards.get(card), now.cards.get(card)
        if old != new:
            said.append(f"{card} {'is new' if not old else 'is different' if new else 'is gone'}")
    if len(said) > _MOST_NAMED:
        said[_MOST_NAMED:] = [f"and {len(said) - _MOST_NAMED} more"]
    return ", ".join(said)
