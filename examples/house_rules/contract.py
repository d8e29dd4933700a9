"""A cheap star whose contract keeps him out of the Minors."""

import bh2045_core as bh

repeatable = True

CONTRACT = bh.Keyword("contract", "this card cannot be demoted", timing="rider")
STAR = bh.Card("CT-1", "Ty Down", type="natural", cost=4, revenue=1, hits="HR", actions="contract")


def bh_keywords() -> list[bh.Keyword]:
    return [CONTRACT]


def bh_cards() -> list[bh.Card]:
    return [STAR]


def is_bound(card: bh.Card) -> bool:
    return any(action.keyword == CONTRACT.name for action in card.actions)


def bh_forbid(table: bh.Table, decision: bh.Decision, move: bh.Move) -> str | None:
    side, cards = table.sides[decision.seat], table.ruleset.cards
    if move.verb == "buy" and len(side.purchases) >= sum(not is_bound(c) for c in side.in_play):
        return "you have no card left that could be demoted"
    if move.verb == "demote" and is_bound(cards[move.args[0]]):
        # Another house rule may force a signing, and a decision must keep one move.
        others = [each for each in decision.moves(table) if not is_bound(cards[each.args[0]])]
        return "he has a contract" if others else None
    return None
