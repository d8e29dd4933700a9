"""Robot Hitters: Robots that clone an action, gamble on the deck or are replaced.

Its rules are section 10.
"""

from collections.abc import Iterator
from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects

repeatable = True

EMPTY_DECK = bh.Reason("the Free Agent deck is empty", "no-free-agent")


def clonable(play: bh.Play) -> Iterator[tuple[bh.Move, bh.Action]]:
    """Yield the choices from the latest card down, so that an automatic team takes the first."""
    keywords = play.table.ruleset.keywords
    for card in reversed(play.already_played):
        for place, action in enumerate(card.actions, 1):
            if action.keyword != CLONING.name and keywords[action.keyword].timing != "triggered":
                yield bh.Move("clone", (card.id, str(place))), action


class Clone(bh.Decision):
    kind = "clone"
    prompt = "Choose an action to clone."
    skip_if_forced = True

    def options(self, table: bh.Table) -> dict[bh.Move, bh.Action]:
        return dict(clonable(bh.Play(table, self.seat)))

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return list(self.options(table))

    def action_resolved_by(self, table: bh.Table, move: bh.Move) -> bh.Action:
        return self.options(table)[move]

    def label(self, table: bh.Table, move: bh.Move) -> str:
        return f"Clone {self.options(table)[move]} from {table.ruleset.find_card(move.args[0])}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        effects.perform(bh.Play(table, self.seat), self.options(table)[move])


def clone(play: bh.Play) -> None:
    if any(clonable(play)):
        play.table.then(Clone(play.seat))
    else:
        play.fail(bh.Reason("no card under it has an action to clone", "no-action"))


def gamble(play: bh.Play) -> None:
    if card := effects.take_free_agent(play.table):
        effects.threaten(play, *card.hits)
        effects.bury(play.table, card)
    else:
        play.fail(EMPTY_DECK)


def replace(play: bh.Play) -> None:
    if card := effects.take_free_agent(play.table):
        effects.replace_card(play, card)
    else:
        play.fail(EMPTY_DECK)


CLONING = bh.Keyword("cloning", "use an action of one of your earlier cards In Play", clone)
GAMBLER = bh.Keyword(
    "gambler", "also threaten the hit boxes of the top Free Agent", gamble, timing="rider"
)
REPLACE = bh.Keyword("replace", "the top Free Agent takes this card's place for good", replace)


def bh_keywords() -> list[bh.Keyword]:
    return [CLONING, GAMBLER, REPLACE]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
