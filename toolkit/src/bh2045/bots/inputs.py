"""What the evaluator is told about a position in a mini-game, from one side's point of view."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from bh2045_ballparks import park_in_use
from bh2045_coaches import on_duty

import bh2045_core as bh

Bases: TypeAlias = tuple[bh.Speed | None, bh.Speed | None, bh.Speed | None]
Facts: TypeAlias = tuple[str, ...]
"""The names of inputs that are on."""
Group: TypeAlias = tuple[str, tuple[bh.Card, ...] | frozenset[bh.Card], int]
"""A role, some cards, and a number: the inputs are the cards' mean traits, times that number."""

POSITION_ROLES = ("hand", "on deck", "lineup", "stack", "card", "rival hand", "rival stack")
MOVE_ROLES = ("play", "pinch hitter", "blind pinch hitter", "put on deck", "discard")
ROLES = (*POSITION_ROLES, *MOVE_ROLES)
_MOST_TURNS = 6
_MOST_RUNS = 7


Position: TypeAlias = tuple[tuple[Facts, ...], list[Group]]
"""The evaluator's inputs. They hold nothing that the side does not know."""


def position(
    table: bh.Table, side: bh.Side, rival: bh.Side, moment: str, shown: frozenset[bh.Card]
) -> Position:
    """Describe the table when a side is `to move`, or has `played`. It knows of `shown` cards."""
    turns = table.options["turns"]
    left = min(max(turns - side.cards_played, 0), _MOST_TURNS)
    rival_left = min(max(turns - rival.cards_played, 0), _MOST_TURNS)
    if table.extra_inning:
        moment, left, rival_left = "extra inning", 1, 1
    # The order of face-down cards differs from sample to sample, and must not count.
    lineup, home = frozenset(side.lineup or side.dugout), table.home == side.seat
    groups: list[Group] = [
        ("hand", tuple(side.hand) or lineup, left),
        ("lineup", lineup, 1),
        ("stack", tuple(side.in_play), _MOST_TURNS - left if left else 0),
        *_rival_hand(rival, shown, rival_left + home),  # A Visitor has a Save.
        ("rival stack", tuple(rival.in_play), _MOST_TURNS - rival_left if rival_left else 0),
        ("card", tuple((side if moment == "played" else rival).in_play[-1:]), 1),
    ]
    if side.on_deck:
        groups.append(("on deck", (side.on_deck,), 1))
    own = _field("own", side.bases, side.threats, side.threat_speed)
    theirs = _field("rival", rival.bases, rival.threats, rival.threat_speed)
    rival_type = rival.in_play[-1].type if rival.in_play and moment == "to move" else None
    waiting = side.on_deck is not None, rival.on_deck is not None
    clock = _clock(moment, left, rival_left, home, *waiting, rival_type)
    score = _score(min(left + rival_left, 3), side.runs - rival.runs, own.runs, theirs.runs)
    if not table.memories:
        return (clock, score, own.facts, theirs.facts), groups
    setting = _setting(park_in_use(table), on_duty(table, side.seat), on_duty(table, rival.seat))
    return (clock, score, own.facts, theirs.facts, setting[left > 2]), groups


def _rival_hand(rival: bh.Side, shown: frozenset[bh.Card], count: int) -> list[Group]:
    """Set the cards that the rival is known to hold apart from those that it may hold."""
    pool = frozenset(unseen(rival))
    known = shown and shown.intersection([*rival.hand, rival.on_deck])
    if not known:
        return [("rival hand", pool, count)]
    sure = min(len(known), count)
    return [("rival hand", known, sure), ("rival hand", pool - known, count - sure)]


@lru_cache(maxsize=1 << 12)
def _setting(*cards: bh.SpecialCard | None) -> tuple[Facts, Facts]:
    """Name the park and both coaches by what they do, late in a mini-game and early."""
    roles = zip(("park", "own coach", "rival coach"), cards, strict=True)
    facts = tuple(f"{role} {card.action.keyword}" for role, card in roles if card)
    return facts, (*facts, *(f"{fact}, early" for fact in facts))


def move_groups(side: bh.Side, moves: Sequence[bh.Move]) -> list[list[Group]]:
    """Describe each move of a turn, or of the choice for On Deck, by the cards that it moves."""
    hand = {card.id: (card,) for card in side.hand}
    described: list[list[Group]] = []
    for verb, args in moves:
        card = hand.get(args[0], ()) if args else ()
        if verb != "pinch-hit":
            described.append([("play" if verb == "play" else "put on deck", card, 1)])
        elif side.on_deck and "on-deck" in args:
            described.append([("pinch hitter", (side.on_deck,), 1), ("discard", card, 1)])
        else:
            coming = frozenset(side.lineup or side.dugout)
            described.append([("blind pinch hitter", coming, 1), ("discard", card, 1)])
    return described


