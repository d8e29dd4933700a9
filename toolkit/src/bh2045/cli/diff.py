"""`bh2045 diff`: show what a house rule does."""

from pathlib import Path
from typing import Annotated

import typer

from bh2045.cli import common, searching
from bh2045.output_files import Output


def diff(
    with_: common.With = None,
    option: common.Options = None,
    seed: searching.Seed = 0,
    effort: searching.Effort = 1,
    mode: searching.Modes = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.toml", help="Write the examples as tests.")
    ] = None,
    alone: searching.Alone = False,
    as_json: common.Json = False,
) -> None:
    """Show what a rule does: play the same positions with it and without it."""
    from bh2045 import verifier
    from bh2045.verifier import saving, showing

    output = save and Output(save, saving.TESTS)
    expansions, paths = searching.load(with_)
    modes, options = common.words(mode), common.options(option)
    with searching.progress() as progress:
        found = verifier.diff(
            expansions,
            seed=seed,
            effort=effort,
            modes=modes,
            options=options,
            progress=progress,
            alone=alone,
        )
    saved = saving.save(found.examples, paths, output) if output else []
    if as_json:
        common.print_json({**showing.data(found, paths), "saved": list(map(str, saved))})
    else:
        print(common.printable_lines(showing.text(found, common.console().width)))
        if output:
            print(common.printable_lines(f"\nSaved: {', '.join(map(str, saved)) or 'nothing'}."))
    for warning in found.warnings:
        common.warn(warning)
