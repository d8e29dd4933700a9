"""What is a card worth, and what does a rule change?"""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from functools import partial
from typing import Any

import attrs

import bh2045_core as bh
from bh2045.bots.registry import bot_label
from bh2045.lab import ledgers
from bh2045.lab.batches import Progress, Run
from bh2045.lab.changes import MATCHES_A_DEAL, Change, Comparison
from bh2045.lab.experiment import Experiment, Trial
from bh2045.lab.matches import ONE_GAME, Expansions, Player, Rules, check_count, choose_seed
from bh2045.lab.outcomes import Failure, Outcome
from bh2045.lab.peers import Field, choose_cards
from bh2045.lab.prices import Verdict
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.ratings import Rating, rate_cards
from bh2045.lab.scores import DIFFERENCE
from bh2045.lab.tallies import Tally
from bh2045.lab.tryouts import ROUND, Tryouts

_DEALS_FOR_A_RULE = 200


@attrs.frozen
class Balance:
    """What `balance` found.

    Attributes:
        mode: The mode's name.
        expansions: The plugins' names.
        seed: The seed that repeats the run.
        bot: The bot that played every seat.
        deals: The most seeds that a card played. With no cards, the deals' worth of matches.
        ratings: One for each card judged, the best bargain first.
        references: The gain of each published card that was played only for comparison.
        teams: The matches won by each plain starter team.
        sides: The mini-games of those matches won by Home and by the Visitor.
        failed: How many matches could not be finished. A card's failure costs its whole deal.
        failures: The first three of those.
        interrupted: Whether Ctrl-C cut the run short.
        breakdown: How the executor failed, if that cut it short.
        reference_deals: How many deals each of the `references` played, in their order.
        rule: The plugins that add no card, and the options, if the run has any.
        changes: The figures with and without those.
        unused_moves: The verbs of the moves that plugins offered, and that no bot ever made.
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
    reference_deals: tuple[int, ...] = ()
    rule: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    unused_moves: tuple[str, ...] = ()

    @property
    def flagged(self) -> tuple[bh.Card, ...]:
        """The cards that are too strong for their cost: those that are underpriced."""
        return tuple(each.card for each in self.ratings if each.verdict is Verdict.TOO_STRONG)


def balance(
    mode: str = ONE_GAME,
    *,
    expansions: Expansions = (),
    options: Mapping[str, Any] | None = None,
    cards: Iterable[str] | None = None,
    rules_only: bool = False,
    deals: int | None = None,
    bot: Player = "greedy",
    seed: int | None = None,
    cache: bool = True,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Price cards by the published ones, measure what a rule changes, and compare the teams.

    Each deal is one seed. It is played once as it is, and again for each card, with that card on
    top of one team's Lineup in the place of a starter. Ctrl-C returns what is finished.

    Args:
        mode: As for `new_game`. An exhibition is quick, and with its Buy Round stands for a
            Standard match. Any other mode is played whole.
        expansions: As for `new_game`.
        options: As for `new_game`.
        cards: The ids of the Free Agents to judge. The default is those that the house rules add
            or correct, or else those of the expansions, or else those of the base game.
            Naming cards leaves out the comparison of rules.
        rules_only: Whether to judge no card, and only compare the rules, teams and sides.
        deals: How many each card that is judged plays. The default is from 72 to 384, and is more
            when there are few cards.
        bot: Who plays every seat, given as for `simulate`.
        seed: Decides the result, whatever the executor and the cache. The default is 0.
        cache: Whether to keep the published cards' matches on disk for later runs.
        executor: Where to play. The default is this thread. It is left running.
        progress: Called with the number of deals done, and the total.

    Raises:
        SetupError: An argument is not valid.
        PluginError: A plugin fails to load, or clashes with another.
        Error: The executor fails before anything is finished.
    """
    rules, seed = Rules.check(mode, expansions, options), choose_seed(0 if seed is None else seed)
    rules.make_bot(bot)
    if rules_only and cards:
        raise bh.SetupError("name cards to judge or ask for the rules only, but not both")
    field = Field({}, []) if rules_only else choose_cards(rules.ruleset, cards, rules.banned())
    deals = None if deals is None else check_count("deals", deals)
    tryouts = Tryouts(Experiment(rules, bot, seed), field, deals, cached=cache)
    comparison = Comparison(tryouts.plain, rules, wanted=not cards, cached=cache)
    # The starter teams, and any rule, are compared over at least as many deals as a card plays.
    most = tryouts.deals if field.judged else 0
    most = deals or max(most, _DEALS_FOR_A_RULE if comparison.rule or not most else 0)
    with Run(executor) as run:
        _play(run, tryouts, comparison, most, progress or (lambda done, total: None))
    others = [each for pair in comparison.ledgers for each in pair if each is not tryouts.plain]
    for ledger in tryouts.plain, *others:
        ledger.save()

    scores, tally = tryouts.scores(), Tally()
    plain = [result for trial, result in tryouts.plain.results.items() if trial.card_id is None]
    failed = [r for ledger in others for r in ledger.results.values() if isinstance(r, Failure)]
    for result in *plain, *tryouts.failures(), *failed:
        tally.add(result)
    for ledger in tryouts.plain, tryouts.new, *(changed for _, changed in comparison.ledgers):
        for result in ledger.results.values():
            if isinstance(result, Outcome):
                tally.add_moves(result)
    ratings = rate_cards(field, scores)
    compared = [card for card in field.published if card not in field.judged]
    return Balance(
        mode=rules.mode,
        expansions=tuple(plugin.name for plugin in rules.plugins),
        seed=seed,
        bot=bot_label(bot),
        deals=max((each.deals for each in ratings), default=len(plain) // MATCHES_A_DEAL),
        ratings=tuple(ratings),
        references=tuple((c, scores.gains[c].estimate(within=DIFFERENCE)) for c in compared),
        teams=tally.teams,
        sides=tally.sides,
        failed=tally.failed,
        failures=tally.failures,
        interrupted=run.interrupted,
        breakdown=run.breakdown,
        reference_deals=tuple(len(scores.cards[card]) for card in compared),
        rule=comparison.rule,
        changes=tuple(comparison.changes()),
        unused_moves=tally.unused_moves,
    )


def _play(run: Run, tryouts: Tryouts, comparison: Comparison, most: int, show: Progress) -> None:
    """Play round after round. Progress is shown in deals, though it is made in matches."""
    shown = -1

    def report(start: int, stop: int, done: int, total: int) -> None:
        nonlocal shown
        if (deals := start + (stop - start) * done // total if total else stop) > shown:
            show(shown := deals, most)

    for start in range(0, most, ROUND):
        stop = min(start + ROUND, most)
        plain = range(start * MATCHES_A_DEAL, stop * MATCHES_A_DEAL)
        wanted = [
            *tryouts.trials(start, stop),
            *((tryouts.plain, Trial(None, number)) for number in plain),
            *comparison.trials(start, stop),
        ]
        ledgers.play(run, wanted, partial(report, start, stop))