def projected_lead(table: bh.Table, seat: int) -> float:
    """Give a seat's lead over the others' mean, if all threats land."""
    runs = [table.sides[each].runs + threatened_runs(table.sides[each]) for each in table.seats]
    own = runs[table.seats.index(seat)]
    return own - (sum(runs) - own) / (len(runs) - 1)


def threatened_runs(side: bh.Side) -> int:
    """Count the runs that a side's threats will score, unless they are stopped."""
    if not side.threats:
        return 0
    return _field("rival", side.bases, side.threats, side.threat_speed).runs[0]


def unseen(side: bh.Side) -> list[bh.Card]:
    """List what a rival may hold. An automatic team is a secret, but is much like its past."""
    if side.automatic:
        return side.in_play + side.dugout
    return side.hand + side.lineup + [side.on_deck] if side.on_deck else side.hand + side.lineup


def _at_least(name: str, number: int, most: int = _MOST_RUNS) -> Iterator[str]:
    """Name each step from 0 to a number, so that neighbouring numbers share most inputs."""
    sign = "+" if number > 0 else "-"
    return (f"{name} {sign}{step}" for step in range(1, min(abs(number), most) + 1))


@cache
def _clock(
    moment: str,
    left: int,
    rival_left: int,
    home: bool,
    on_deck: bool,
    rival_on_deck: bool,
    rival_type: str | None,
) -> Facts:
    flags = {"home": home, "has on deck": on_deck, "rival has on deck": rival_on_deck}
    return (
        "always",
        moment,
        f"facing {rival_type or 'nobody'}",
        *_at_least("turns", left, _MOST_TURNS),
        *_at_least("rival turns", rival_left, _MOST_TURNS),
        *(name for name, holds in flags.items() if holds),
    )


@lru_cache(maxsize=1 << 13)
def _score(left: int, lead: int, runs: tuple[int, int], rival_runs: tuple[int, int]) -> Facts:
    leads = {
        "lead": lead,
        "lead if all lands": lead + runs[0] - rival_runs[0],
        "lead past a glove": lead + runs[1] - rival_runs[1],
    }
    facts = [fact for name, each in leads.items() for fact in _at_least(name, each)]
    if left < 3:  # At the end, all depends on which side of level the score is.
        facts += [
            f for name, each in leads.items() for f in _at_least(f"{left} left, {name}", each, 2)
        ]
    return tuple(facts)


class _Field(NamedTuple):
    facts: Facts
    runs: tuple[int, int]  # If all its threats land, and if a Glove takes the worst.


@lru_cache(maxsize=1 << 13)
def _field(who: str, bases: Bases, threats: tuple[bh.Hit, ...], speed: bh.Speed) -> _Field:
    runs, after = _landing(bases, threats, speed)
    gloved = [
        (*threats[:n], *threats[n + 1 :]) for n, hit in enumerate(threats) if hit != bh.Hit.WALK
    ]
    past_glove = min([_landing(bases, rest, speed)[0] for rest in gloved], default=runs)
    facts = (
        *_runners(f"{who} runner", bases),
        *_runners(f"{who} runner to be", after),
        *_at_least(f"{who} threats", len(gloved), 3),
        *_at_least(f"{who} threatened runs", runs, 4),
        *_at_least(f"{who} threatened runs past a glove", past_glove, 3),
    )
    return _Field(facts, (runs, past_glove))


def _runners(name: str, bases: Bases) -> Iterator[str]:
    for base, speed in enumerate(bases, 1):
        if speed:
            yield f"{name} on {base}"
            if speed != bh.Speed.AVERAGE:
                yield f"{name} on {base}, {speed}"


def _landing(bases: Bases, threats: Sequence[bh.Hit], speed: bh.Speed) -> tuple[int, Bases]:
    """Ask the engine what these threats would score, and whom they would leave on base."""
    table = _empty_field().copy().table
    side = table.sides[0]
    side.bases, side.in_play[:] = bases, [_batter(speed)]
    bh.effects.hit(bh.Play(table, 0), *threats)
    return side.runs, side.bases


@cache
def _empty_field() -> bh.Game:
    return bh.new_game("exhibition", seed=0)


@cache
def _batter(speed: bh.Speed) -> bh.Card:
    return bh.Card("batter", "Batter", speed=speed)
