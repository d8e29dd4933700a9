"""Home Cookin': cards that are at their best at Home or in Extra Innings.

Its rules are 13.1 to 13.7.
"""

from pathlib import Path

import attrs

import bh2045_core as bh
from bh2045_core import effects
from bh2045_core.conditions import BEHIND, EXTRA_INNINGS, HOME

repeatable = True
borrows = ["big_fly", "cyborg_pitchers"]

TITLES = {"HC-574": "Home Cookin': Screwball"}  # It plays as `slider if home`.


def opponent_has_glove(play: bh.Play) -> bool:
    if play.opponent.card is None:
        return False
    actions = bh.Play(play.table, play.opponent.seat).actions
    return any(play.table.ruleset.keywords[action.keyword].glove for action in actions)


def hit_twice_in_extra_innings(play: bh.Play, always: bh.Hit, extra: bh.Hit) -> None:
    effects.hit(play, always)
    if play.table.extra_inning:
        effects.hit(play, extra)


def bring_in_first_cyborg(play: bh.Play) -> None:
    for _ in range(len(play.table.market.deck)):
        card = effects.take_free_agent(play.table)
        assert card is not None
        if card.type == bh.CardType.CYBORG:
            effects.replace_card(play, card)
            return
        effects.bury(play.table, card)
    play.fail(bh.Reason("the Free Agent deck holds no Cyborg", "no-free-agent"))


def move_leading_runner(play: bh.Play) -> None:
    occupied = [base for base, runner in enumerate(play.side.bases, 1) if runner]
    effects.move_runners(play, occupied[-1:])


HOME_COOKIN = bh.Keyword(
    "home-cookin", "take {0} at once", effects.hit, takes="HIT", when=HOME, title="Home Cookin'"
)
HERO = bh.Keyword("hero", "take {0} at once", effects.hit, takes="HIT", when=EXTRA_INNINGS)
HERO_AND = bh.Keyword(
    "hero-and",
    "take {0} at once, and in Extra Innings {1} too",
    hit_twice_in_extra_innings,
    takes="HIT HIT",
    title="Hero",
)
ROBOT_AI = bh.Keyword(
    "robot-ai",
    "take {0} at once",
    effects.hit,
    takes="HIT",
    when=bh.Condition("the opponent's card has a Glove", opponent_has_glove),
    title="Robot AI",
)
RALLY_RELIEF = bh.Keyword(
    "rally-relief",
    "the first Cyborg in the Free Agent deck takes this card's place for good",
    bring_in_first_cyborg,
    when=BEHIND,
    title="Rally",
)
SACRIFICE_BUNT = bh.Keyword(
    "sacrifice-bunt", "your leading runner moves one base", move_leading_runner
)
SCREWBALL = bh.Keyword(
    "screwball", "cancel all threats", effects.cancel_threats, when=EXTRA_INNINGS, defensive=True
)


def bh_keywords() -> list[bh.Keyword]:
    return [HOME_COOKIN, HERO, HERO_AND, ROBOT_AI, RALLY_RELIEF, SACRIFICE_BUNT, SCREWBALL]


def bh_cards() -> list[bh.Card]:
    cards = bh.read_cards(Path(__file__).with_name("cards.csv"))
    return [attrs.evolve(c, title=TITLES[c.id]) if c.id in TITLES else c for c in cards]
