"""Opening a position to advise on: a record, a save or a scenario."""

import re
from collections.abc import Collection
from random import Random

import bh2045_core as bh
from bh2045.cli import common
from bh2045.cli.past_matches import open_match, real_hands
from bh2045_core.scenarios import Scenario, parse_scenarios

_SCENARIO = re.compile(r"^\s*\[+\s*scenario", re.IGNORECASE | re.MULTILINE)
_FILLINGS, _PLAYOUTS = 12, 8
_MOST_MOVES = 500


def open_position(file: str, with_: list[str] | None) -> tuple[bh.Game, Collection[int]]:
    """Return the game, and the seats whose hands in it are real."""
    if not _SCENARIO.search(text := bh.read_text(file)):
        game = open_match(file, with_)
        return game, real_hands(file, game)
    scenario, *others = parse_scenarios(text, file, plugins := common.expansions(with_))
    if others:
        raise bh.SetupError(
            f"{file}: it has {len(others) + 1} scenarios, and advice needs just one"
        )
    try:
        game = _after_moves(scenario)
    except bh.IllegalMove as error:
        raise bh.FormatError(f"{file}: {error}") from error
    common.warn_of_unused(plugins, game)
    if scenario.lacking and not game.is_over and _blanks_decide(scenario, game):
        raise bh.SetupError(f"{file}: {_remedy(scenario)}")
    return game, range(len(game.table.sides))


def _after_moves(scenario: Scenario, real_cards: int | None = None) -> bh.Game:
    game = scenario.start(real_cards=real_cards)
    for seat, move in scenario.moves:
        game.play(move, seat)
    return game


def _blanks_decide(scenario: Scenario, game: bh.Game) -> bool:
    """See whether real cards in their places give other moves, or ever another winner."""
    is_between_games = not game.table.stage or len(game.results) > len(scenario.table.results)
    if is_between_games or any(side.revenue for side in game.table.sides):
        return scenario.lacking != ("free_agents",)  # All of both teams count for later games.
    winners = [_winner(game, playout) for playout in range(_FILLINGS * _PLAYOUTS)]
    for filling in range(_FILLINGS):
        try:
            real = _after_moves(scenario, filling)
        except bh.IllegalMove:
            return True
        playouts = range(filling * _PLAYOUTS, (filling + 1) * _PLAYOUTS)
        if real.legal_moves() != game.legal_moves() or any(
            _winner(real, playout) != winners[playout] for playout in playouts
        ):
            return True
    return False


def _winner(game: bh.Game, seed: int) -> list[int | None]:
    """Finish the mini-game at random."""
    trial, dice = game.sample(game.to_act[0], seed, quiet=True), Random(seed)
    for _ in range(_MOST_MOVES):
        if trial.is_over or trial.results != game.results:
            break
        moves = trial.legal_moves()
        trial.play(moves[int(dice.random() * len(moves))])
    return [result.winner for result in trial.results[len(game.results) :][:1]]


def _remedy(scenario: Scenario) -> str:
    example = next(iter(scenario.table.ruleset.teams))
    keys = [f'{key} = "{example}"' for key in scenario.lacking if key.endswith(".team")]
    if not keys:
        return "a Check on its empty deck would decide the advice: list free_agents, or name a team"
    return (
        "blanks stand for the cards that it leaves out, and would decide the advice. "
        f"Name the starter team, as in {' and '.join(keys)}, or list all of a side's cards"
    )
