"""Handing a sample to a dealer."""

from bh2045_core.engine.chance import Pool, Unseen
from bh2045_core.engine.table import Table
from bh2045_core.engine.tracker import NEVER_SEEN
from bh2045_core.events.base import Event
from bh2045_core.match.dealer.waiting import Task, after_task, before_task, deal_of
from bh2045_core.pieces.moves import RESIGN
from bh2045_core.views.caches import Caches
from bh2045_core.views.knowledge import face_down
from bh2045_core.views.samples import sample_table

_MOST_DEALS = 1000


def unknown_to(table: Table, observer: int | None, *, in_hands: bool) -> Unseen:
    """Pool the cards whose places an observer does not know, with or without those in hands."""
    market = table.market
    deck = set(market.deck[: len(market.deck) - market.buried]).difference(
        market.known_top(observer)
    )
    pools, on_teams = [], set()
    for side in table.sides:
        for batch, cards in face_down(side, observer).batches.items():
            if batch == NEVER_SEEN:
                on_teams.update(cards)
            elif pooled := frozenset([c for c in cards if in_hands or c in side.lineup]):
                pools.append(Pool(side.seat, pooled))
    pools.sort(key=lambda pool: (pool.owner, min(card.id for card in pool.cards)))
    in_deck = market.glimpsed & deck if on_teams else frozenset()
    return Unseen((Pool(None, frozenset(deck | on_teams)), *pools), in_deck)


def sample_with_dealer(
    real: Table, observer: int | None, seed: int, seen: tuple[Event, ...], caches: Caches
) -> Table:
    """Make a sample that has a dealer, who starts afresh on any move that waits.

    Another seat's move is still a secret, so one that needs the dealer too is made in its place.
    """
    deal, real = deal_of(real), before_task(real)
    for number in range(_MOST_DEALS):
        table = sample_table(real, observer, f"{seed} {number}", seen, caches)
        table.unseen = unknown_to(table, observer, in_hands=False)
        if deal is None:
            return table
        tasks, seat = [deal.task], deal.task.seat
        if deal.task.move not in (None, RESIGN) and seat != observer:
            question = table.agenda.question_for(seat)
            assert question is not None
            tasks = [Task(seat, move) for move in table.chance.shuffled(question.legal, "move")]
        for task in tasks:
            if deal_of(waiting := after_task(table, task)):
                return waiting
    return table  # The dealer was needed only for a secret that the sample does not have.
