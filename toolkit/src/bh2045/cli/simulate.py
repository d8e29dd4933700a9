"""`bh2045 simulate`: bots play each other."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common, findings, workers
from bh2045.cli.stopping import Stop
from bh2045.output_files import MATCH_ROWS, RECORD, Output, unused
from bh2045.spelling import counted

if TYPE_CHECKING:
    from bh2045.lab import Rate, Simulation

_RECORD_NAME = "match-{}.txt"


def simulate(
    mode: Annotated[
        str,
        typer.Option(
            "--mode",
            metavar="M",
            help="beginner, standard, expert, tournament, solo, hot-pepper, exhibition, "
            "or a plugin's.",
        ),
    ] = "standard",
    with_: common.With = None,
    option: common.Options = None,
    matches: Annotated[int, typer.Option("--matches", metavar="N", help="How many to play.")] = 100,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bots",
            metavar="A,B",
            help="A bot for each seat: random (the default), greedy, search, a plugin's, "
            "or your own as my_module:MyBot or my_bot.py:MyBot.",
        ),
    ] = None,
    teams: Annotated[
        list[str] | None,
        typer.Option(
            "--teams",
            metavar="A,B",
            help="The teams to rotate, by name or team file. The default is all starter teams.",
        ),
    ] = None,
    rows: Annotated[
        str | None,
        typer.Option("--rows", metavar="FILE.csv", help="Write a CSV row for each match here."),
    ] = None,
    records: Annotated[
        str | None,
        typer.Option("--records", metavar="FOLDER", help="Write each match's record here."),
    ] = None,
    seed: workers.Seed = None,
    jobs: workers.Jobs = 1,
    scheduler: workers.Scheduler = None,
    as_json: common.Json = False,
) -> None:
    """Let bots play each other, with seats and teams rotated evenly, and count their wins."""
    from bh2045 import lab

    expansions, options = common.expansions(with_), common.options(option)
    rotated = [common.team(word, bh.ruleset(expansions)) for word in common.words(teams)]
    sheet = None if rows is None else Output(rows, MATCH_ROWS)
    folder = None if records is None else _record_folder(records)
    with Stop() as stop:
        with (
            workers.executor(jobs or 1, scheduler) as executor,
            workers.progress("matches") as show,
        ):
            found = lab.simulate(
                mode,
                expansions=expansions,
                options=options,
                matches=matches,
                bots=common.words(bots) if bots else None,
                teams=rotated if teams else None,
                rows=sheet is not None,
                records=folder is not None,
                seed=seed,
                executor=executor,
                progress=stop.watching(show),
            )
        try:
            if as_json:
                common.print_json(_document(found))
            else:
                _print(found)
        finally:
            if found.rows:  # An empty sheet must not replace a good one.
                _write(found, sheet, folder)
        findings.finish(found)


def _record_folder(path: str) -> Path:
    """Make the folder for a run's records, unless it holds another run's."""
    folder = common.made_folder(path)
    if any(folder.glob(_RECORD_NAME.format("*"))):
        raise bh.SetupError(f"--records {folder} already holds records: name another folder")
    Output(folder / _RECORD_NAME.format(0), RECORD)  # It refuses a folder that cannot be written.
    return folder


def _write(found: "Simulation", sheet: Output | None, folder: Path | None) -> None:
    from bh2045 import lab

    written = [str(sheet.write(lab.csv_report(found)))] if sheet else []
    if folder:
        texts = {row.number: row.record for row in found.rows if row.record}
        for number, text in texts.items():
            Output(unused(folder / _RECORD_NAME.format(number)), RECORD).write(text)
        written.append(f"{counted(len(texts), 'record')} in {folder}")
    for each in written:
        print(common.printable_lines(f"Wrote {each}"))


def _document(found: "Simulation") -> dict[str, object]:
    totals = {key: each for key, each in findings.document(found).items() if key != "rows"}
    return {**totals, "rates": [rate.estimate()._asdict() for rate in _players(found)]}


def _players(found: "Simulation") -> list["Rate"]:
    from bh2045.lab import Rate

    wins = zip(found.bots, found.wins, strict=True)
    return [Rate(name, won, found.matches) for name, won in wins]


def _print(found: "Simulation") -> None:
    from bh2045.lab import Rate
    from bh2045.lab.phrases import describe_run, never_made

    players = [
        rate._replace(name=f"{place}. {rate.name}") for place, rate in enumerate(_players(found), 1)
    ]
    if found.automatic_wins or len(players) == 1:
        players.append(Rate("Automatic Team", found.automatic_wins, found.matches))
    count = counted(found.matches, "match", "matches")
    print(
        common.printable_lines(
            f"{count} of {describe_run(found.mode, found.expansions, found.seed)}\n"
        )
    )
    findings.print_rates("Winners", "Bot", players)
    findings.print_rates("Matches by team", "Team", found.teams, len(found.teams))
    findings.print_rates("Mini-games by side", "Side", found.sides)
    if found.shared:
        shared = counted(found.shared, "match", "matches")
        print(f"{shared} had joint winners, who share one win equally.")
    if found.ties:
        print(
            f"{counted(found.ties, 'mini-game')} ended in a tie, which is half a win for each side."
        )
    for warning in never_made(found.unused_moves):
        print(common.printable_lines(warning))
