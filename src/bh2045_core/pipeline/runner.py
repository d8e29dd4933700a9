"""Works through the agenda from one decision to the next."""

from bh2045_core.events import MatchEnded
from bh2045_core.model.moves import Move
from bh2045_core.model.results import Ranking
from bh2045_core.model.table import STEP_LIMIT, RunawayError, Table


def answer(table: Table, index: int, move: Move) -> None:
    """Make a legal move for one of the decisions asked, and run to the next."""
    asked = table._asked
    decision = asked[index][0]
    table._mark = len(table._agenda)
    if table._secret_round:
        table._asked = asked[:index] + asked[index + 1 :]
        table._sealed[decision.seat] = move
        table._unseal()
    else:
        table._asked = ()
        table._carry_out(decision, move)
    advance(table)


def advance(table: Table) -> None:
    """Run steps until a seat owes a move or the match is over."""
    agenda, listeners = table._agenda, table.ruleset._hooks.event
    told = 0
    for _ in range(STEP_LIMIT):
        if listeners:
            told = _tell_listeners(table, told)
        if table._asked or not agenda:
            if table._asked or table.ranking:
                return
            raise ValueError(f"the mode {table.mode!r} ran out of steps without ending the match")
        step = agenda.pop()
        table._mark = len(agenda)
        step.run(table)
    raise RunawayError


def _tell_listeners(table: Table, told: int) -> int:
    """Pass on the new events, those that listeners cause included."""
    while told < len(table._news) and not table.ranking:
        for hook in table.ruleset._hooks.event:
            hook(table, table._news[told])
        told += 1
    return told


def end_match(table: Table, ranking: Ranking) -> None:
    """End the match now. The ranking holds every seat once, with the winner alone at its head."""
    ranking = tuple(tuple(group) for group in ranking if group)
    seats = sorted(seat for group in ranking for seat in group)
    if seats != list(range(len(table.sides))) or len(ranking[0]) != 1:
        raise ValueError(f"a final ranking needs every seat once and one winner, not {ranking}")
    table.ranking = ranking
    table._agenda.clear()
    table._asked = table._secret_round = ()
    table._sealed.clear()
    table._news.append(MatchEnded(ranking))
