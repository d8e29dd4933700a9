"""Rally Cap: cards that come back from behind, or hold a lead.

Its rules are section 8.
"""

from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects
from bh2045_core.conditions import AHEAD, BEHIND

repeatable = True


class Boost(bh.Value):
    """A hit box that one card earned for later ones."""

    kind = "boost"
    keyword: str
    hit: bh.Hit
    earned_by: int  # Which of the side's cards earned it, counting from 1.


class Boosts(bh.Memory):
    """A side's boosts, in the order in which they were earned."""

    kind = "boosts"
    lifetime = bh.Lifetime.MINI_GAME
    public = True
    earned: tuple[Boost, ...] = ()

    def __str__(self) -> str:
        boosts = (f"{title_of(b.keyword)} {b.hit} from card {b.earned_by}" for b in self.earned)
        return f"Earned for later cards: {', '.join(boosts)}"


def title_of(keyword: str) -> str:
    return keyword.partition("-")[0].title()


def booster(name: str, text: str, when: bh.Condition | None = None) -> bh.Keyword:
    """Declare a keyword that only earns a boost. `bh_gained_hits` pays it out."""

    def earn(play: bh.Play, hit: bh.Hit) -> None:
        boosts = play.table.recall(Boosts, play.seat) or Boosts()
        new = Boost(name, hit, play.side.cards_played)
        play.table.remember(Boosts((*boosts.earned, new)), play.seat)

    return bh.Keyword(name, text, earn, takes="HIT", when=when, title=title_of(name))


CLOSER = bh.Keyword(
    "closer", "cancel all threats", effects.cancel_threats, when=AHEAD, defensive=True
)
HOLD = bh.Keyword("hold", "cancel all threats", effects.cancel_threats, when=BEHIND, defensive=True)
RALLY = bh.Keyword("rally", "take {0} at once", effects.hit, takes="HITS", when=BEHIND)
RALLY_REMAINING = booster("rally-remaining", "all your later cards this mini-game gain {0}", BEHIND)
RALLY_NEXT = booster("rally-next", "your next card gains {0}", BEHIND)
TEAMWORK_NEXT = booster("teamwork-next", "your next card gains {0} if it is a Natural")


def applies(boost: Boost, play: bh.Play) -> bool:
    cards_since = play.side.cards_played - boost.earned_by
    if boost.keyword == RALLY_REMAINING.name:
        return cards_since > 0
    # A card that is brought in idle was not played, so it is nobody's "next card" (15.4).
    is_next = cards_since == 1 and not play.side.idle
    return is_next and (boost.keyword == RALLY_NEXT.name or play.card.type == bh.CardType.NATURAL)


@bh.asleep_unless(Boosts)
def bh_gained_hits(play: bh.Play) -> list[bh.Hit] | None:
    boosts = play.table.recall(Boosts, play.seat)
    if boosts is None:
        return None
    teamwork_first = sorted(boosts.earned, key=lambda each: each.keyword != TEAMWORK_NEXT.name)
    return [each.hit for each in teamwork_first if applies(each, play)]


def bh_keywords() -> list[bh.Keyword]:
    return [CLOSER, HOLD, RALLY, RALLY_REMAINING, RALLY_NEXT, TEAMWORK_NEXT]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
