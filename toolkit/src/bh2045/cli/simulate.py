"""`bh2045 simulate`: bots play each other."""

from typing import TYPE_CHECKING, Annotated

import typer

from bh2045.cli import common, findings, workers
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
            help="A bot for each seat: random (the default), greedy, search, or a plugin's.",
        ),
    ] = None,
    seed: workers.Seed = None,
    jobs: workers.Jobs = 1,
    scheduler: workers.Scheduler = None,
    as_json: common.Json = False,
) -> None:
    """Let bots play each other, with seats and teams rotated evenly, and count their wins."""
    from bh2045 import lab

    expansions, options = common.expansions(with_), common.options(option)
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
            seed=seed,
            executor=executor,
            progress=progress,
        )
    if as_json:
        rates = [rate.estimate()._asdict() for rate in _players(found)]
        common.print_json({**findings.document(found), "rates": rates})
    else:
        _print(found)
    findings.finish(found)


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
