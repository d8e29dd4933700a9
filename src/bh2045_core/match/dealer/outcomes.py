"""Every way in which a move can turn out, found by giving each answer that a dealer could."""

from collections import deque
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import combinations, permutations, takewhile
from math import comb, perm
from typing import NamedTuple

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.questions import pose
from bh2045_core.engine.table import Table
from bh2045_core.events import ExtraInningStarted, MiniGameEnded, MiniGameStarted
from bh2045_core.events.base import Event
from bh2045_core.exceptions import NoOdds
from bh2045_core.match.dealer.attempts import Source, Work, advance
from bh2045_core.match.dealer.foresight import Foresight, Horizon, SecretChoice, chosen_places
from bh2045_core.match.dealer.peeking import goes_alike, run_as_far_as, with_traps
from bh2045_core.match.dealer.samples import unknown_to
from bh2045_core.match.dealer.scripts import CardNeeded, ItemNeeded, Script
from bh2045_core.match.dealer.waiting import Task, carry_out
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.moves import Move
from bh2045_core.views.caches import Caches
from bh2045_core.views.samples import sample_table

WAY_LIMIT = 10_000
_OTHER_SAMPLES = 8
_CHOSEN = "the move has no odds, since it rests on what another seat has chosen in secret"
_EDGES = MiniGameStarted, MiniGameEnded


class Way(NamedTuple):
    chance: Fraction
    events: tuple[Event, ...]
    table: Table
    script: Script


def ways(
    real: Table,
    seat: int,
    move: Move,
    seen: tuple[Event, ...],
    caches: Caches,
    *,
    brief: bool,
    wary: bool,
) -> list[Way]:
    """List the ways, the likeliest first. Only samples are tried, so no secret can show."""

    def sample(number: int) -> Table:
        table = sample_table(real, seat, f"outcomes {number}", seen, caches)
        _check_secret_round(table, seat)
        table.unseen = unknown_to(table, seat, in_hands=True)
        return table

    table, work = sample(0), partial(carry_out, Task(seat, move))
    horizon = Horizon(seat, table.extra_inning, (*_EDGES, ExtraInningStarted) if brief else _EDGES)
    source = partial(Foresight, horizon=horizon, chosen=list(chosen_places(table, seat)))
    others = [sample(number + 1) for number in range(_OTHER_SAMPLES if wary else 0)]
    trapped = with_traps(table, real, seat, caches) if wary else None

    def refusal(why: str) -> NoOdds:
        tables = filter(None, (table, trapped, *others))
        told = [run_as_far_as(each, work, source, Script(), horizon)[0] for each in tables]
        agreed = takewhile(lambda step: len(set(step)) == 1, zip(*told, strict=False))
        return NoOdds(why, [step[0] for step in agreed])

    try:
        found = _search(table, work, source, horizon, brief)
    except SecretChoice:
        raise refusal(_CHOSEN) from None
    if found is None:
        raise refusal(f"the move can turn out in more than {WAY_LIMIT:,} ways")
    # A rule may read a secret without a verb. Then other secrets give other events.
    checks = [(each, found[n * len(found) // _OTHER_SAMPLES]) for n, each in enumerate(others)]
    checks += [(trapped, way) for way in found] if trapped else []
    if not all(goes_alike(t, work, source, way.script, way.events, horizon) for t, way in checks):
        raise refusal("the move has no odds, since it rests on a secret that a house rule reads")
    merged: dict[tuple[Event, ...], Way] = {}
    for way in found:
        if (first := merged.setdefault(way.events, way)) is not way:
            merged[way.events] = first._replace(chance=first.chance + way.chance)
    return sorted(merged.values(), key=lambda way: way.chance, reverse=True)


def _check_secret_round(table: Table, seat: int) -> None:
    """The last secret move brings out the others, which are known only if nobody chose them."""
    agenda = table.agenda
    for decision in agenda.secret_round if len(agenda.pending) == 1 else ():
        if decision.seat != seat:
            if (forced := pose(table, decision, in_secret=True).unasked_move(table)) is None:
                raise NoOdds(_CHOSEN)
            agenda.sealed[decision.seat] = forced


def _search(
    table: Table, work: Work, source: Source, horizon: Horizon, by_type: bool
) -> list[Way] | None:
    """Go breadth first, so that too many ways are seen before they are tried."""
    waiting, count = deque([(Script(), Fraction(1))]), 1
    found = []
    while waiting:
        script, chance = waiting.popleft()
        script, reached = advance(table, work, script, source)
        if isinstance(reached, Table):
            found.append(Way(chance, horizon.foreseen(reached), reached, script))
            continue
        answers = [] if _least_ways(reached) > WAY_LIMIT else [*_answers(script, reached, by_type)]
        if not answers or (count := count + len(answers) - 1) > WAY_LIMIT:
            return None
        waiting += [(longer, chance * odds) for longer, odds in answers]
    return found


def _least_ways(need: ItemNeeded | CardNeeded) -> int:
    if isinstance(need, ItemNeeded):
        return perm(len(need.odds), min(need.to_come, len(need.odds)))
    return (comb if need.showing is Showing.HAND else perm)(len(need.odds), len(need.stand_ins))


def _answers(
    script: Script, need: ItemNeeded | CardNeeded, by_type: bool
) -> Iterator[tuple[Script, Fraction]]:
    if isinstance(need, ItemNeeded):
        yield from ((script.picking(index), odds) for index, odds in need.odds.items())
    elif len(need.stand_ins) > 1 and len(set(need.odds.values())) == 1:
        # A hand is shown in order of id, so its own order does not count.
        arrange = combinations if need.showing is Showing.HAND else permutations
        odds = Fraction(1, _least_ways(need))
        for cards in arrange(need.odds, len(need.stand_ins)):
            yield script.placing(*zip(need.stand_ins, cards, strict=True)), odds
    else:
        is_merged = by_type and need.showing is Showing.CHECK
        for card, odds in (_one_of_each_type(need.odds) if is_merged else need.odds).items():
            yield script.placing((need.place, card)), odds


def _one_of_each_type(odds: dict[Card, Fraction]) -> dict[Card, Fraction]:
    firsts = {card.type: card for card in reversed(odds)}
    return {
        first: sum((each for card, each in odds.items() if card.type == kind), Fraction(0))
        for kind, first in firsts.items()
    }
