"""The balance experiment: which cards are tried, and how one deal is played."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import attrs

import bh2045_core as bh
from bh2045.lab.matches import Failure, Outcome, Rules, derive_seed
from bh2045.lab.simulation import play_rotated
from bh2045.words import nearest

NO_CARD = ""
"""The variant in which the starter team is left as it is."""

STARTER_MATCHES = 4
"""How many matches between plain starter teams go with each deal."""

_FEWEST_PEERS = 6


def choose_cards(
    ruleset: bh.Ruleset, ids: Iterable[str] | None, banned: Sequence[str] = ()
) -> dict[bh.Card, list[bh.Card]]:
    """Map each card to be judged to the published cards of like cost.

    The default is the house rules' Free Agents, or else the expansions', or else the base game's.
    """
    official = {plugin.name for plugin in bh.installed_plugins() if plugin.official}
    expansions = {p.name for p in ruleset.plugins if p.installed and p.name in official}
    house_rules = {plugin.name for plugin in ruleset.plugins} - expansions
    free_agents = [
        card for card in ruleset.cards.values() if card.cost is not None and card.id not in banned
    ]

    def author(card: bh.Card) -> str | None:
        return ruleset.owner("correction", card.id) or ruleset.owner("card", card.id)

    def owned_by(plugins: set[str]) -> list[bh.Card]:
        return [card for card in free_agents if author(card) in plugins]

    named = [_find(card_id, ruleset) for card_id in ([ids] if isinstance(ids, str) else ids or ())]
    if absent := [card for card in named if card.id in banned]:
        raise bh.SetupError(f"{absent[0]} is banned, so it cannot be judged")
    judged = named or owned_by(house_rules) or owned_by(expansions) or free_agents
    published = owned_by({"base", *expansions})
    published = published if len(published) > _FEWEST_PEERS else free_agents
    if len(published) < 2:
        raise bh.SetupError("too few Free Agents are left in the game to compare")
    return {card: _of_like_cost(card, published) for card in judged}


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


class Deal(NamedTuple):
    """What came of one seed.

    Attributes:
        winners: The variants that won it, or `None` if a match failed and so left no fair pair.
        outcomes: The starter teams' matches, and any failure.
    """

    winners: list[str] | None
    outcomes: list[Outcome | Failure]


def _swapped(team: bh.Team, swap: dict[str, str]) -> bh.Team:
    cards, minors = ([swap.get(card, card) for card in pile] for pile in (team.cards, team.minors))
    return bh.Team(team.name, cards, minors)


@attrs.frozen
class Experiment:
    """All that a worker needs to play any deal."""

    rules: Rules
    bots: tuple[str, ...]
    seed: int
    card_ids: tuple[str, ...]

    def play(self, number: int) -> Deal:
        """Play one seed as it is, and again with each card in the place of one starter."""
        first = number * STARTER_MATCHES
        outcomes = [
            play_rotated(self.rules, self.bots, self.seed, match)[1]
            for match in range(first, first + STARTER_MATCHES)
        ]
        winners = self._winners(number)
        if isinstance(winners, Failure):
            return Deal(None, [*outcomes, winners])
        return Deal(winners, outcomes)

    def _winners(self, number: int) -> list[str] | Failure:
        turn, seat = divmod(number, self.rules.players)
        seed, names = derive_seed(self.seed, "deal", number), self.rules.teams_for(turn)
        plain = self.rules.play(number, seed, names, self.bots)
        if isinstance(plain, Failure):
            return plain
        winners = [NO_CARD] if plain.winner == seat else []
        start = self.rules.new_game(seed, names)
        teams = [self._as_dealt(start, each, name) for each, name in enumerate(names)]
        side = start.table.sides[seat]
        # The top of the Lineup is where a purchase goes (5.3).
        dealt = [card.id for card in (*side.in_play, *side.hand, *side.lineup)]
        replaced = next(card for card in (*dealt, *teams[seat].cards) if card in teams[seat].cards)
        for card_id in self.card_ids:
            swap = {replaced: card_id, card_id: replaced}  # A mode's own teams may hold the card.
            swapped = [
                name if name and each != seat else _swapped(t, swap)
                for each, (name, t) in enumerate(zip(names, teams, strict=True))
            ]
            game = self.rules.play(number, seed, swapped, self.bots)
            if isinstance(game, Failure):
                return game
            winners += [card_id] if game.winner == seat else []
        return winners

    def _as_dealt(self, start: bh.Game, seat: int, name: str | bh.Team | None) -> bh.Team:
        if not isinstance(name, str):
            return start.team(seat)
        return bh.Team(name, [card.id for card in self.rules.ruleset.teams[name]])
