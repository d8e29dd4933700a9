"""The balance report as CSV."""

import csv
import io
from collections.abc import Iterator, Mapping

import bh2045_core as bh
from bh2045.lab.balancing import Balance
from bh2045.lab.rates import Estimate

_FIGURES = ("gain", "edge", "lead", "win_rate")
_COLUMNS = (
    *("kind", "id", "name", "cost", "revenue", "verdict"),
    *(figure + end for figure in _FIGURES for end in ("", "_low", "_high")),
    *("played", "peers", "notes"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@")


def csv_report(found: Balance) -> str:
    """Return one row for each card, team and side. A spreadsheet reads no name as a formula."""
    text = io.StringIO()
    # All text is quoted, so that a semicolon in a name cannot start a cell in any locale.
    writer = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _inert(value) for key, value in row.items()} for row in _rows(found))
    return text.getvalue()


def _inert(value: object) -> object:
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{value}" if is_formula else value


def _figure(name: str, estimate: Estimate) -> dict[str, float]:
    columns = name, f"{name}_low", f"{name}_high"
    return {column: round(value, 4) for column, value in zip(columns, estimate, strict=True)}


def _card(kind: str, card: bh.Card, gain: Estimate, deals: int) -> dict[str, object]:
    printed = {"id": card.id, "name": card.name, "cost": card.cost, "revenue": card.revenue}
    return {"kind": kind, **printed, **_figure("gain", gain), "played": deals}


def _rows(found: Balance) -> Iterator[Mapping[str, object]]:
    for rating in found.ratings:
        yield {
            **_card("card", rating.card, rating.gain, found.deals),
            **_figure("edge", rating.edge),
            **_figure("lead", rating.lead),
            "verdict": rating.verdict.value,
            "peers": " ".join(peer.id for peer in rating.peers),
            "notes": "; ".join(rating.notes),
        }
    for card, gain in found.references:
        yield _card("reference", card, gain, found.deals)
    for kind, rates, comparisons in (
        ("team", found.teams, len(found.teams)),
        ("side", found.sides, 1),
    ):
        for rate in rates:
            figure = _figure("win_rate", rate.estimate(comparisons))
            yield {"kind": kind, "name": rate.name, "played": rate.played, **figure}
