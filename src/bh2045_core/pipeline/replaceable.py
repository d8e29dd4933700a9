"""The stages of play that a plugin can replace, through `bh_stages`."""

from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table

STAGES = ("draw", "on-deck", "save", "extra-innings", "buy-round")


class Stage(Step):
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
