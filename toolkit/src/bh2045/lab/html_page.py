"""The balance report as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from bh2045.lab import phrases
from bh2045.lab.balancing import Balance
from bh2045.lab.experiment import cost
from bh2045.lab.plots import Mark, cost_plot, interval_plot
from bh2045.lab.rates import Rate
from bh2045.lab.verdicts import Rating, Verdict

_HEAD = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Balance report</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 54rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.2rem; font-size: 1.2rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .5rem; border-bottom: 1px solid #8884; text-align: right; }
th + th, td + td { white-space: nowrap; }
th:first-child, td:first-child { text-align: left; overflow-wrap: anywhere; min-width: 8rem; }
small { display: block; opacity: .7; }
pre { overflow: auto; max-height: 20rem; }
svg { width: 100%; font-size: 12px; fill: currentColor; }
line { stroke: currentColor; stroke-width: 2; }
line.grid { stroke: #8883; stroke-width: 1; }
line.even { stroke-width: 1; }
.peer { color: #999; }
.in-range, .plain { color: #1f78c1; }
.too-strong { color: #d9480f; }
.too-weak { color: #9a5bc7; }
.unclear { color: #a68400; }
</style>
</head>
<body>
<h1>Balance report</h1>"""

_GAIN = "Gain in win rate over a starter (points)"


def html_report(found: Balance) -> str:
    """Return a self-contained page with the tables and plots."""
    parts = [_HEAD, _tag("p", phrases.heading(found))]
    if found.interrupted or found.breakdown:
        parts.append(_tag("p", "The run was cut short: these figures are for what was finished."))
    parts.append(f"<p>{_tag('strong', phrases.conclusion(found))}</p>")
    if found.deals:
        parts += _cards(found)
    parts += _rates("Starter teams", "Team", found.teams, len(found.teams))
    parts += _rates("Home and Visitor", "Side", found.sides, 1)
    parts += _failures(found)
    return "\n".join([*parts, "</body>", "</html>", ""])


def _tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"


def _style(verdict: Verdict) -> str:
    return verdict.replace(" ", "-")


def _table(headings: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(_tag("th", heading) for heading in headings)
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f'<div class="scroll"><table>\n<tr>{head}</tr>\n{body}</table></div>'


def _card_row(rating: Rating) -> str:
    name, *figures, verdict = phrases.card_row(rating)
    card = rating.card
    facts = [f"{card.speed} {card.type}", " ".join(card.hits), *map(str, card.actions)]
    printed = " · ".join(filter(None, [*facts, f"revenue {card.revenue}"]))
    cells = [_tag("td", figure) for figure in figures]
    first = f"<td>{escape(name)}{_tag('small', printed)}</td>"
    return "".join([first, *cells, _tag("td", verdict, _style(rating.verdict))])


def _cards(found: Balance) -> Iterator[str]:
    gains = dict(found.references) | {rating.card: rating.gain for rating in found.ratings}
    marks = {
        r.card: Mark(str(r.card), r.gain, _style(r.verdict), [gains[p].value for p in r.peers])
        for r in found.ratings
    }
    references = {card: Mark(str(card), gain, "peer") for card, gain in found.references}
    keys = [_tag("span", f"● {verdict}", _style(verdict)) for verdict in Verdict]
    yield _tag("h2", "Strength and cost")
    yield f"<p>{' &ensp;'.join([*keys, _tag('span', '● published, for comparison', 'peer')])}</p>"
    yield cost_plot(_GAIN, [(cost(card), mark) for card, mark in (references | marks).items()])
    yield _tag("h2", "Each card beside its peers")
    yield _tag("p", "A bar is a card's interval. Grey ticks are the published cards of like cost.")
    yield interval_plot(_GAIN, list(marks.values()), 0)
    yield _table(phrases.CARD_HEADINGS, map(_card_row, found.ratings))
    yield from (_tag("p", text) for text in (phrases.LEGEND, *phrases.notes(found)))


def _rates(title: str, who: str, rates: Sequence[Rate], comparisons: int) -> Iterator[str]:
    if played := sum(rate.played for rate in rates):
        marks = [Mark(rate.name, rate.estimate(comparisons), "plain") for rate in rates]
        rows = [phrases.rate_row(rate, comparisons) for rate in rates]
        yield _tag("h2", title)
        yield interval_plot("Win rate (%)", marks, sum(rate.wins for rate in rates) / played)
        cells = ("".join(_tag("td", cell) for cell in row) for row in rows)
        yield _table((who, *phrases.RATE_HEADINGS), cells)


def _failures(found: Balance) -> Iterator[str]:
    if found.failed:
        yield _tag("h2", f"Matches that failed and are not counted: {found.failed}")
    for failure in found.failures:
        yield _tag("p", f"Seed {failure.seed}: {failure.error}")
        yield _tag("pre", failure.record or "It failed at set-up, so it has no record.")
