"""What each seat has seen of the draft, and how a sample imagines the rest."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

import bh2045_core as bh
from bh2045_coaches.staff import COACHES, Guests, announced, guests_among, names

Pack = tuple[str, ...]
Slot = int  # A turn at which a coach leaves a pack: first pack 0's turns, then pack 1's, and so on.
Seats = tuple[int, ...]
PUBLISHED = tuple(sorted(COACHES))
PUBLISHED_CARDS = [COACHES[coach] for coach in PUBLISHED]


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
    def deal_afresh(
        cls, known: "Draft | None", table: bh.Table, seat: int | None
    ) -> "Draft | None":
        if known is None:
            return None
        # Announcements tell the observer nothing about its own picks.
        heard = tuple([() if own else announced(table, at) for at, own in enumerate(known.kept)])
        pool = available(table)
        puzzle = puzzle_for(known, pool, drafters(table), heard)
        draft = as_drafted(puzzle.guess(table.chance), known.rounds, puzzle.seats, len(heard))
        if pool != PUBLISHED:
            dealt = sorted(coach for packs in draft.seen for pack in packs[:1] for coach in pack)
            return Draft(
                draft.size, draft.rounds, draft.seen, draft.kept, guests_among(table, dealt)
            )
        return draft

    def __str__(self) -> str:
        return "; ".join(
            f"Coaches drafted: {names(picks, self.guests)}" for picks in self.kept if picks
        )


def available(table: bh.Table) -> Pack:
    cards = table.special_cards("coach")
    return PUBLISHED if cards == PUBLISHED_CARDS else tuple([card.id for card in cards])


def drafters(table: bh.Table) -> Seats:
    seats: Seats = ()
    for side in table.sides:
        if not side.automatic:
            seats += (side.seat,)
    return seats


class Puzzle:
    """The picks that one observer is sure of, from what it saw and all have heard, and the rest.

    Attributes:
        certain: The coach who left each slot, or nothing where that is not known.
        doubts: Each other group of coaches, with the slots that some of them fill.
    """

    def __init__(self, known: Draft, pool: Pack, seats: Seats, heard: tuple[Pack, ...]) -> None:
        self.seats, self.size = seats, known.size
        self.pickers = {coach: seat for seat in seats for coach in heard[seat]}
        self.certain = [""] * (len(seats) * known.size)
        self.doubts: list[tuple[Pack, list[Slot]]] = []
        for group, slots in groups_of(known, pool, seats):
            likely = group if len(group) == 1 else [c for c in group if c in self.pickers] or group
            if len(likely) == len(slots) == 1:
                self.certain[slots[0]] = likely[0]
            else:
                self.doubts.append((group, slots))

    def guess(self, chance: bh.Chance) -> Pack:
        """Fill the doubtful slots at random, and return each slot's coach."""
        picks = self.certain.copy()
        for group, slots in self.doubts:
            coaches = chance.shuffled(group, "coaches")
            if len(slots) == 1:
                picks[slots[0]] = coaches[0]
                continue
            left = chance.shuffled(slots, "coaches")
            # An announced coach must have been its own seat's pick, so those are placed first.
            for coach in sorted(coaches, key=lambda coach: coach not in self.pickers):
                if fitting := [slot for slot in left if self.fits(coach, slot)]:
                    picks[fitting[0]] = coach
                    left.remove(fitting[0])
            assert not left, "the announcements do not fit the draft"
        return tuple(picks)

    def fits(self, coach: str, slot: Slot) -> bool:
        picker = self.seats[sum(divmod(slot, self.size)) % len(self.seats)]
        return self.pickers.get(coach, picker) == picker


puzzle_for = lru_cache(Puzzle)  # A bot samples one position many times.


@lru_cache
def as_drafted(picks: Pack, rounds: int, seats: Seats, sides: int) -> Draft:
    """Work out what each seat has seen and kept, from the order in which each pack was picked."""
    size = len(picks) // len(seats)
    seen: list[tuple[Pack, ...]] = [()] * sides
    kept: list[Pack] = [()] * sides
    for place, seat in enumerate(seats):
        for turn in range(min(rounds + 1, size)):
            start = (place - turn) % len(seats) * size
            pack = picks[start + turn : start + size]
            seen[seat] += (tuple(sorted(pack)),)
            if turn < rounds:
                kept[seat] += pack[:1]
    return Draft(size, rounds, tuple(seen), tuple(kept))


@lru_cache
def groups_of(known: Draft, pool: Pack, seats: Seats) -> list[tuple[Pack, list[Slot]]]:
    """List the groups of coaches that the observer cannot tell apart, each with its slots."""
    groups: dict[Pack, list[Slot]] = {}
    seen = {coach for packs in known.seen for each in packs for coach in each}
    unseen = tuple([coach for coach in pool if coach not in seen])
    for pack in range(len(seats)):
        looks = list(looks_at(known, seats, pack))
        for turn in range(known.size):
            groups.setdefault(candidates(looks, turn, unseen), []).append(pack * known.size + turn)
    return sorted(groups.items())


def candidates(looks: list["Look"], turn: int, unseen: Pack) -> Pack:
    """Which coaches, for all that the observer knows, leave a pack at this turn."""
    before = [look for look in looks if look.turn <= turn]
    if not before:
        return unseen
    when, contents, pick = before[-1]
    if when == turn and pick:
        return (pick,)
    later = {coach for look in looks[len(before) :] for coach in look.contents}
    return tuple([coach for coach in contents if coach != pick and coach not in later])


class Look(NamedTuple):
    """A turn at which the observer held a pack, with what it saw and what it kept, if it has."""

    turn: int
    contents: Pack
    pick: str | None


def looks_at(known: Draft, seats: Seats, pack: int) -> Iterator[Look]:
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
