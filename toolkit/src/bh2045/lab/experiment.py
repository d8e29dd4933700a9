"""How one match of the balance experiment is played."""

from functools import lru_cache
from typing import NamedTuple

import attrs

import bh2045_core as bh
from bh2045.lab.matches import ONE_GAME, Player, Rules, derive_seed, is_built_in
from bh2045.lab.outcomes import Failure, Outcome, outcome_of
from bh2045.lab.outlook import Outlook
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
        seed, teams = self.deal(number)
        if card_id != NO_CARD:
            try:
                teams = self._signed(card_id, number)
            except bh.Error as error:
                return Failure(number, seed, f"{type(error).__name__}: {error}", None)
        outlook = Outlook()
        watch = outlook.watch if rules.mode == ONE_GAME else None
        game = rules.play(number, seed, teams, bots, quiet=is_built_in(self.bot), watch=watch)
        if isinstance(game, Failure):  # Once more, for its record.
            game = rules.play(number, seed, teams, bots)
        if isinstance(game, Failure):
            return game
        outcome = outcome_of(game)
        return (
            outcome._replace(outlook=outlook.chance(float(outcome.share(0)))) if watch else outcome
        )

    def deal(self, number: int) -> tuple[int, list[str | bh.Team | None]]:
        """Give a deal's seed and teams."""
        seed = derive_seed(self.seed, "deal", number)
        return seed, self.rules.teams_for(number // self.rules.players)

    def _signed(self, card_id: str, number: int) -> list[str | bh.Team | None]:
        """Put the card in the place of the top of a Lineup, where a purchase goes (5.3)."""
        teams, replaced = _as_dealt(self, number)
        swap = {replaced: card_id, card_id: replaced}  # The team may hold the card already.
        seat = self.seat(number)
        return [_swapped(team, swap) if each == seat else team for each, team in enumerate(teams)]


@lru_cache(maxsize=4)  # The cards of one deal are played one after another.
def _as_dealt(experiment: Experiment, number: int) -> tuple[list[bh.Team], str]:
    """Give a deal's teams, and the card to replace."""
    (seed, names), rules, seat = experiment.deal(number), experiment.rules, experiment.seat(number)
    start = rules.new_game(seed, names)
    teams = [
        _starter(start, each, name) if isinstance(name, str) else start.team(each)
        for each, name in enumerate(names)
    ]
    side, own = start.table.sides[seat], teams[seat].cards
    dealt = [card.id for card in (*side.in_play, *side.hand, *side.lineup)]
    replaced = next(card for card in (*dealt, *own) if card in own)
    return teams, replaced


def _starter(start: bh.Game, seat: int, name: str) -> bh.Team:
    """List a starter team as it was before its shuffle, so that the same seed shuffles it alike."""
    cards = list(start.table.ruleset.teams[name])
    for event in start.table.past(bh.events.TeamResized):
        if event.seat == seat:
            cards = [card for card in (*cards, *event.added) if card not in event.cut]
    return bh.Team(name, [card.id for card in cards])


def _swapped(team: bh.Team, swap: dict[str, str]) -> bh.Team:
    cards, minors = ([swap.get(card, card) for card in pile] for pile in (team.cards, team.minors))
    return bh.Team(team.name, cards, minors)
