"""Works through the agenda from one decision to the next."""

from itertools import chain

from bh2045_core.events import MatchEnded
from bh2045_core.extending.steps import Decision
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.pieces.results import Ranking
from bh2045_core.state.slips import STEP_LIMIT, EndlessError
from bh2045_core.state.table import Table

_STEPS = (None,) * STEP_LIMIT  # A loop over it starts quicker than one over a range.


def advance(table: Table, decision: Decision | None = None, move: Move = PASS) -> None:
    """Make a legal move for a decision, if one is given; then run until a seat owes the next."""
    table._queue = None
    if decision is None:
        pass
    elif table._secret_round or table._extra_moves or decision._tells:
        _answer_specially(table, decision, move)
    else:
        table._asked = ()
        decision.choose(table, move)
    if table._asked:
        return
    agenda, listeners = table._agenda, table._hooks.event
    told = 0
    for _ in _STEPS:
        if listeners:
            told = _tell_listeners(table, told)
        if not agenda:
            if table.ranking:
                return
            raise EndlessError(f"the mode {table.mode!r} ran out of steps without ending the match")
        table._queue = None
        agenda.pop().run(table)
        if table._asked:
            return
    raise EndlessError


def _answer_specially(table: Table, decision: Decision, move: Move) -> None:
    if table._secret_round:
        table._asked = tuple([each for each in table._asked if each[0] is not decision])
        table._sealed[decision.seat] = move
        table._unseal()
    else:
        table._asked = ()
        table._carry_out(decision, move)


def _tell_listeners(table: Table, told: int) -> int:
    """Pass on the new events, those that listeners cause included."""
    news = table._news
    while told < len(news):
        event = news[told]
        if type(event) is MatchEnded and any(type(e) is not MatchEnded for e in news[told:]):
            news.append(news.pop(told))  # It stays the last event.
            continue
        for hook in table._hooks.event:
            hook(table, event)
        if type(event) is MatchEnded:
            news.append(news.pop(told))
            table._agenda.clear()
            return len(news)
        told += 1
    return told


def end_match(table: Table, ranking: Ranking) -> None:
    """End the match now. The ranking holds every seat once, with the winner alone at its head."""
    ranking = tuple(map(tuple, filter(None, ranking)))
    seats = sorted(chain(*ranking))
    if seats != list(range(len(table.sides))) or len(ranking[0]) != 1:
        raise ValueError(f"a final ranking needs every seat once and one winner, not {ranking}")
    table.ranking = ranking
    table._agenda.clear()
    table._asked = table._secret_round = ()
    table._sealed.clear()
    table._extra_moves = ()
    table.emit(MatchEnded(ranking))
