"""The lab's results as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest

import bh2045_core as bh
from bh2045.lab.balancing import Balance
from bh2045.lab.phrases import never_made
from bh2045.lab.rates import Estimate
from bh2045.lab.simulation import Simulation


def _with_ends(*figures: str) -> list[str]:
    return [figure + end for figure in figures for end in ("", "_low", "_high")]


_COLUMNS = (
    *("kind", "id", "name", *_with_ends("fair_cost"), "cost", "price", "revenue", "verdict"),
    *_with_ends("gain", "edge", "lead", "win_rate"),
    *("played", "peers", "notes", "mode"),
    *_with_ends("without_rule", "with_rule", "difference"),
)
_BY_MATCH = ("number", "seed", "winner", "winning_bot", "winning_team", "games", "extra_innings")
_BY_SEAT = {"bot": "bots", "team": "teams", "wins": "wins", "runs": "runs"}
_FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_report(found: Balance | Simulation) -> str:
    """Return a row for each card, change, team and side, or for each of a simulation's `rows`.

    A spreadsheet reads no name as a formula.
    """
    if isinstance(found, Balance):
        return _sheet(_COLUMNS, _rows(found))
    seats = range(max([len(found.bots), *(len(row.teams) for row in found.rows)]))
    by_seat = [f"{column}_{seat}" for seat in seats for column in _BY_SEAT]
    points = [f"points_{seat}" for seat in seats]
    return _sheet([*_BY_MATCH, *by_seat, *points, "ties", "winners", "error"], _matches(found))


def _sheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    # All text is quoted, so that a semicolon in a name cannot start a cell in any locale.
    writer = csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _inert(value) for key, value in row.items()} for row in rows)
    return text.getvalue()


def _matches(found: Simulation) -> Iterator[Mapping[str, object]]:
    for row in found.rows:
        cells = {column: getattr(row, column) for column in (*_BY_MATCH, "ties", "error")}
        cells["winners"] = " ".join(map(str, row.winners))
        for column, field in (*_BY_SEAT.items(), ("points", "points")):
            cells |= {f"{column}_{seat}": value for seat, value in enumerate(getattr(row, field))}
        yield cells


def _inert(value: object) -> object:
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{value}" if is_formula else value


def _figure(name: str, estimate: Estimate) -> dict[str, float]:
    return {column: round(x, 4) for column, x in zip(_with_ends(name), estimate, strict=True)}


def _card(kind: str, card: bh.Card, gain: Estimate) -> dict[str, object]:
    printed = {"id": card.id, "name": card.name, "cost": card.cost, "revenue": card.revenue}
    return {"kind": kind, **printed, **_figure("gain", gain)}


def _rows(found: Balance) -> Iterator[Mapping[str, object]]:
    for rating in found.ratings:
        yield {
            **_card("card", rating.card, rating.gain),
            **(_figure("fair_cost", rating.fair_cost) if rating.fair_cost else {}),
            "price": rating.price and rating.price.value,
            "played": rating.deals,
            **_figure("edge", rating.edge),
            **_figure("lead", rating.lead),
            "verdict": rating.verdict.value,
            "peers": " ".join(peer.id for peer in rating.peers),
            "notes": "; ".join(rating.notes),
        }
    for (card, gain), played in zip_longest(found.references, found.reference_deals):
        yield {**_card("reference", card, gain), "played": played}
    for change in found.changes:
        yield {
            "kind": "change",
            "id": change.figure,
            "name": " ".join(found.rule),
            "mode": change.mode,
            "notes": " ".join(never_made(found.unused_moves)),
            "played": change.matches,
            **_figure("without_rule", change.without_rule),
            **_figure("with_rule", change.with_rule),
            **_figure("difference", change.difference),
        }
    for kind, rates, comparisons in (
        ("team", found.teams, len(found.teams)),
        ("side", found.sides, 1),
    ):
        for rate in rates:
            figure = _figure("win_rate", rate.estimate(comparisons))
            yield {"kind": kind, "name": rate.name, "played": rate.played, **figure}
