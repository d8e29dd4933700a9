"""What each seat has seen of the draft, and how a sample imagines the rest."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple, Self

import bh2045_core as bh
from bh2045_coaches.staff import Guests, announced, guests_among, names

Pack = tuple[str, ...]
Slot = tuple[int, int]  # A pack, and the turn at which a coach leaves it.


class Draft(bh.Memory):
    """For each seat, the packs that reached it and the coach that it kept from each."""

    kind = "coach-draft"
    size: int  # How many coaches each seat ends with.
    rounds: int  # How many picks each has made.
    seen: tuple[tuple[Pack, ...], ...]
    kept: tuple[Pack, ...]
    guests: Guests = ()

    def masked(self, observer: int | None) -> Self:
        seen = tuple(packs if seat == observer else () for seat, packs in enumerate(self.seen))
        kept = tuple(picks if seat == observer else () for seat, picks in enumerate(self.kept))
        guests = tuple(c for c in self.guests if any(c.id in p for packs in seen for p in packs))
        return type(self)(self.size, self.rounds, seen, kept, guests)

    @classmethod
    def deal_afresh(cls, known: Self | None, table: bh.Table, seat: int | None) -> Self | None:
        if known is None:
            return None
        picks = imagine_picks(known, table)
        seen, kept = as_drafted(picks, tuple(drafters(table)), len(table.sides), known.rounds)
        guests = guests_among(table, sorted(chain(*picks)))
        return cls(known.size, known.rounds, seen, kept, guests)

    def __str__(self) -> str:
        return "; ".join(
            f"Coaches drafted: {names(picks, self.guests)}" for picks in self.kept if picks
        )


def available(table: bh.Table) -> list[str]:
    return [card.id for card in table.special_cards("coach")]


def drafters(table: bh.Table) -> list[int]:
    return [side.seat for side in table.sides if not side.automatic]


def imagine_picks(known: Draft, table: bh.Table) -> tuple[Pack, ...]:
    """List each pack in an order of picking that fits what one observer saw and all have heard."""
    seats = tuple(drafters(table))
    heard = {coach: seat for seat in seats for coach in announced(table, seat)}
    certain, doubts = what_is_known(known, tuple(available(table)), seats)
    picks = [list(pack) for pack in certain]
    for group, slots in doubts:
        places = table.chance.shuffled(slots, "coaches") if len(slots) > 1 else [*slots]
        # An announced coach must have been its own seat's pick, so those are placed first.
        for coach in sorted(table.chance.shuffled(group, "coaches"), key=lambda c: c not in heard):
            for pack, turn in places:
                picker = seats[(pack + turn) % len(seats)]
                if heard.get(coach, picker) == picker:
                    picks[pack][turn] = coach
                    places.remove((pack, turn))
                    break
    return tuple(map(tuple, picks))


@lru_cache  # A bot samples one position many times.
def what_is_known(
    known: Draft, pool: Pack, seats: tuple[int, ...]
) -> tuple[list[list[str]], list[tuple[Pack, list[Slot]]]]:
    """Return the packs with their certain picks, and each group of coaches with its open slots."""
    certain = [[""] * known.size for _ in seats]
    doubts: dict[Pack, list[Slot]] = {}
    for pack, turn in product(range(len(seats)), range(known.size)):
        group = candidates(known, pool, seats, pack, turn)
        if len(group) == 1:
            certain[pack][turn] = group[0]
        else:
            doubts.setdefault(group, []).append((pack, turn))
    return certain, sorted(doubts.items())


@lru_cache
def as_drafted(
    picks: tuple[Pack, ...], seats: tuple[int, ...], sides: int, rounds: int
) -> tuple[tuple[tuple[Pack, ...], ...], tuple[Pack, ...]]:
    """Work out what each seat has seen and kept, from the order in which each pack was picked."""
    turns = range(min(rounds + 1, len(picks[0])))
    seen: list[tuple[Pack, ...]] = [()] * sides
    kept: list[Pack] = [()] * sides
    for place, seat in enumerate(seats):
        held = [picks[(place - turn) % len(seats)][turn:] for turn in turns]
        seen[seat] = tuple(tuple(sorted(pack)) for pack in held)
        kept[seat] = tuple(pack[0] for pack in held[:rounds])
    return tuple(seen), tuple(kept)


def candidates(known: Draft, pool: Pack, seats: tuple[int, ...], pack: int, turn: int) -> Pack:
    """Which coaches, for all that the observer knows, leave this pack at this turn."""
    looks = list(looks_at(known, seats, pack))
    before = [look for look in looks if look.turn <= turn]
    if not before:
        seen = {coach for packs in known.seen for each in packs for coach in each}
        return tuple(coach for coach in pool if coach not in seen)
    when, contents, pick = before[-1]
    if when == turn and pick:
        return (pick,)
    later = {coach for look in looks[len(before) :] for coach in look.contents}
    return tuple(coach for coach in contents if coach != pick and coach not in later)


class Look(NamedTuple):
    """A turn at which the observer held a pack, with what it saw and what it kept, if it has."""

    turn: int
    contents: Pack
    pick: str | None


def looks_at(known: Draft, seats: tuple[int, ...], pack: int) -> Iterator[Look]:
    for turn in range(known.size):
        holder = seats[(pack + turn) % len(seats)]
        if turn < len(known.seen[holder]):
            picks = known.kept[holder]
            yield Look(turn, known.seen[holder][turn], picks[turn] if turn < len(picks) else None)


def check_draft(table: bh.Table) -> None:
    """Every drafter has had one pack and made one pick a round, and no coach is in two places."""
    draft = table.recall(Draft)
    if draft is None:
        return
    assert len(draft.seen) == len(draft.kept) == len(table.sides), "the draft lacks a seat"
    pool = set(available(table))
    sizes = list(range(draft.size, 0, -1))[: draft.rounds + 1]
    for seat in drafters(table):
        packs, picks = draft.seen[seat], draft.kept[seat]
        assert [len(set(pack) & pool) for pack in packs] == sizes, "a pack is not whole"
        assert len(picks) == draft.rounds, f"seat {seat} has the wrong number of coaches"
        for pack, pick in zip(packs, picks, strict=False):
            assert pick in pack, f"seat {seat} kept an unseen coach"
        assert set(announced(table, seat)) <= set(picks), f"seat {seat} announced another's coach"
    dealt = [coach for packs in draft.seen for pack in packs[:1] for coach in pack]
    assert len(dealt) == len(set(dealt)), "a coach was dealt twice"
