"""Ready-made conditions for keywords. Those with a name can follow `if` in a card list (6.11)."""

from bh2045_core.engine.keywords import Condition
from bh2045_core.engine.play import Play
from bh2045_core.pieces.terms import CardType
from bh2045_core.verbs.free_agents import check

__all__ = [
    "AHEAD",
    "BASES_LOADED",
    "BEHIND",
    "EXTRA_INNINGS",
    "FIRST_CARD",
    "HOME",
    "ROBOT_CHECK",
    "SCORING_POSITION",
    "against",
]

HOME = Condition("you are Home", lambda play: play.table.home == play.seat, name="home")
"""You are the Home team."""

EXTRA_INNINGS = Condition(
    "the game is in Extra Innings", lambda play: play.table.extra_inning, name="extra-innings"
)
"""The mini-game is in Extra Innings."""

BASES_LOADED = Condition(
    "your bases are loaded", lambda play: all(play.side.bases), name="bases-loaded"
)
"""You have a runner on every base."""

ROBOT_CHECK = Condition(
    "a Check for a Robot succeeds",
    lambda play: check(play.table, CardType.ROBOT),
    name="robot-check",
    by_chance=True,
)
"""A Check for a Robot succeeds."""

AHEAD = Condition("you are ahead", lambda play: play.side.runs > play.opponent.runs, name="ahead")
"""You have more runs than the opponent."""

BEHIND = Condition(
    "you are behind", lambda play: play.side.runs < play.opponent.runs, name="behind"
)
"""You have fewer runs than the opponent."""

FIRST_CARD = Condition(
    "this is your first card of the mini-game",
    lambda play: play.side.cards_played < 2 and not play.already_played,
)
"""You have played no other card in this mini-game."""

SCORING_POSITION = Condition(
    "you have a runner on second or third", lambda play: any(play.side.bases[1:])
)
"""You have a runner on second or third."""


def against(card_type: CardType) -> Condition:
    """The opponent's card (3.4) is of this type."""

    def test(play: Play) -> bool:
        card = play.opponent.card
        return card is not None and card.type == card_type

    return Condition(f"the opponent's card is a {card_type.title()}", test)
