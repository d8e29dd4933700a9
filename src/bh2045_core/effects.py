"""The verbs that effects are made of.

They report what they do, honour other plugins' hooks, and keep track of who has seen which card.
One that takes a `Play` works from that side's point of view. One that needs a choice queues it, so
the choice is made after your effect returns: put whatever must follow it in a `Step`.
"""

from bh2045_core.pipeline.judging import end_mini_game
from bh2045_core.verbs.actions import perform
from bh2045_core.verbs.defense import (
    cancel_threats,
    change_threats,
    glove,
    may_defend,
    remove_runners,
)
from bh2045_core.verbs.free_agents import (
    add_revenue,
    bury,
    check,
    replace_in_row,
    reserve_free_agents,
    shuffle_free_agents,
    take_free_agent,
)
from bh2045_core.verbs.looking import look_at_cards, look_at_hand, reorder_cards, show
from bh2045_core.verbs.offense import (
    add_runs,
    hit,
    move_runners,
    place_runner,
    protect,
    set_pace,
    set_threats,
)
from bh2045_core.verbs.piles import bring_back, discard, draw, move_cards, set_aside
from bh2045_core.verbs.signings import can_transfer, demote, sign, transfer
from bh2045_core.verbs.substitutions import bring_in, remove_card, replace_card
from bh2045_core.verbs.threats import threaten

__all__ = [
    "add_revenue",
    "add_runs",
    "bring_back",
    "bring_in",
    "bury",
    "can_transfer",
    "cancel_threats",
    "change_threats",
    "check",
    "demote",
    "discard",
    "draw",
    "end_mini_game",
    "glove",
    "hit",
    "look_at_cards",
    "look_at_hand",
    "may_defend",
    "move_cards",
    "move_runners",
    "perform",
    "place_runner",
    "protect",
    "remove_card",
    "remove_runners",
    "reorder_cards",
    "replace_card",
    "replace_in_row",
    "reserve_free_agents",
    "set_aside",
    "set_pace",
    "set_threats",
    "show",
    "shuffle_free_agents",
    "sign",
    "take_free_agent",
    "threaten",
    "transfer",
]
