"""The draft (15.1): each seat keeps one coach from a pack, and passes the rest on."""

from functools import cache, lru_cache

import bh2045_core as bh
from bh2045_coaches.packs import Draft, Pack, drafters
from bh2045_coaches.staff import COACHES, names

PICKS = {coach: bh.Move("draft", (coach,)) for coach in COACHES}


class CoachesSeen(bh.SecretEvent):
    template = "{seat} looks at the coaches {names}."
    coaches: Pack

    @property
    def names(self) -> str:
        return names(self.coaches)


class CoachKeptFaceDown(bh.Event):
    template = "{seat} keeps a coach."
    seat: int


kept_face_down = cache(CoachKeptFaceDown)


class CoachKept(bh.SecretEvent):
    template = "{seat} keeps {card}."
    coach: str

    @property
    def card(self) -> bh.SpecialCard:
        return COACHES[self.coach]

    def masked(self) -> bh.Event:
        return kept_face_down(self.seat)


coach_kept = lru_cache(CoachKept)


def current(table: bh.Table) -> Draft:
    draft = table.recall(Draft)
    assert draft is not None
    return draft


class DealCoaches(bh.Step):
    kind = "deal-coaches"

    def run(self, table: bh.Table) -> None:
        seats = drafters(table)
        # Four each, or three at a larger table; fewer if a plugin's mode has too many seats.
        size = min(4 if len(seats) <= 2 else 3, len(COACHES) // len(seats))
        deck = table.chance.shuffled([*COACHES], "coaches")
        packs = {seat: tuple(sorted(deck.pop() for _ in range(size))) for seat in seats}
        nothing = ((),) * len(table.sides)
        hand_out(table, Draft(size, 0, nothing, nothing), packs)


def hand_out(table: bh.Table, draft: Draft, packs: dict[int, Pack]) -> None:
    seen = list(draft.seen)
    for seat, pack in sorted(packs.items()):
        seen[seat] += (pack,)
        table.emit(CoachesSeen(seat, pack))
    table.remember(Draft(draft.size, draft.rounds, tuple(seen), draft.kept))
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
        choices = pack if len(drafters(table)) > 1 else pack[:1]
        return [PICKS[coach] for coach in choices]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        coach = COACHES[move.args[0]]
        return f"Keep {coach}: {coach.text}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        draft, coach = current(table), move.args[0]
        kept = list(draft.kept)
        kept[self.seat] += (coach,)
        table.remember(Draft(draft.size, draft.rounds, draft.seen, tuple(kept)))
        table.emit(coach_kept(self.seat, coach))


class PassPacks(bh.Step):
    kind = "pass-packs"

    def run(self, table: bh.Table) -> None:
        old, seats = current(table), drafters(table)
        draft = Draft(old.size, old.rounds + 1, old.seen, old.kept)
        if draft.rounds == draft.size:
            table.remember(draft)
            return
        rests = [tuple(c for c in draft.seen[s][-1] if c not in draft.kept[s]) for s in seats]
        hand_out(table, draft, dict(zip([*seats[1:], seats[0]], rests, strict=True)))
