"""`bh2045 balance`: price cards, and measure what a rule changes."""

import os
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common, findings, workers
from bh2045.cli.stopping import Stop
from bh2045.cli.tables import print_table
from bh2045.output_files import BALANCE_PAGE, BALANCE_SHEET, Output, numbered

if TYPE_CHECKING:
    from bh2045.lab import Balance, Change, Rating

_PROSE_WIDTH = 79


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
    rules_only: Annotated[
        bool,
        typer.Option("--rules-only", help="Judge no card: only show what the rules given change."),
    ] = False,
    mode: Annotated[
        str,
        typer.Option("--mode", metavar="M", help="A longer mode is played whole, slowly."),
    ] = "exhibition",
    option: common.Options = None,
    deals: Annotated[
        int | None,
        typer.Option(
            "--deals",
            "--matches",
            metavar="N",
            help="How many seeds each card plays. More narrow the ranges.",
        ),
    ] = None,
    bot: Annotated[str, typer.Option("--bot", metavar="NAME", help="Who plays.")] = "greedy",
    seed: Annotated[
        int, typer.Option("--seed", metavar="S", help="Another seed gives a second opinion.")
    ] = 0,
    no_cache: Annotated[
        bool,
        typer.Option("--no-cache", help="Neither read nor store the published cards' matches."),
    ] = False,
    jobs: workers.Jobs = None,
    scheduler: workers.Scheduler = None,
    csv: Annotated[
        str | None, typer.Option("--csv", metavar="FILE.csv", help="Write the figures here.")
    ] = None,
    html: Annotated[
        str | None, typer.Option("--html", metavar="FILE.html", help="Write the page here.")
    ] = None,
    as_json: common.Json = False,
) -> None:
    """Name a fair cost for each card, show what a rule changes, and compare the teams.

    It uses every core. With neither --csv nor --html it writes both here, under new names.
    """
    from bh2045 import lab

    expansions, options = common.expansions(with_), common.options(option)
    sheet, page = _outputs(csv, html)
    with Stop() as stop:
        place = workers.executor(jobs or workers.cores(), scheduler)
        with place as executor, workers.progress("deals") as show:
            found = lab.balance(
                mode,
                expansions=expansions,
                options=options,
                cards=common.words(cards),
                rules_only=rules_only,
                deals=deals,
                bot=bot,
                seed=seed,
                cache=not no_cache,
                executor=executor,
                progress=stop.watching(show),
            )
        try:
            if as_json:
                common.print_json(_document(found))
            else:
                _print(found)
        finally:
            if found.deals:
                _write(found, sheet, page)
        findings.finish(found)


def _outputs(csv: str | None, html: str | None) -> tuple[Output | None, Output | None]:
    """With neither file named, both get names that are not yet taken."""
    if csv is None and html is None:
        pairs = ((f"{stem}.csv", f"{stem}.html") for stem in numbered(Path("balance-report")))
        csv, html = next(pair for pair in pairs if not any(map(os.path.lexists, pair)))
    sheet = None if csv is None else Output(csv, BALANCE_SHEET)
    page = None if html is None else Output(html, BALANCE_PAGE)
    if sheet and page and sheet.path == page.path and not sheet.path.is_char_device():
        raise bh.SetupError(f"--html {page.path} would overwrite the file of --csv")
    return sheet, page


def _write(found: "Balance", sheet: Output | None, page: Output | None) -> None:
    from bh2045 import lab

    partial = found.interrupted or found.breakdown is not None
    reports = (sheet, lab.csv_report), (page, lab.html_report)
    for file in [each.write(report(found), partial=partial) for each, report in reports if each]:
        print(common.printable_lines(f"Wrote {file}"))


def _print(found: "Balance") -> None:
    from bh2045.lab import phrases

    print(common.printable_lines(phrases.heading(found)), end="\n\n")
    sections = [_print_cards, _print_changes]
    for section in reversed(sections) if phrases.leads_with_changes(found) else sections:
        section(found)
    findings.print_rates("Starter teams", "Team", found.teams, len(found.teams))
    findings.print_rates("Home and Visitor", "Side", found.sides)
    _print_prose(*phrases.conclusions(found))


def _print_prose(*paragraphs: str) -> None:
    wrapper = textwrap.TextWrapper(_PROSE_WIDTH, break_on_hyphens=False)  # Ids have hyphens.
    print(*(wrapper.fill(common.printable_lines(each)) for each in paragraphs), "", sep="\n")


def _print_cards(found: "Balance") -> None:
    from bh2045.lab import phrases

    if found.deals and found.ratings:
        rows = map(phrases.price_row, phrases.by_price(found))
        print_table("Fair costs", phrases.PRICE_HEADINGS, rows, prose=("Card",))
        _print_prose(phrases.PRICE_LEGEND)
        rows, headings = map(phrases.card_row, found.ratings), phrases.CARD_HEADINGS
        print_table("Worth", headings, rows, numeric=headings[1:-1], prose=headings[::3])
        _print_prose(phrases.CARD_LEGEND)


def _print_changes(found: "Balance") -> None:
    from bh2045.lab import phrases

    if found.changes:
        _print_prose(phrases.change_heading(found))
        headings = phrases.CHANGE_HEADINGS
        for title, rows in phrases.change_tables(found):
            print_table(title, headings, rows, numeric=headings[1:], prose=headings[:1])
        _print_prose(phrases.CHANGE_LEGEND)


def _document(found: "Balance") -> dict[str, object]:
    document = findings.document(found)
    del document["reference_deals"]
    references = zip(found.references, found.reference_deals, strict=True)
    return {
        **document,
        "flagged": [card.id for card in found.flagged],
        "ratings": [_rating(rating) for rating in found.ratings],
        "references": [
            {**_card(card), "gain": gain._asdict(), "deals": deals}
            for (card, gain), deals in references
        ],
        "changes": [_change(change) for change in found.changes],
    }


def _change(change: "Change") -> dict[str, object]:
    fields = change._asdict()
    return {key: each._asdict() if hasattr(each, "low") else each for key, each in fields.items()}


def _card(card: bh.Card) -> dict[str, object]:
    return {"id": card.id, "name": card.name, "cost": card.cost, "revenue": card.revenue}


def _rating(rating: "Rating") -> dict[str, object]:
    return {
        **_card(rating.card),
        "fair_cost": rating.fair_cost and rating.fair_cost._asdict(),
        "price": rating.price,
        "deals": rating.deals,
        "verdict": rating.verdict,
        "gain": rating.gain._asdict(),
        "edge": rating.edge._asdict(),
        "lead": rating.lead._asdict(),
        "peers": [peer.id for peer in rating.peers],
        "notes": rating.notes,
    }
