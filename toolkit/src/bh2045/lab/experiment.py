"""How one match of the balance experiment is played."""

import random
from functools import lru_cache, partial
from operator import attrgetter
from typing import NamedTuple

import attrs

import bh2045_core as bh
from bh2045.bots.playouts import plain
from bh2045.bots.question import BASE_VERBS
from bh2045.lab.matches import ONE_GAME, Player, Rules, derive_seed, is_built_in
from bh2045.lab.offers import Offers
from bh2045.lab.outcomes import Failure, Outcome, outcome_of
from bh2045.lab.outlook import Outlook
from bh2045.lab.simulation import play_rotated
from bh2045.lab.wealth import wealth

NO_CARD = ""
"""In the place of a card's id: the deal with the teams as they are."""

_SIGNED = 1 / 3  # The share of a team that is Free Agents, in the middle of a match.
_printed = attrgetter("type", "revenue", "speed", "pinch_hit", "hits", "actions")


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
    """All that a worker needs to play any trial.

    An exhibition stands for a game in the middle of a match. So its teams have signed some of the
    `published` cards, and a Buy Round follows it.
    """

    rules: Rules
    bot: Player
    seed: int
    published: tuple[str, ...] = ()

    def seat(self, deal: int) -> int:
        """Say which seat gets the card."""
        return deal % self.rules.players

    def play(self, trial: Trial) -> Outcome | Failure:
        rules, (card_id, number) = self.rules, trial
        bots = (self.bot,) * rules.players
        if card_id is None:
            return play_rotated(rules, bots, self.seed, number)[1]
        seed = derive_seed(self.seed, "deal", number)
        try:
            teams = self.teams(card_id, number)
        except bh.Error as error:
            return Failure(number, seed, f"{type(error).__name__}: {error}", None)
        outlook, offers = Outlook(), Offers()
        play = partial(rules.play, number, seed, teams, bots, watchers=[offers.watch])
        if rules.mode == ONE_GAME:
            buying = attrs.evolve(rules, options=rules.options | {"final_buy": True})
            routine = partial(_after_the_game, is_new=card_id not in (NO_CARD, *self.published))
            watchers = [offers.watch, outlook.watch]
            play = partial(buying.play, *play.args, watchers=watchers, routine=routine)
        if isinstance(game := play(quiet=is_built_in(self.bot)), Failure):
            game = play()  # Once more, for its record.
        if isinstance(game, Failure):
            return game
        outcome = offers.added_to(outcome_of(game))
        first = outlook.chance(float(outcome.share(0))) if rules.mode == ONE_GAME else None
        gained = wealth(teams, game.table, self.seat(number), card_id)
        return outcome._replace(outlook=first, wealth=gained)

    def teams(self, card_id: str, number: int) -> list[bh.Team]:
        """Put the card in the place of the top of a Lineup, where a purchase goes (5.3)."""
        deal, seat = _as_dealt(self, number), self.seat(number)
        if card_id == NO_CARD:
            return deal.teams
        cards, team = self.rules.ruleset.cards, deal.teams[seat]
        # A signing that is just like the card gives way, so that a copy fares as its original does.
        alike = [each for each in deal.signed if _printed(cards[each]) == _printed(cards[card_id])]
        spares = [each for each in deal.spares if _printed(cards[each]) != _printed(cards[card_id])]
        swap = {deal.replaced: card_id, card_id: deal.replaced} | dict(
            zip(alike, spares, strict=False)
        )
        return [_swapped(team, swap) if n == seat else each for n, each in enumerate(deal.teams)]


def _after_the_game(game: bh.Game, seat: int, *, is_new: bool) -> bh.Move | None:
    """It matters little what is bought, so bots are asked only what a new card may have offered."""
    if not game.results:
        return None
    moves = game.legal_moves(seat)
    if is_new and any(move.verb not in BASE_VERBS for move in moves):
        return None
    return moves[0] if moves[0].verb in BASE_VERBS else plain(game, moves)


class _Deal(NamedTuple):
    teams: list[bh.Team]
    replaced: str  # The card that gives way to one on trial.
    signed: list[str]  # The Free Agents that its team has signed.
    spares: list[str]  # Others that nobody has.


@lru_cache(maxsize=4)  # The cards of one deal are played one after another.
def _as_dealt(experiment: Experiment, number: int) -> _Deal:
    rules, seat = experiment.rules, experiment.seat(number)
    seed, names = (
        derive_seed(experiment.seed, "deal", number),
        rules.teams_for(number // rules.players),
    )
    start = rules.new_game(seed, names)
    teams = [
        _starter(start, each, name) if isinstance(name, str) else start.team(each)
        for each, name in enumerate(names)
    ]
    side, own = start.table.sides[seat], teams[seat].cards
    dealt = [card.id for card in (*side.in_play, *side.hand, *side.lineup)]
    replaced = next(card for card in (*dealt, *own) if card in own)
    lots, taken = random.Random(seed), {card for team in teams for card in team.cards}
    free = [card for card in experiment.published if card not in taken and rules.mode == ONE_GAME]
    lots.shuffle(free)
    signed, most = [], len(free) // (2 * len(teams))  # The Buy Row needs cards too.
    for place, team in enumerate(teams):
        starters = [card for card in team.cards if card != replaced]
        leaving = lots.sample(starters, min(round(_SIGNED * len(team.cards)), most))
        signed.append([free.pop() for _ in leaving])
        teams[place] = _swapped(team, dict(zip(leaving, signed[-1], strict=True)))
    return _Deal(teams, replaced, signed[seat], free)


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
