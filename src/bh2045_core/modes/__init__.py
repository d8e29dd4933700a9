"""The base game's modes (section 7). They are declared as any plugin's are."""

from bh2045_core.engine.declarations import Option
from bh2045_core.modes import hot_pepper, tournament, two_sided
from bh2045_core.pieces.cards import TEAM_SIZE

MODES = (*two_sided.MODES, tournament.MODE, hot_pepper.MODE)
OPTIONS = (
    Option("buy_row", "How many cards the Buy Row holds", 6, range(1, 1001)),
    Option("final_buy", "Hold a Buy Round after the last game too", False, (False, True)),
    Option("turns", "How many turns each side has in a mini-game", 6, range(1, 10)),
    Option("hand_size", "How many cards are drawn, if more than the turns", None, range(1, 10)),
    Option("pinch_hits", "Allow pinch hitting", True, (False, True)),
    Option("ban", "The ids or keywords of the cards to leave out of the match", "", ("",)),
    *two_sided.OPTIONS,
    *tournament.OPTIONS,
    *hot_pepper.OPTIONS,
    Option("ties", "Let a tied mini-game stand", False, (False, True), not_in=("hot-pepper",)),
    Option("team_size", "How many cards each team has", TEAM_SIZE, range(12, 25)),
)
