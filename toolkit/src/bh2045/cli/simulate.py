"""`bh2045 simulate`: bots play each other."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bh2045.cli import common, findings, report_files, workers
from bh2045.words import counted

if TYPE_CHECKING:
    from bh2045.lab import Rate, Simulation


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
            "--teams", metavar="A,B", help="The teams to rotate. The default is all starter teams."
        ),
    ] = None,
    rows: Annotated[
        str | None,
        typer.Option("--rows", metavar="FILE", help="Write a CSV row for each match here."),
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
    inputs = [*common.plugin_paths(with_), *workers.bot_files(common.words(bots))]
    sheet = None if rows is None else common.expanded(rows)
    report_files.checked({"rows": sheet} if sheet else {}, inputs)
    folder = None if records is None else report_files.record_folder(records)
    with (
        workers.executor(jobs or 1, scheduler) as executor,
        workers.progress("matches") as progress,
    ):
        found = lab.simulate(
            mode,
            expansions=expansions,
            options=options,
            matches=matches,
            bots=common.words(bots) if bots else None,
            teams=common.words(teams) if teams else None,
            rows=sheet is not None,
            records=folder is not None,
            seed=seed,
            executor=executor,
            progress=progress,
        )
    if as_json:
        rates = [rate.estimate()._asdict() for rate in _players(found)]
        totals = {key: each for key, each in findings.document(found).items() if key != "rows"}
        common.print_json({**totals, "rates": rates})
    else:
        _print(found)
    if found.rows:  # An empty sheet must not replace a good one.
        _write(found, sheet, folder)
    findings.finish(found)


def _write(found: "Simulation", sheet: Path | None, folder: Path | None) -> None:
    from bh2045 import lab

    if sheet:
        report_files.write_csv(sheet, lab.csv_report(found))
        print(common.printable(f"Wrote {sheet}"))
    if folder:
        texts = {row.number: row.record for row in found.rows if row.record}
        for number, text in texts.items():
            report_files.write(folder / report_files.record_name(number), text)
        print(common.printable(f"Wrote {counted(len(texts), 'record')} in {folder}"))


def _players(found: "Simulation") -> list["Rate"]:
    from bh2045.lab import Rate

    wins = zip(found.bots, found.wins, strict=True)
    return [Rate(name, won, found.matches) for name, won in wins]


def _print(found: "Simulation") -> None:
    from bh2045.lab import Rate
    from bh2045.lab.phrases import describe_run

    players = [
        rate._replace(name=f"{place}. {rate.name}") for place, rate in enumerate(_players(found), 1)
    ]
    if found.automatic_wins or len(players) == 1:
        players.append(Rate("Automatic Team", found.automatic_wins, found.matches))
    count = counted(found.matches, "match", "matches")
    print(
        common.printable(f"{count} of {describe_run(found.mode, found.expansions, found.seed)}\n")
    )
    findings.print_rates("Winners", "Bot", players)
    findings.print_rates("Matches by team", "Team", found.teams, len(found.teams))
    findings.print_rates("Mini-games by side", "Side", found.sides)
