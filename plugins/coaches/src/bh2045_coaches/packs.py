"""What each seat has seen of the draft, and how a sample imagines the rest."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import bh2045_core as bh
from bh2045_coaches.staff import Guests, announced, guests_among, names

Pack = tuple[str, ...]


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
        seats, turns = drafters(table), range(min(known.rounds + 1, known.size))
        seen: list[tuple[Pack, ...]] = [()] * len(table.sides)
        kept: list[Pack] = [()] * len(table.sides)
        for place, each in enumerate(seats):
            held = [picks[(place - turn) % len(seats)][turn:] for turn in turns]
            seen[each] = tuple(tuple(sorted(pack)) for pack in held)
            kept[each] = tuple(pack[0] for pack in held[: known.rounds])
        guests = guests_among(table, sorted(coach for pack in picks for coach in pack))
        return cls(known.size, known.rounds, tuple(seen), tuple(kept), guests)

    def __str__(self) -> str:
        return "; ".join(
            f"Coaches drafted: {names(picks, self.guests)}" for picks in self.kept if picks
        )


def available(table: bh.Table) -> list[str]:
    return [card.id for card in table.special_cards("coach")]


def drafters(table: bh.Table) -> list[int]:
    return [side.seat for side in table.sides if not side.automatic]


def imagine_picks(known: Draft, table: bh.Table) -> list[list[str]]:
    """List each pack in an order of picking that fits what one observer saw and all have heard."""
    seats, pool = drafters(table), available(table)
    slots = [(pack, turn) for pack in range(len(seats)) for turn in range(known.size)]
    open_slots: dict[Pack, list[tuple[int, int]]] = {}
    for pack, turn in table.chance.shuffled(slots, "coaches"):
        open_slots.setdefault(candidates(known, pool, seats, pack, turn), []).append((pack, turn))
    heard = {coach: seat for seat in seats for coach in announced(table, seat)}
    picks = [[""] * known.size for _ in seats]
    for group, places in sorted(open_slots.items()):
        # An announced coach must have been its own seat's pick, so those are placed first.
        for coach in sorted(table.chance.shuffled(group, "coaches"), key=lambda c: c not in heard):
            for pack, turn in places:
                picker = seats[(pack + turn) % len(seats)]
                if heard.get(coach, picker) == picker:
                    picks[pack][turn] = coach
                    places.remove((pack, turn))
                    break
    return picks


def candidates(known: Draft, pool: list[str], seats: list[int], pack: int, turn: int) -> Pack:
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


def looks_at(known: Draft, seats: list[int], pack: int) -> Iterator[Look]:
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
