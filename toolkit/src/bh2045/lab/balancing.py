"""Is a card too strong for its cost?"""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.lab.batches import Progress, run_jobs
from bh2045.lab.experiment import NO_CARD, STARTER_MATCHES, Deal, Experiment, choose_cards
from bh2045.lab.matches import Expansions, Failure, Rules, check_count, choose_seed
from bh2045.lab.pairs import PairedWins
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.tallies import Tally
from bh2045.lab.verdicts import Rating, Verdict, rate

_ONE_GAME = "exhibition"
_DEFAULT_GAMES = 8000
_FEWEST_DEALS = 200


@attrs.frozen
class Balance:
    """What `balance` found.

    Attributes:
        mode: The mode's name.
        expansions: The plugins' names.
        seed: The seed that repeats the run.
        bot: The bot that played every seat.
        deals: How many seeds were played with every card.
        ratings: One for each card judged, the furthest above its peers first.
        references: The gain of each published card that was played only for comparison.
        teams: The matches won by each plain starter team.
        sides: The mini-games of those matches won by Home and by the Visitor.
        failed: How many matches could not be finished. A card's failure costs its whole deal.
        failures: The first three of those.
        interrupted: Whether Ctrl-C cut the run short.
        breakdown: How the executor failed, if that cut it short.
    """

    mode: str
    expansions: tuple[str, ...]
    seed: int
    bot: str
    deals: int
    ratings: tuple[Rating, ...]
    references: tuple[tuple[bh.Card, Estimate], ...]
    teams: tuple[Rate, ...]
    sides: tuple[Rate, Rate]
    failed: int
    failures: tuple[Failure, ...]
    interrupted: bool
    breakdown: str | None

    @property
    def flagged(self) -> tuple[bh.Card, ...]:
        """The cards that are too strong for their cost."""
        return tuple(each.card for each in self.ratings if each.verdict is Verdict.TOO_STRONG)


def balance(
    mode: str = _ONE_GAME,
    *,
    expansions: Expansions = (),
    options: Mapping[str, Any] | None = None,
    cards: Iterable[str] | None = None,
    deals: int | None = None,
    bot: str = "greedy",
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Measure cards against the published ones of like cost, and compare teams and sides.

    Each deal is one seed. It is played by plain starter teams, and again for each card, with that
    card on top of one team's Lineup in the place of a starter. Ctrl-C returns what is finished.

    Args:
        mode: As for `new_game`. One mini-game is quick, but gives revenue no worth.
        expansions: As for `new_game`.
        options: As for `new_game`.
        cards: The ids of the Free Agents to judge. The default is those that the house rules add
            or correct, or else those of the expansions, or else those of the base game.
        deals: How many to play. The default makes about 8,000 mini-games, and is at least 200.
        bot: Who plays every seat.
        seed: Decides the result, whatever the executor. The default is drawn, and reported.
        executor: Where to play. The default is this thread. It is left running.
        progress: Called with the number of deals done, and the total.

    Raises:
        SetupError: An argument is not valid.
        PluginError: A plugin fails to load, or clashes with another.
        Error: The executor fails before anything is finished.
    """
    rules, seed = Rules.check(mode, expansions, options), choose_seed(seed)
    rules.make_bot(bot)
    judged = choose_cards(rules.ruleset, cards, rules.banned())
    others = {peer.id: peer for peers in judged.values() for peer in peers if peer not in judged}
    ids = (*(card.id for card in judged), *others)
    count = _default_deals(rules, len(ids)) if deals is None else check_count("deals", deals)
    tally, wins = Tally(), PairedWins()

    def collect(deal: Deal) -> None:
        for outcome in deal.outcomes:
            tally.add(outcome)
        if deal.winners is not None:
            wins.add(deal.winners)

    experiment = Experiment(rules, (bot,) * rules.players, seed, ids)
    ending = run_jobs(experiment.play, count, collect, executor, progress)
    buying = rules.mode != _ONE_GAME
    ratings = [rate(c, peers, wins, len(judged), buying=buying) for c, peers in judged.items()]
    return Balance(
        mode=rules.mode,
        expansions=tuple(plugin.name for plugin in rules.plugins),
        seed=seed,
        bot=bot,
        deals=wins.deals,
        ratings=tuple(sorted(ratings, key=lambda rating: -rating.edge.value)),
        references=tuple(
            (c, wins.difference(c.id, [NO_CARD], len(judged))) for c in others.values()
        ),
        teams=tally.teams,
        sides=tally.sides,
        failed=tally.failed,
        failures=tally.failures,
        interrupted=ending.interrupted,
        breakdown=ending.breakdown,
    )


def _default_deals(rules: Rules, cards: int) -> int:
    affordable = _DEFAULT_GAMES // (1 + cards + STARTER_MATCHES) if rules.mode == _ONE_GAME else 0
    rotation = rules.players * (len(rules.teams) or 1)
    return max(_FEWEST_DEALS, affordable - affordable % rotation)
