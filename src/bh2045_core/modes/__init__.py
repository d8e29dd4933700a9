"""The base game's modes (section 7). They are declared as any plugin's are."""

from bh2045_core.extending.declarations import Option
from bh2045_core.modes import hot_pepper, tournament, two_sided

MODES = (*two_sided.MODES, tournament.MODE, hot_pepper.MODE)
OPTIONS = (
    Option("buy_row", "How many cards the Buy Row holds", 6, range(1, 1001)),
    Option("final_buy", "Hold a Buy Round after the last game too", False, (False, True)),
    *two_sided.OPTIONS,
    *tournament.OPTIONS,
    *hot_pepper.OPTIONS,
)
