"""Making up set-ups in which the plugins' cards and options get used.

Everything is drawn with `randrange`, `choice` and `sample`, and zero is the simple case, so that
Hypothesis can stand in for the `Random` and shrink the result.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from bh2045_core.engine.declarations import Mode
from bh2045_core.engine.integrity import every_card
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import SetupError
from bh2045_core.game import new_game
from bh2045_core.pieces.cards import Team
from bh2045_core.plugins.entry_points import official_names
from bh2045_core.plugins.finding import BASE
from bh2045_core.plugins.options import resolve_options
from bh2045_core.testing.isolation import isolated

SEEDS = 1_000_000
_SET_UP_HOOKS = ("bh_free_agents", "bh_anchor")
_TURNS_AND_HAND = ("hand_size", "turns")
_RESHAPING = (*_TURNS_AND_HAND, "pinch_hits", "series", "ban", "ties", "team_size")


def options(
    chance: Random, rules: Ruleset, mode: str, fixed: dict[str, Any], *, reshape: bool
) -> dict[str, Any]:
    """Set some options besides the fixed: a plugin's most often, and the base game's seldom.

    One that a plugin has given a default is part of its rule, and stays.
    """
    chosen = {}
    for name, option in rules.options.items():
        if name in rules.option_defaults or (name in _RESHAPING and not reshape):
            continue
        if name == "team_size" and rules.modes[mode].teams:
            continue
        odds = 6 if name in _RESHAPING else 3
        if option.applies_to(mode) and chance.randrange(odds) >= (1 if "." in name else odds - 1):
            values = _bans(rules) if name == "ban" else option.values
            # Faults gather at the ends of a range.
            chosen[name] = chance.choice([values[0], values[-1], chance.choice(values)])
    for name in _TURNS_AND_HAND:  # A drawn value gives way to any that it would contradict.
        with suppress(SetupError):
            resolve_options(rules, mode, chosen | fixed)
            break
        chosen.pop(name, None)
    return chosen | fixed


def _bans(rules: Ruleset) -> list[str]:
    """List some cards to ban, one at a time. A plugin's own are left in, to be tested."""
    return [card.id for card in rules.free_agents if rules.owner("card", card.id) == BASE.name]


def kept_out(rules: Ruleset, mode: str, seed: int, chosen: Mapping[str, Any]) -> set[str]:
    """Name the cards that nobody could get: the banned, and any that a house rule's set-up removes.

    A made-up team or position must not bring them back.
    """
    absent = set(rules.banned_by(resolve_options(rules, mode, chosen)["ban"]))
    setting_up = {each.plugin for each in rules.implementations if each.hook in _SET_UP_HOOKS}
    if setting_up.difference(official_names()):
        with isolated(rules.plugins), suppress(Exception, SystemExit):  # Play will report it.
            table = new_game(mode, expansions=rules.plugins, seed=seed, options=chosen).table
            dealt_unseen = [card for side in table.sides if side.automatic for card in side.cards]
            present = set(every_card(table)).difference(table.box, dealt_unseen)
            absent |= {card.id for card in rules.free_agents if card not in present}
    return absent


def cards_in_order(
    chance: Random, rules: Ruleset, featuring: Sequence[str], banned: Collection[str]
) -> list[str]:
    """Shuffle the card ids, with the featured ones first and then the plugins'."""
    ids = Random(chance.randrange(SEEDS)).sample(list(rules.cards), len(rules.cards))
    ids = [id for id in ids if id not in banned]
    return sorted(ids, key=lambda id: (id not in featuring, rules.owner("card", id) == BASE.name))


def teams(
    chance: Random,
    rules: Ruleset,
    mode: Mode,
    featuring: Sequence[str],
    size: int,
    absent: set[str],
) -> tuple[str | Team | None, ...] | None:
    """Choose teams: mostly made up, and sometimes starters, by lot, by name or mirrored."""
    style = chance.randrange(3 if featuring else 5)
    people = mode.seats - len(mode.automatic)
    if len(rules.cards) - len(absent) < mode.seats * size:
        return None
    if mode.teams and style:
        return None
    if style < 3 or people > len(rules.teams):
        return _made_up_teams(chance, cards_in_order(chance, rules, featuring, absent), mode, size)
    if style == 3:
        names = chance.sample(list(rules.teams), len(rules.teams))
        names.sort(key=lambda name: rules.owner("card", rules.teams[name][0].id) == BASE.name)
        mirrored = chance.randrange(3) == 2
        return tuple(names[:1] * people if mirrored else chance.sample(names[:people], people))
    return None


def _made_up_teams(chance: Random, ids: list[str], mode: Mode, team_size: int) -> tuple[Team, ...]:
    size = mode.seats * team_size
    spare = ids[size:]
    # Minors make room for call-ups, and large ones leave the Free Agent deck nearly empty.
    in_minors = chance.choice([0, 2 * mode.seats, 2 * mode.seats, len(spare) * 7 // 8])
    minors = spare[::-1][:in_minors]
    people = [seat for seat in range(mode.seats) if seat not in mode.automatic]
    return tuple(
        Team(
            f"Team {seat}",
            ids[place : size : mode.seats],
            minors[seat :: len(people)] if seat in people else (),
        )
        for seat, place in enumerate(chance.sample(range(mode.seats), mode.seats))
    )
