"""Which cards are judged, and which published cards they are compared with."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import bh2045_core as bh
from bh2045.spelling import nearest

_FEWEST_PEERS = 6


class Field(NamedTuple):
    """The cards of a run.

    Attributes:
        judged: Each card to be judged, with the published cards of like cost.
        published: All the cards whose costs set the prices.
    """

    judged: dict[bh.Card, list[bh.Card]]
    published: list[bh.Card]

    @property
    def cards(self) -> list[bh.Card]:
        return list(dict.fromkeys([*self.judged, *self.published]))


def house_rules(ruleset: bh.Ruleset) -> list[bh.Plugin]:
    """List the plugins that are not published expansions."""
    official = {plugin.name for plugin in bh.installed_plugins() if plugin.official}
    return [each for each in ruleset.plugins if not (each.installed and each.name in official)]


def author(card: bh.Card, ruleset: bh.Ruleset) -> str | None:
    return ruleset.owner("correction", card.id) or ruleset.owner("card", card.id)


def choose_cards(
    ruleset: bh.Ruleset, ids: Iterable[str] | None, banned: Sequence[str] = ()
) -> Field:
    """By default, judge the house rules' Free Agents, or else the expansions', or else all."""
    house = {plugin.name for plugin in house_rules(ruleset)}
    expansions = {plugin.name for plugin in ruleset.plugins} - house
    free_agents = [
        card for card in ruleset.cards.values() if card.cost is not None and card.id not in banned
    ]

    def owned_by(plugins: set[str]) -> list[bh.Card]:
        return [card for card in free_agents if author(card, ruleset) in plugins]

    named = [_find(card_id, ruleset) for card_id in ([ids] if isinstance(ids, str) else ids or ())]
    if absent := [card for card in named if card.id in banned]:
        raise bh.SetupError(f"{absent[0]} is banned, so it cannot be judged")
    judged = named or owned_by(house) or owned_by(expansions) or free_agents
    published = owned_by({"base", *expansions})
    published = published if len(published) > _FEWEST_PEERS else free_agents
    if len(published) < 2:
        raise bh.SetupError("too few Free Agents are left in the game to compare")
    return Field({card: _of_like_cost(card, published) for card in judged}, published)


def _find(card_id: str, ruleset: bh.Ruleset) -> bh.Card:
    cards = {card.id.casefold(): card for card in ruleset.cards.values()}
    typed = str(card_id).strip()[:60]
    if (card := cards.get(typed.casefold())) is None:
        guess = nearest(typed.casefold(), {key: each.id for key, each in cards.items()})
        hint = f"; did you mean {guess!r}?" if guess else ""
        raise bh.SetupError(f"{typed!r} is no player card of this game{hint}")
    if card.cost is None:
        raise bh.SetupError(f"{card} is a starter, so it has no cost to be judged by")
    return card


def _of_like_cost(card: bh.Card, published: Sequence[bh.Card]) -> list[bh.Card]:
    """Take the cards of the same cost, and of the nearest costs too while they are too few."""
    gaps = {peer: abs(cost(peer) - cost(card)) for peer in published if peer is not card}
    widest = max(sorted(gaps.values())[:_FEWEST_PEERS])
    return [peer for peer, gap in gaps.items() if gap <= widest]


def cost(free_agent: bh.Card) -> int:
    return free_agent.cost or 0
