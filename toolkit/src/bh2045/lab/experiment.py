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


def choose_cards(ruleset: bh.Ruleset, ids: Iterable[str] | None) -> dict[bh.Card, list[bh.Card]]:
    """Map each card to be judged to the published cards of like cost.

    The default is the house rules' Free Agents, or else the expansions', or else the base game's.
    """
    official = {plugin.name for plugin in bh.installed_plugins() if plugin.official}
    expansions = {p.name for p in ruleset.plugins if p.installed and p.name in official}
    house_rules = {plugin.name for plugin in ruleset.plugins} - expansions
    free_agents = [card for card in ruleset.cards.values() if card.cost is not None]

    def owned_by(plugins: set[str]) -> list[bh.Card]:
        return [card for card in free_agents if ruleset.owner("card", card.id) in plugins]

    named = [_find(card_id, ruleset) for card_id in ([ids] if isinstance(ids, str) else ids or ())]
    judged = named or owned_by(house_rules) or owned_by(expansions) or free_agents
    published = owned_by({"base", *expansions})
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
        starters = [card.id for card in self.rules.ruleset.teams[names[seat]]]
        replaced = self._first_card(seed, names, seat)
        for card_id in self.card_ids:
            team = bh.Team(names[seat], [card_id if c == replaced else c for c in starters])
            game = self.rules.play(
                number, seed, [*names[:seat], team, *names[seat + 1 :]], self.bots
            )
            if isinstance(game, Failure):
                return game
            winners += [card_id] if game.winner == seat else []
        return winners

    def _first_card(self, seed: int, teams: Sequence[str], seat: int) -> str:
        """Name the starter on top of the Lineup, which is where a purchase goes (5.3)."""
        side = self.rules.new_game(seed, teams).table.sides[seat]
        starters = self.rules.ruleset.teams[teams[seat]]
        dealt = [*side.in_play, *side.hand, *side.lineup, *starters]
        return next(card.id for card in dealt if card in starters)
