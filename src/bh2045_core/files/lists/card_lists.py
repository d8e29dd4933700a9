"""Card lists and correction lists: one card to a row."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from bh2045_core.exceptions import FormatError
from bh2045_core.files.lists.columns import ANY_HEADING, read_columns
from bh2045_core.files.lists.rows import CardRow, Problem, RowReader, looks_like_a_card
from bh2045_core.files.lists.sheets import Sheet, read_sheets
from bh2045_core.pieces.cards import Card, starter_problem
from bh2045_core.pieces.notation import PARSERS
from bh2045_core.plugins.vocabulary import Vocabulary
from bh2045_core.words import problem_list, squash

_REQUIRED = {"id", "type", "cost", "revenue", "speed"}


class CardList(list[Card]):
    """Cards that remember their rows, so that a ruleset can point to a mistake in one."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[str, str] = {}


class CorrectionList(dict[str, dict[str, Any]]):
    """What `bh_corrections` returns, with the row of each."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[str, str] = {}


def parse_list(
    data: bytes,
    name: str,
    warn: Callable[[str], None],
    ids: frozenset[str] | None = None,
) -> CardList | CorrectionList:
    """Read a CSV file or a workbook. A cell that would change a card is read or refused.

    With `ids`, which are in capitals, it keeps only those rows.

    Raises:
        FormatError: With every mistake, each by row and column.
    """
    sheets, vocabulary = read_sheets(data, name, ANY_HEADING, warn), Vocabulary()
    readers = [RowReader(sheet, vocabulary) for sheet in _holding_cards(sheets)]
    corrects = readers[0].columns.corrects
    if any(reader.columns.corrects != corrects for reader in readers):
        raise FormatError(f"{name}: it has both cards and corrections: give each its own file")
    rows = [row for reader in readers for row in reader.read()]
    others = [sheet for sheet in sheets if sheet not in _holding_cards(sheets)]
    mistakes = [*(each for reader in readers for each in reader.mistakes), *_headless(others)]
    if mistakes := [*mistakes, *_repeats(rows, corrects)]:
        mistakes += _refused_by_any_game(rows, corrects, vocabulary)
        order = [sheet.place for sheet in sheets]
        mistakes.sort(key=lambda mistake: (order.index(mistake.sheet), mistake.row))
        raise FormatError(problem_list(list(map(str, mistakes))))
    if not rows:
        raise FormatError(f"{name}: there are no cards under the header")
    for sheet in others:
        warn(f"{sheet.place}: it holds no cards, and is ignored")
    for warning in (each for reader in readers for each in reader.warnings):
        warn(str(warning))
    return _collect([r for r in rows if ids is None or r.values["id"].upper() in ids], corrects)


def salvage_list(data: bytes, name: str) -> CardList | CorrectionList:
    """Read all that can be read of a list, hidden sheets last. The first row of an id counts."""
    sheets = read_sheets(data, name, ANY_HEADING, lambda _: None, hidden_too=True)
    readers = [RowReader(sheet, Vocabulary(), salvage=True) for sheet in _holding_cards(sheets)]
    corrects = readers[0].columns.corrects
    rows = [row for each in readers if each.columns.corrects == corrects for row in each.read()]
    kept: dict[str, CardRow] = {}
    for row in rows:
        if "id" in row.values and (corrects or row.values.keys() >= _REQUIRED):
            first = kept.setdefault(row.values["id"].casefold(), row)
            if corrects:
                first.values.update(row.values | first.values)
            else:
                first.values.setdefault("name", first.values["id"])
    return _collect(list(kept.values()), corrects)


def write_list(cards: CardList | CorrectionList) -> str:
    """Write a list as CSV, in the plainest spelling of each value."""
    if isinstance(cards, CardList):
        fields = {c.id: {n: getattr(c, _field(n)) for n in PARSERS} for c in cards}
        rows = [
            list(PARSERS),
            *([_spelt(v, "") for v in each.values()] for each in fields.values()),
        ]
    else:
        columns = list(PARSERS)[1:]
        rows = [["corrects", *columns]] + [
            [card, *(_spelt(new[_field(n)], "none") if _field(n) in new else "" for n in columns)]
            for card, new in cards.items()
        ]
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()


def _spelt(value: object, nothing: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ("; " if value and isinstance(value[0], tuple) else " ").join(
            map(str, value)
        ) or nothing
    return nothing if value is None else str(value)


def _field(column: str) -> str:
    return "actions" if column == "action" else column


def _holding_cards(sheets: list[Sheet]) -> list[Sheet]:
    headed = [sheet for sheet in sheets if sheet.header]
    return [sheet for sheet in headed if read_columns(sheet.header).hold_cards] or headed[:1]


def _headless(sheets: list[Sheet]) -> Iterator[Problem]:
    for sheet in sheets:
        has_ids = "id" in read_columns(sheet.header).names  # Then it only tells of cards.
        rows = [] if has_ids else [*sheet.above, *sheet.rows]
        cards = [number for number, cells in rows if looks_like_a_card(cells)]
        if cards:
            yield Problem(sheet.place, cards[0], "", "this card needs a header above it")


def _repeats(rows: list[CardRow], corrects: bool) -> Iterator[Problem]:
    """A card stands once. Corrections of one card may share it out, but must not differ."""
    first: dict[tuple[str, str], CardRow] = {}
    for row in (row for row in rows if "id" in row.values):
        card = row.values["id"]
        for column in [name for name in row.values if name != "id"] if corrects else ["id"]:
            earlier = first.setdefault((card.casefold(), column), row)
            if earlier is not row and (
                not corrects or earlier.values[column] != row.values[column]
            ):
                how = "is corrected differently" if corrects else "is"
                where = f"row {earlier.number}" if earlier.sheet == row.sheet else earlier.place
                yield Problem(row.sheet, row.number, column, f"{card} {how} on {where} too")


def _refused_by_any_game(
    rows: list[CardRow], corrects: bool, vocabulary: Vocabulary
) -> Iterator[Problem]:
    """Add what a ruleset would find next, so that all mistakes are given at once."""
    starters = defaultdict(list)
    for row in rows:
        if "id" in row.values and (problem := vocabulary.id_problem(row.values["id"], corrects)):
            yield Problem(row.sheet, row.number, "id", problem)
        for problem in filter(None, map(vocabulary.action_problem, row.values.get("action", ()))):
            yield Problem(row.sheet, row.number, "action", problem)
        if not corrects and row.values.get("cost", 0) is None:
            starters[squash(row.values.get("team", ""))].append(row)
    for team in starters.values():
        if problem := starter_problem(team[0].values.get("team", ""), len(team)):
            yield from (Problem(row.sheet, row.number, "cost", problem) for row in team)


def _collect(rows: list[CardRow], corrects: bool) -> CardList | CorrectionList:
    found = CorrectionList() if corrects else CardList()
    for row in rows:
        values = {_field(column): value for column, value in row.values.items()}
        card_id = values.pop("id")
        found.origins.setdefault(card_id, row.place)
        if isinstance(found, CardList):
            found.append(Card(card_id, **values))
        else:
            found.setdefault(card_id, {}).update(values)
    return found
