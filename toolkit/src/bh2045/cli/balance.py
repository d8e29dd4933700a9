"""`bh2045 balance`: measure how strong each card is for its cost."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common, findings, report_files, workers
from bh2045.cli.tables import print_table

if TYPE_CHECKING:
    from bh2045.lab import Balance, Rating


def balance(
    with_: common.With = None,
    cards: Annotated[
        list[str] | None,
        typer.Option(
            "--cards",
            metavar="ID,ID",
            help="Judge these. The default is the house rules' cards, or else the expansions', "
            "or else the base game's.",
        ),
    ] = None,
    mode: Annotated[
        str,
        typer.Option("--mode", metavar="M", help="A longer mode is slower, but values revenue."),
    ] = "exhibition",
    option: common.Options = None,
    deals: Annotated[
        int | None,
        typer.Option(
            "--deals",
            "--matches",
            metavar="N",
            help="How many seeds each card plays. The default is 200, or more for few cards.",
        ),
    ] = None,
    bot: Annotated[str, typer.Option("--bot", metavar="NAME", help="Who plays.")] = "greedy",
    seed: workers.Seed = None,
    jobs: workers.Jobs = None,
    scheduler: workers.Scheduler = None,
    csv: Annotated[
        str | None, typer.Option("--csv", metavar="FILE", help="Write the figures here.")
    ] = None,
    html: Annotated[
        str | None, typer.Option("--html", metavar="FILE", help="Write the page here.")
    ] = None,
    as_json: common.Json = False,
) -> None:
    """Measure how strong each card is for its cost, and compare the teams, and Home with Visitor.

    It uses every core. With neither --csv nor --html it writes both here, under new names.
    """
    from bh2045 import lab

    expansions, options = common.expansions(with_), common.options(option)
    files = report_files.choose(csv, html, common.plugin_paths(with_))
    place = workers.executor(jobs or workers.cores(), scheduler)
    with place as executor, workers.progress("deals") as progress:
        found = lab.balance(
            mode,
            expansions=expansions,
            options=options,
            cards=common.words(cards),
            deals=deals,
            bot=bot,
            seed=seed,
            executor=executor,
            progress=progress,
        )
    if as_json:
        common.print_json(_document(found))
    else:
        _print(found)
    if found.deals:  # An empty report must not replace a good one.
        _write(found, files)
    findings.finish(found)


def _write(found: "Balance", files: dict[str, Path]) -> None:
    from bh2045 import lab

    for kind, file in files.items():
        if kind == "csv":
            report_files.write_csv(file, lab.csv_report(found))
        else:
            report_files.write(file, lab.html_report(found))
        print(common.printable(f"Wrote {file}"))


def _print(found: "Balance") -> None:
    from bh2045.lab import phrases

    print(common.printable(phrases.heading(found)), end="\n\n")
    findings.print_rates("Starter teams", "Team", found.teams, len(found.teams))
    findings.print_rates("Home and Visitor", "Side", found.sides)
    if found.deals:
        rows, headings = map(phrases.card_row, found.ratings), phrases.CARD_HEADINGS
        print_table("Cards", headings, rows, numeric=headings[1:-1], prose=headings[:1])
        print(*map(textwrap.fill, (phrases.LEGEND, *phrases.notes(found))), "", sep="\n")
    print(phrases.conclusion(found))


def _document(found: "Balance") -> dict[str, object]:
    return {
        **findings.document(found),
        "flagged": [card.id for card in found.flagged],
        "ratings": [_rating(rating) for rating in found.ratings],
        "references": [{**_card(card), "gain": gain._asdict()} for card, gain in found.references],
    }


def _card(card: bh.Card) -> dict[str, object]:
    return {"id": card.id, "name": card.name, "cost": card.cost, "revenue": card.revenue}


def _rating(rating: "Rating") -> dict[str, object]:
    return {
        **_card(rating.card),
        "verdict": rating.verdict,
        "gain": rating.gain._asdict(),
        "edge": rating.edge._asdict(),
        "lead": rating.lead._asdict(),
        "peers": [peer.id for peer in rating.peers],
        "notes": rating.notes,
    }
