"""`bh2045 cards`: list the cards of a game, or draw them for the printer."""

from math import ceil
from typing import Annotated, Any

import typer

import bh2045_core as bh
from bh2045.cli import common
from bh2045.cli.tables import print_table
from bh2045.output_files import CARD_SHEETS, Output
from bh2045.spelling import counted


def cards(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD]...", help="Show only cards with all these words, such as 'robot glove'."
        ),
    ] = None,
    with_: common.With = None,
    as_json: common.Json = False,
    print_: Annotated[
        str | None,
        typer.Option(
            "--print",
            metavar="FILE.html",
            help="Write sheets of the cards to print and cut out, nine to an A4 or Letter page.",
        ),
    ] = None,
) -> None:
    """List the cards of the base game and of any expansions, coaches and parks included."""
    ruleset = bh.ruleset(common.expansions(with_))
    players = [card for card in ruleset.cards.values() if _matches(card, words, ruleset)]
    specials = [card for card in ruleset.special_cards.values() if _matches(card, words, ruleset)]
    if print_ is not None:
        listed: list[bh.Card | bh.SpecialCard] = [*players, *specials]
        printed = bh.cards()
        # Whoever adds cards has the base game already, unless their words ask for its cards.
        added = [card for card in listed if printed.get(card.id) != card]
        _write_sheets(Output(print_, CARD_SHEETS), listed if words else added or listed)
    if as_json:
        common.print_json(
            {
                "cards": [_data(card, ruleset) for card in players],
                "special_cards": [_data(card, ruleset) for card in specials],
            }
        )
    elif print_ is None:
        _print_players(players, ruleset)
        _print_specials(specials)
        total = len(ruleset.cards) + len(ruleset.special_cards)
        print(f"{len(players) + len(specials)} of {total} cards")


def _write_sheets(output: Output, chosen: list[bh.Card | bh.SpecialCard]) -> None:
    from bh2045.drawing.sheets import PER_SHEET, sheets_html

    if not chosen:
        raise bh.SetupError("no card has all those words, so there is nothing to print")
    # New and corrected cards come first, so that they can be printed without the rest.
    printed = bh.cards()
    chosen.sort(key=lambda card: printed.get(card.id) == card)
    file = output.write(sheets_html(chosen))
    sheets = counted(ceil(len(chosen) / PER_SHEET), "sheet")
    print(common.printable_lines(f"Wrote {counted(len(chosen), 'card')} on {sheets} to {file}"))


def _data(card: bh.Card | bh.SpecialCard, ruleset: bh.Ruleset) -> dict[str, Any]:
    return {**bh.unstructure(card), "plugin": ruleset.owner("card", card.id)}


def _matches(card: bh.Card | bh.SpecialCard, words: list[str] | None, ruleset: bh.Ruleset) -> bool:
    if isinstance(card, bh.Card):
        facts = [card.team, card.type, card.speed, *card.hits, *card.actions]
    else:
        facts = [card.kind, card.action]
    text = " ".join(map(str, [card, card.text, ruleset.owner("card", card.id), *facts])).casefold()
    return all(word.casefold() in text for word in words or ())


def _print_players(players: list[bh.Card], ruleset: bh.Ruleset) -> None:
    groups: dict[str, list[bh.Card]] = {}
    for card in sorted(players, key=lambda card: card.cost is not None):
        source = ruleset.owner("card", card.id)
        title = f"Starter team {card.team}" if card.cost is None else f"Free Agents of {source}"
        groups.setdefault(title, []).append(card)
    headings = ("Id", "Name", "Type", "Cost", "Rev", "Speed", "PH", "Hits", "Text")
    for title, group in groups.items():
        rows = map(_row, group)
        print_table(title, headings, rows, numeric=("Cost", "Rev"), prose=("Name", "Hits", "Text"))


def _row(card: bh.Card) -> tuple[object, ...]:
    cost = "-" if card.cost is None else card.cost
    icon, hits = "PH" * card.pinch_hit, " ".join(card.hits)
    return card.id, card.name, card.type, cost, card.revenue, card.speed, icon, hits, card.text


def _print_specials(specials: list[bh.SpecialCard]) -> None:
    for kind in dict.fromkeys(card.kind for card in specials):
        rows = [(card.id, card.name, card.text) for card in specials if card.kind == kind]
        print_table(f"{kind.capitalize()} cards", ("Id", "Name", "Text"), rows, prose=("Text",))
