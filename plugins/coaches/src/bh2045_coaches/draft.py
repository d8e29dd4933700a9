"""The draft (15.1): each seat keeps one coach from a pack, and passes the rest on."""

from functools import cache, lru_cache, partial
from itertools import chain

import bh2045_core as bh
from bh2045_coaches.packs import Draft, Pack, available, drafters
from bh2045_coaches.staff import Guests, card_of, guests_among, move_for, names


class CoachesSeen(bh.SecretEvent):
    """A pack of coaches reaches a seat.

    Attributes:
        coaches: Their ids.
        guests: The cards of those that come from other plugins.
    """

    template = "{seat} looks at the coaches {names}."
    coaches: Pack
    guests: Guests = ()

    @property
    def names(self) -> str:
        return names(self.coaches, self.guests)


class CoachKeptFaceDown(bh.Event):
    """What others see when a seat keeps a coach.

    Attributes:
        seat: Who keeps one.
    """

    template = "{seat} keeps a coach."
    seat: int


kept_face_down = cache(CoachKeptFaceDown)


class CoachKept(bh.SecretEvent):
    """A seat keeps a coach from its pack.

    Attributes:
        coach: The coach's id.
        guests: The coach's card, if it comes from another plugin.
    """

    template = "{seat} keeps {card}."
    coach: str
    guests: Guests = ()

    @property
    def card(self) -> bh.SpecialCard:
        return card_of(self.coach, self.guests)

    def masked(self) -> bh.Event:
        return kept_face_down(self.seat)


coach_kept = lru_cache(CoachKept)
keeping = partial(move_for, "draft")


def current(table: bh.Table) -> Draft:
    draft = table.recall(Draft)
    assert draft is not None
    return draft


def check_supply(table: bh.Table) -> None:
    if (left := len(table.special_cards("coach"))) < (seats := len(drafters(table))):
        raise bh.SetupError(
            f"Coaches needs a coach for each of {seats} seats, and has {left}: ban fewer"
        )


class DealCoaches(bh.Step):
    kind = "deal-coaches"

    def run(self, table: bh.Table) -> None:
        seats = drafters(table)
        deck = table.chance.shuffled(available(table), "coaches")
        # Four each, or three at a larger table; equally fewer if they run short.
        size = min(4 if len(seats) <= 2 else 3, len(deck) // len(seats))
        packs = {seat: tuple(sorted([deck.pop() for _ in range(size)])) for seat in seats}
        nothing = ((),) * len(table.sides)
        guests = guests_among(table, sorted(chain(*packs.values())))
        hand_out(table, Draft(size, 0, nothing, nothing, guests), 0, packs)


def hand_out(table: bh.Table, draft: Draft, rounds: int, packs: dict[int, Pack]) -> None:
    seen = list(draft.seen)
    for seat, pack in sorted(packs.items()):
        seen[seat] += (pack,)
        table.emit(CoachesSeen(seat, pack, draft.guests and guests_among(table, pack)))
    table.remember(Draft(draft.size, rounds, tuple(seen), draft.kept, draft.guests))
    table.then(*round_of_picks(tuple(sorted(packs))))


@cache
def round_of_picks(seats: tuple[int, ...]) -> tuple[bh.Step, ...]:
    return bh.Secretly(tuple(map(KeepCoach, seats))), PassPacks()


class KeepCoach(bh.Decision):
    kind = "draft"
    prompt = "Secretly keep one coach. The rest are passed on."
    skip_if_forced = True

    def moves(self, table: bh.Table) -> list[bh.Move]:
        pack = current(table).seen[self.seat][-1]
        # Alone, a seat would only pass to itself, so it keeps them all with nothing to choose.
        return [*map(keeping, pack if len(drafters(table)) > 1 else pack[:1])]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        coach = table.ruleset.special_cards[move.args[0]]
        return f"Keep {coach}: {coach.text}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        draft, coach = current(table), move.args[0]
        kept = list(draft.kept)
        kept[self.seat] += (coach,)
        table.remember(Draft(draft.size, draft.rounds, draft.seen, tuple(kept), draft.guests))
        table.emit(coach_kept(self.seat, coach, draft.guests and guests_among(table, [coach])))


class PassPacks(bh.Step):
    kind = "pass-packs"

    def run(self, table: bh.Table) -> None:
        draft, seats = current(table), drafters(table)
        rounds = draft.rounds + 1
        if rounds == draft.size:
            table.remember(Draft(draft.size, rounds, draft.seen, draft.kept, draft.guests))
            return
        rests = [tuple([c for c in draft.seen[s][-1] if c not in draft.kept[s]]) for s in seats]
        hand_out(table, draft, rounds, dict(zip([*seats[1:], seats[0]], rests, strict=True)))
