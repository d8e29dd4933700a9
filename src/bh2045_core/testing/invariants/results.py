"""The results and the ranking must follow from play, and from the hooks that may change them."""

from bh2045_core import events
from bh2045_core.engine.seats import REFEREE
from bh2045_core.engine.table import Table
from bh2045_core.game import Game
from bh2045_core.pieces.results import Result
from bh2045_core.pipeline.judging import Judge
from bh2045_core.pipeline.standings import standings
from bh2045_core.testing.invariants.change import Change
from bh2045_core.words import counted

_USE_HOOKS = "decide them with bh_winner, bh_worth, bh_ranking or bh.effects.end_mini_game"


def results_follow_play(change: Change) -> str | None:
    problem = _games_were_played(change) or _records_agree(change) or _ranking_follows(change)
    return problem and f"{problem}; {_USE_HOOKS}"


def set_up_played_nothing_else(game: Game) -> str | None:
    if game.history.setup is None or game.moves:
        return None  # A scenario may begin with a series score.
    ended = [event for event in game.events(REFEREE) if isinstance(event, events.MiniGameEnded)]
    if len(game.results) != len(ended):
        return f"the results hold {counted(len(game.results), 'game')} before a move; {_USE_HOOKS}"
    return None


def _judge(table: Table) -> Judge | None:
    """Find the step that waits to end a mini-game, if one is being played."""
    return next((step for step in table.agenda.steps if isinstance(step, Judge)), None)


def _games_were_played(change: Change) -> str | None:
    before, after = change.before.table, change.after.table
    judge = _judge(before)
    playing = (before.stage, before.seats) if judge else None
    is_called = bool(judge and judge.calls)
    for event in change.events:
        if isinstance(event, events.MiniGameStarted):
            playing, is_called = (event.stage, event.seats), False
        elif isinstance(event, events.MiniGameCalled):
            is_called = True
        elif isinstance(event, events.MiniGameEnded):
            result = event.result
            if playing != (result.stage, result.seats):
                return f"a result is told for a game that nobody played ({event})"
            if not (is_called or after.ruleset.hooks.winner) and result.winner != _leader(result):
                return f"a game does not go by its score, and no rule has said so ({event})"
            playing = None
    if _judge(after) and not playing:
        return "a result is told while its game goes on"
    return None


def _leader(result: Result) -> int | None:
    if len(result.seats) > 2 or len(set(result.runs)) == 1:
        return None
    return result.seats[result.runs.index(max(result.runs))]


def _records_agree(change: Change) -> str | None:
    before, after = change.before.table, change.after.table
    results, awards, seeding = list(before.results), list(before.awards), before.seeding
    for event in change.events:
        if isinstance(event, events.MiniGameEnded):
            results.append(event.result)
        elif isinstance(event, events.ResultCounted):
            awards.append((len(results) - 1, event.worth))
        elif isinstance(event, events.SeasonRanked):
            seeding = event.seats
    if len(after.results) != len(results):
        held = counted(len(after.results), "game")
        return f"the results hold {held}, where {len(results)} should be, by what was played"
    for number, (held_result, played) in enumerate(zip(after.results, results, strict=True), 1):
        if held_result != played:
            return f"the result of game {number} was {played}, and is now {held_result}"
    if list(after.awards) != awards:
        return "what a result is worth has changed, and no rule has said so"
    if after.seeding != seeding:
        return f"the seeding is {after.seeding}, but the season gave {seeding}"
    return None


def _ranking_follows(change: Change) -> str | None:
    table = change.after.table
    if not table.ranking:
        return None
    leaders, *others = due = standings(table)
    for event in change.events:
        if isinstance(event, events.LotDrawn) and event.code == "first-place":
            winner = event.seats[0]
            due = ((winner,), tuple(seat for seat in leaders if seat != winner), *others)
    if [sorted(group) for group in table.ranking] != [sorted(group) for group in due]:
        return f"the ranking is {table.ranking}, but the results give {due}"
    return None
