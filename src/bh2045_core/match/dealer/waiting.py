"""A table that waits for the dealer. It stands as it did before the move that is being made."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import attrs

from bh2045_core.engine.questions import ChanceQuestion, Question
from bh2045_core.engine.seats import DEALER
from bh2045_core.engine.steps import Decision
from bh2045_core.engine.table import Table
from bh2045_core.events import Resigned
from bh2045_core.match.dealer.attempts import advance
from bh2045_core.match.dealer.scripts import CardNeeded, ItemNeeded, Script
from bh2045_core.match.dealer.wording import dealing, item_moves, item_prompt
from bh2045_core.match.layout import lay_out, start
from bh2045_core.pieces.cards import Card, Team
from bh2045_core.pieces.moves import RESIGN, Move
from bh2045_core.pipeline.standings import finish


class Task(NamedTuple):
    """A seat's move or resignation; or with no move, the set-up with these teams."""

    seat: int = 0
    move: Move | None = None
    teams: tuple[str | Team | None, ...] = ()


def carry_out(task: Task, table: Table) -> None:
    if task.move is None:
        lay_out(table, task.teams)
        start(table)
    elif task.move == RESIGN:
        table.emit(Resigned(task.seat))
        finish(table, last=task.seat)
        table.agenda.run(table)
    else:
        question = table.agenda.question_for(task.seat)
        assert question is not None
        table.agenda.answer(table, question, task.move)


class AskDealer(Decision):
    """What chance does next."""

    kind = "chance"


@attrs.define(kw_only=True)
class Deal(ChanceQuestion):
    """The dealer's question, with all that is needed to go on.

    Attributes:
        held: The questions that were pending before the task.
        task: What is being done.
        answers: The dealer's moves for it so far.
    """

    held: tuple[Question, ...]
    task: Task
    answers: tuple[Move, ...]
    script: Script = attrs.field(eq=False)
    need: ItemNeeded | CardNeeded = attrs.field(eq=False)

    def script_after(self, move: Move) -> Script:
        need, index = self.need, self.legal.index(move)
        if isinstance(need, CardNeeded):
            return self.script.placing((need.place, list(need.odds)[index]))
        item = need.items[place := list(need.odds)[index]]
        return self.script.picking(item if isinstance(item, Card) else place)


def deal_of(table: Table) -> Deal | None:
    pending = table.agenda.pending
    return pending[0] if pending and isinstance(pending[0], Deal) else None


def before_task(table: Table) -> Table:
    """Return the table as it was before the dealer was asked."""
    if deal := deal_of(table):
        (table := table.copy()).agenda.pending = deal.held
    return table


def after_task(table: Table, task: Task) -> Table:
    """Return the table after a task, or at the dealer's first question. It may be the same one."""
    if table.unseen is None:
        carry_out(task, table)
        return table
    return _attempted(before_task(table), task, Script(), ())


def after_move(table: Table, question: Question, move: Move) -> Table:
    """Return the table after a legal move, be it a seat's or the dealer's."""
    if table.unseen is None:
        table.agenda.answer(table, question, move)
        return table
    if isinstance(question, Deal):
        script, answers = question.script_after(move), (*question.answers, move)
        return _attempted(before_task(table), question.task, script, answers)
    return after_task(table, Task(question.decision.seat, move))


def resume(table: Table, task: Task, answers: Iterable[Move]) -> None:
    """Let a table wait for the dealer again, as it did when it was saved."""
    question = table.agenda.question_for(task.seat)
    if task.move not in (None, RESIGN, *(question.legal if question else ())):
        raise ValueError("the move that waits for the dealer is not legal")
    deal = deal_of(waiting := after_task(table.copy(), task))
    for move in answers:
        deal = deal_of(after_move(waiting, deal, move)) if deal and move in deal.legal else None
    if deal is None:
        raise ValueError("the dealer's answers do not lead to another question")
    table.agenda.pending = (deal,)


def _attempted(table: Table, task: Task, script: Script, answers: tuple[Move, ...]) -> Table:
    script, need = advance(table, partial(carry_out, task), script)
    if isinstance(need, Table):
        return need
    if isinstance(need, CardNeeded):
        prompt, owner = need.prompt, need.place.owner
        labels = {dealing(card.id): str(card) for card in need.odds}
    else:
        prompt, owner = item_prompt(need), None
        labels = item_moves(table.ruleset, [need.items[index] for index in need.odds])
    deal = Deal(
        AskDealer(DEALER),
        tuple(labels),
        tuple(labels),
        prompt=prompt,
        texts=tuple(labels.values()),
        odds=tuple(need.odds.values()),
        owner=owner,
        held=table.agenda.pending,
        task=task,
        answers=answers,
        script=script,
        need=need,
    )
    (table := table.copy()).agenda.pending = (deal,)
    return table
