"""The stages of play that plugins can add to, and that one can replace."""

from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.pieces.caching import cached

STAGES = ("draw", "on-deck", "save", "extra-innings", "buy-round")


class Stage(Step):
    """A part of play to which any plugin can add, before it or after it."""

    kind = "stage"
    name: str
    usual: tuple[Step, ...]

    def run(self, table: Table) -> None:
        for hook in table.ruleset.hooks.before_stage:
            hook(table, self.name)
        table.then(_play_stage(self.name, self.usual), _end_stage(self.name))


class EndStage(Step):
    """The moment after a stage."""

    kind = "end-stage"
    name: str

    def run(self, table: Table) -> None:
        for hook in table.ruleset.hooks.after_stage:
            hook(table, self.name)


class PlayStage(Step):
    """Queues the usual steps, or lets a plugin queue its own in their place."""

    kind = "replaced-stage"
    name: str
    usual: tuple[Step, ...]

    def run(self, table: Table) -> None:
        if table.ruleset.stages.get(self.name, _as_usual)(table, self.usual) is not None:
            raise TypeError(
                "a stage must queue its steps with table.then, not return or yield them"
            )


def _as_usual(table: Table, usual: tuple[Step, ...]) -> None:
    table.then(*usual)


_play_stage, _end_stage = cached(PlayStage), cached(EndStage)
