"""How one match of the balance experiment is played."""

from typing import NamedTuple

import attrs

import bh2045_core as bh
from bh2045.lab.matches import Player, Rules, derive_seed, is_built_in
from bh2045.lab.outcomes import Failure, Outcome, outcome_of
from bh2045.lab.simulation import play_rotated

NO_CARD = ""
"""In the place of a card's id: the deal with the starter teams as they are."""


class Trial(NamedTuple):
    """One match.

    Attributes:
        card_id: The card to try in a deal, or `None` for a plain match that is part of no deal.
        number: The number of the deal, or of that match.
    """

    card_id: str | None
    number: int


@attrs.frozen(eq=False)
class Experiment:
    """All that a worker needs to play any trial."""

    rules: Rules
    bot: Player
    seed: int

    def seat(self, deal: int) -> int:
        """Say which seat gets the card."""
        return deal % self.rules.players

    def play(self, trial: Trial) -> Outcome | Failure:
        rules, (card_id, number) = self.rules, trial
        bots = (self.bot,) * rules.players
        if card_id is None:
            return play_rotated(rules, bots, self.seed, number)[1]
        seed = derive_seed(self.seed, "deal", number)
        teams = rules.teams_for(number // rules.players)
        if card_id != NO_CARD:
            try:
                teams = self._signed(card_id, self.seat(number), rules.new_game(seed, teams), teams)
            except bh.Error as error:
                return Failure(number, seed, f"{type(error).__name__}: {error}", None)
        game = rules.play(number, seed, teams, bots, quiet=is_built_in(self.bot))
        if isinstance(game, Failure):  # Once more, for its record.
            game = rules.play(number, seed, teams, bots)
        return game if isinstance(game, Failure) else outcome_of(game)

    def _signed(
        self, card_id: str, seat: int, start: bh.Game, names: list[str | bh.Team | None]
    ) -> list[str | bh.Team | None]:
        """Put the card in the place of the top of a Lineup, where a purchase goes (5.3)."""
        teams = [self._as_dealt(start, each, name) for each, name in enumerate(names)]
        side = start.table.sides[seat]
        dealt = [card.id for card in (*side.in_play, *side.hand, *side.lineup)]
        replaced = next(card for card in (*dealt, *teams[seat].cards) if card in teams[seat].cards)
        swap = {replaced: card_id, card_id: replaced}  # A mode's own teams may hold the card.
        return [
            name if name and each != seat else _swapped(team, swap)
            for each, (name, team) in enumerate(zip(names, teams, strict=True))
        ]

    def _as_dealt(self, start: bh.Game, seat: int, name: str | bh.Team | None) -> bh.Team:
        if not isinstance(name, str):
            return start.team(seat)
        return bh.Team(name, [card.id for card in self.rules.ruleset.teams[name]])


def _swapped(team: bh.Team, swap: dict[str, str]) -> bh.Team:
    cards, minors = ([swap.get(card, card) for card in pile] for pile in (team.cards, team.minors))
    return bh.Team(team.name, cards, minors)
