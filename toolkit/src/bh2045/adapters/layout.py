"""The names and sizes of an observation's parts.

Trained policies depend on the place of every value, so any change needs a new version.
"""

from collections.abc import Iterator

import bh2045_core as bh

KINDS = (
    *("on-deck", "turn", "commitment", "cancel", "remove", "action", "save", "keep"),
    *("buy-order", "buy", "demote", "clone", "call-up", "draft", "coach", "steal", "ballpark"),
)
STAGES = ("season", "series", "semifinal", "final", "exhibition")
THREATS_SHOWN = 8
NOTE_BUCKETS = 512
CARD_SLOTS = 9  # The largest hand, and a Buy Row with three cards beside it.

_TABLE_NUMBERS = {
    "decision": len(KINDS) + 1,
    "stage": len(STAGES) + 1,
    **dict.fromkeys(["extra_inning", "games_played", "deck_size"], 1),
}
_SIDE_NUMBERS = {
    **dict.fromkeys(["automatic", "to_act", "playing", "home", "faces_me"], 1),
    **dict.fromkeys(["has_on_deck", "has_riders"], 1),
    "bases": 3 * len(bh.Speed),
    "threat_speed": len(bh.Speed),
    "threats": THREATS_SHOWN * len(bh.Hit),
    **dict.fromkeys(["runs", "hand_size", "lineup_size", "in_play_size"], 1),
    **dict.fromkeys(["revenue", "demotions_due", "order", "rank", "wins", "stage_wins"], 1),
}
_TABLE_PLACES = ("buy_row", "buy_rows", "reserved", "deck_bottom", "box", "sealed_move")
_SIDE_PLACES = (
    *("team", "hand", "on_deck", "hand_or_on_deck", "lineup_top", "lineup"),
    *("in_play", "in_play_top", "save_card", "dugout", "minors"),
)


def layout(ruleset: bh.Ruleset, seats: int, features: int) -> dict[str, slice]:
    """Give each part's slice. An observation that describes no cards has 0 features."""
    slices, start = {}, 0
    for name, size in _sizes(ruleset, seats, features):
        slices[name] = slice(start, start + size)
        start += size
    return slices


def _sizes(ruleset: bh.Ruleset, seats: int, features: int) -> Iterator[tuple[str, int]]:
    sides, cards = [f"side{number}" for number in range(seats)], len(ruleset.cards)
    yield from _TABLE_NUMBERS.items()
    yield from ((f"{side}.{name}", size) for side in sides for name, size in _SIDE_NUMBERS.items())
    yield from ((name, cards) for name in _TABLE_PLACES)
    yield from ((f"{side}.{name}", cards) for side in sides for name in _SIDE_PLACES)
    yield "special_cards", (seats + 1) * len(ruleset.special_cards)
    yield "notes", NOTE_BUCKETS
    if features:
        for name in ("opponent_card", "own_card", "on_deck_card"):
            yield name, features
        for name in ("hand_cards", "in_play_cards", "cards_for_sale"):
            yield name, CARD_SLOTS * features
        yield "prices", CARD_SLOTS
