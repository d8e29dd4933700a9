"""The stages of play that a plugin can replace, through `bh_stages`."""

from bh2045_core.extending.steps import Step
from bh2045_core.state.table import Table

STAGES = ("draw", "on-deck", "save", "extra-innings", "buy-round")


class ReplacedStage(Step):
    """Lets a plugin queue its own steps in place of the usual ones."""

    kind = "replaced-stage"
    name: str
    usual: tuple[Step, ...]

    def run(self, table: Table) -> None:
        replacement = table.ruleset._stages.get(self.name)
        if replacement is None:  # A save may come from a version of the plugin that had one.
            table.then(*self.usual)
        elif replacement(table, self.usual) is not None:
            raise TypeError(
                "a stage must queue its steps with table.then, not return or yield them"
            )


def stage(name: str, replaced: tuple[str, ...], *usual: Step) -> tuple[Step, ...]:
    return (ReplacedStage(name, usual),) if name in replaced else usual
