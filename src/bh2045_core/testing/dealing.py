"""Making up set-ups and positions in which the plugins' cards and options get used.

Everything is drawn with `randrange`, `choice` and `sample`, and zero is the simple case, so that
Hypothesis can stand in for the `Random` and shrink the result.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

from bh2045_core.engine.declarations import Mode
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import SetupError
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.terms import Hit
from bh2045_core.plugins.finding import BASE
from bh2045_core.plugins.options import resolve_options
from bh2045_core.scenarios.fields import SIDES

SEEDS = 1_000_000
_LONGEST_PILE = 5
_TURNS_AND_HAND = ("hand_size", "turns")
_RESHAPING = (*_TURNS_AND_HAND, "pinch_hits", "series", "ban", "ties", "team_size")


def options(
    chance: Random, rules: Ruleset, mode: str, fixed: dict[str, Any], *, reshape: bool
) -> dict[str, Any]:
    """Set some options besides the fixed: a plugin's most often, and the base game's seldom."""
    chosen = {}
    for name, option in rules.options.items():
        if (name in _RESHAPING and not reshape) or (
            name == "team_size" and rules.modes[mode].teams
        ):
            continue
        odds = 6 if name in _RESHAPING or name in rules.option_defaults else 3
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


def _cards_in_order(
    chance: Random, rules: Ruleset, featuring: Sequence[str], banned: Sequence[str]
) -> list[str]:
    """Shuffle the card ids, with the featured ones first and then the plugins'."""
    ids = Random(chance.randrange(SEEDS)).sample(list(rules.cards), len(rules.cards))
    ids = [id for id in ids if id not in banned]
    return sorted(ids, key=lambda id: (id not in featuring, rules.owner("card", id) == BASE.name))


def teams(
    chance: Random, rules: Ruleset, mode: Mode, featuring: Sequence[str], settled: Mapping[str, Any]
) -> tuple[str | Team | None, ...] | None:
    """Choose teams: mostly made up, and sometimes starters, by lot, by name or mirrored."""
    style = chance.randrange(3 if featuring else 5)
    people = mode.seats - len(mode.automatic)
    if len(rules.cards) - len(rules.banned_by(settled["ban"])) < mode.seats * settled["team_size"]:
        return None
    if mode.teams and style:
        return None
    if style < 3 or people > len(rules.teams):
        return _made_up_teams(chance, rules, mode, featuring, settled)
    if style == 3:
        names = chance.sample(list(rules.teams), len(rules.teams))
        names.sort(key=lambda name: rules.owner("card", rules.teams[name][0].id) == BASE.name)
        mirrored = chance.randrange(3) == 2
        return tuple(names[:1] * people if mirrored else chance.sample(names[:people], people))
    return None


def _made_up_teams(
    chance: Random, rules: Ruleset, mode: Mode, featuring: Sequence[str], settled: Mapping[str, Any]
) -> tuple[Team, ...]:
    ids = _cards_in_order(chance, rules, featuring, rules.banned_by(settled["ban"]))
    size = mode.seats * settled["team_size"]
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


def position(chance: Random, rules: Ruleset, *, reshape: bool) -> dict[str, Any]:
    """Make up a scenario's keys."""
    chosen = options(chance, rules, "exhibition", {}, reshape=reshape)
    settled = resolve_options(rules, "exhibition", chosen)
    turns, hand_size = settled["turns"], settled["hand_size"] or settled["turns"]
    taken = chance.randrange(2 * turns + 1)
    extra = taken == 2 * turns
    ids = _cards_in_order(chance, rules, (), rules.banned_by(settled["ban"]))
    # As many as a position can name, so that the plugins' cards may be anywhere in it.
    cards = iter(Random(chance.randrange(SEEDS)).sample(ids[:60], len(ids[:60])))
    keys: dict[str, Any] = {
        "options": chosen,
        "seed": chance.randrange(SEEDS),
        "turn": "extra" if extra else f"{SIDES[taken % 2]} {taken // 2 + 1}",
    }
    for seat, name in enumerate(SIDES):
        keys[name] = _side(
            chance, cards, hand_size, settled["team_size"], played=(taken + 1 - seat) // 2
        )
        if 0 < taken < 2 * turns and taken % 2 != seat:
            keys[name]["threats"] = [str(chance.choice([*Hit])) for _ in range(chance.randrange(4))]
    if extra:
        keys["home"]["runs"] = keys["visitor"]["runs"]
    for pile in ("free_agents", "buy_row"):
        some = islice(cards, chance.randrange(2 * _LONGEST_PILE))
        keys[pile] = [card for card in some if rules.cards[card].cost is not None]
    _add_special_cards(chance, rules, keys)
    return keys


def _side(
    chance: Random, cards: Iterator[str], hand_size: int, team_size: int, played: int
) -> dict[str, Any]:
    return {
        "hand": list(islice(cards, hand_size - played)),
        "in_play": list(islice(cards, played)),
        "on_deck": next(cards) if chance.randrange(2) else "",
        **{
            pile: list(
                islice(
                    cards, chance.randrange(min(_LONGEST_PILE, (team_size + 1 - hand_size) // 2))
                )
            )
            for pile in ("lineup", "dugout", "minors")
        },
        "runs": chance.randrange(4) if played else 0,
        "bases": "".join(chance.choice("--SAF") if played else "-" for _ in range(3)),
    }


def _add_special_cards(chance: Random, rules: Ruleset, keys: dict[str, Any]) -> None:
    """Fill each plugin's scenario key that is named after a kind of special card."""
    for key in rules.scenario_keys.values():
        ids = [card.id for card in rules.special_cards.values() if card.kind == key.name]
        places = [keys[name] for name in SIDES] if key.per_side else [keys]
        for place, card in zip(places, chance.sample(ids, min(len(ids), 2)), strict=False):
            if chance.randrange(4):
                place[key.name] = card
