"""`bh2045 verify`: search for a game that breaks an invariant."""

import os
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common, searching
from bh2045.output_files import FAILURE, RECORD, Output, unused

if TYPE_CHECKING:
    from bh2045.verifier import Failure


def verify(
    with_: common.With = None,
    seed: searching.Seed = 0,
    effort: searching.Effort = 1,
    mode: searching.Modes = None,
    option: common.Options = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a failure to this new file.")
    ] = None,
    recheck: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Check just this record or file of scenarios."),
    ] = None,
    allow_unused: Annotated[
        bool,
        typer.Option("--allow-unused", help="Pass although a hook or keyword never had an effect."),
    ] = False,
    alone: searching.Alone = False,
    as_json: common.Json = False,
) -> None:
    """Search for a game that breaks an invariant, and cut it down to a few moves."""
    from bh2045 import verifier
    from bh2045.verifier import telling

    if sys.flags.optimize:
        raise typer.Exit(_run_with_assertions())
    output = save and Output(save, FAILURE)
    expansions, paths = searching.load(with_)
    if recheck:
        _show_recheck(verifier.recheck(recheck, expansions), as_json)
        return
    modes, options = common.words(mode), common.options(option)
    with searching.progress() as progress:
        report = verifier.verify(
            expansions,
            seed=seed,
            effort=effort,
            modes=modes,
            options=options,
            progress=progress,
            allow_unused=allow_unused,
            alone=alone,
        )
    failure = None
    if found := report.failure:
        describe = partial(telling.failure_data, found, paths, _rerun(with_, expansions, found))
        failure = describe(None)
        if output and found.has_witness:
            failure = describe(_save(failure["text"], failure["format"], output))
    if as_json:
        common.print_json({"seed": seed, "effort": effort, **telling.data(report, failure)})
    else:
        print(common.printable_lines(telling.text(report, failure, bh.ruleset(expansions))))
    if failure:
        raise typer.Exit(common.FAILED_CHECK)


def _save(text: str, form: str, output: Output) -> Path:
    """A record is no TOML, so it goes beside a file of that name."""
    if form == "record" and output.path.suffix.casefold() == ".toml":
        output = Output(unused(output.path.with_suffix(".txt")), RECORD)
    return output.write(text)


def _run_with_assertions() -> int:
    """Under `-O` no `assert` can fail, so the command is run again without it."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONOPTIMIZE"}
    command = [sys.executable, "-P", "-m", "bh2045", *sys.argv[1:]]
    return subprocess.call(command, env=environment, stdout=common.true_stdout())


def _rerun(values: list[str] | None, expansions: list[str | bh.Plugin], failure: "Failure") -> str:
    """Write the command with the plugins that the failure still needs, now that it is shrunk."""
    needed, command = (
        {plugin.name for plugin in failure.case.start.expansions},
        ["bh2045", "verify"],
    )
    for word, each in zip(common.words(values), expansions, strict=True):
        names = (
            [each.name]
            if isinstance(each, bh.Plugin)
            else [p.name for p in bh.ruleset(each).plugins]
        )
        command += ["--with", word] if needed.intersection(names) else []
    return shlex.join(command)


def _show_recheck(failure: "Failure | None", as_json: bool) -> None:
    found = failure and {
        "invariant": failure.invariant,
        "problem": failure.problem,
        "moves": len(failure.case.moves),
        "text": failure.case.text(),
    }
    if as_json:
        common.print_json({"passed": not failure, "failure": found})
    elif failure:
        lines = f"FAILED {failure.invariant}: {failure.problem}\n\n{failure.case.text()}"
        print(common.printable_lines(lines.rstrip()))
    else:
        print("PASSED: every invariant holds.")
    if failure:
        raise typer.Exit(common.FAILED_CHECK)
