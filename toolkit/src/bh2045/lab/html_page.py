"""The balance report as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from bh2045.lab import phrases
from bh2045.lab.balancing import Balance
from bh2045.lab.changes import FIGURES
from bh2045.lab.peers import cost
from bh2045.lab.plots import PERCENT, Mark, cost_plot, interval_plot
from bh2045.lab.prices import Price
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.ratings import Rating
from bh2045.lab.verdicts import Verdict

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
h3 { margin-bottom: 0; font-size: 1rem; }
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
.in-range, .fair, .plain { color: #1f78c1; }
.too-strong, .underpriced { color: #d9480f; }
.too-weak, .overpriced { color: #9a5bc7; }
.unclear { color: #a68400; }
</style>
</head>
<body>
<h1>Balance report</h1>"""

_GAIN = "Gain over a starter (wins in 100 matches)"


def html_report(found: Balance) -> str:
    """Return a self-contained page with the tables and plots."""
    parts = [_HEAD, _tag("p", phrases.heading(found))]
    if found.interrupted or found.breakdown:
        parts.append(_tag("p", "The run was cut short: these figures are for what was finished."))
    parts += [f"<p>{_tag('strong', sentence)}</p>" for sentence in phrases.conclusions(found)]
    cards = [*_prices(found), *_win_rates(found)] if found.deals and found.ratings else []
    changes = list(_changes(found)) if found.changes else []
    parts += changes + cards if phrases.leads_with_changes(found) else cards + changes
    parts += _rates("Starter teams", "Team", found.teams, len(found.teams))
    parts += _rates("Home and Visitor", "Side", found.sides, 1)
    parts += _failures(found)
    return "\n".join([*parts, "</body>", "</html>", ""])


def _tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"


def _style(verdict: str) -> str:
    return verdict.replace(" ", "-")


def _table(headings: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(_tag("th", heading) for heading in headings)
    body = "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f'<div class="scroll"><table>\n<tr>{head}</tr>\n{body}</table></div>'


def _cells(texts: Iterable[str]) -> str:
    return "".join(_tag("td", text) for text in texts)


def _key(verdicts: Iterable[str], grey: str) -> str:
    keys = [_tag("span", f"● {verdict}", _style(verdict)) for verdict in verdicts]
    return f"<p>{' &ensp;'.join([*keys, _tag('span', grey, 'peer')])}</p>"


def _price_row(rating: Rating) -> str:
    (name, said, price), card = phrases.price_row(rating), rating.card
    facts = [f"{card.speed} {card.type}", " ".join(card.hits), *map(str, card.actions)]
    printed = " · ".join(filter(None, [*facts, f"revenue {card.revenue}"]))
    first = f"<td>{escape(name)}{_tag('small', printed)}</td>"
    return first + _tag("td", said) + _tag("td", price, price)


def _prices(found: Balance) -> Iterator[str]:
    ratings, marks = phrases.by_price(found), []
    for rating in ratings:
        name, said, price = phrases.price_row(rating)
        assert rating.fair_cost
        # The bar has the whole numbers by which the price is judged.
        value, low, high = rating.fair_cost
        shown = Estimate(min(max(value, round(low)), round(high)), round(low), round(high))
        marks.append(Mark(name, shown, price, [cost(rating.card)], said))
    yield _tag("h2", "Fair costs")
    yield _key(Price, "| printed cost")
    yield interval_plot("Cost", marks, scale=1)
    yield _table(phrases.PRICE_HEADINGS, map(_price_row, ratings))
    yield _tag("p", phrases.PRICE_LEGEND)


def _card_row(rating: Rating) -> str:
    *cells, verdict = phrases.card_row(rating)
    return _cells(cells) + _tag("td", verdict, _style(verdict))


def _win_rates(found: Balance) -> Iterator[str]:
    gains = dict(found.references) | {rating.card: rating.gain for rating in found.ratings}
    marks = {
        r.card: Mark(str(r.card), r.gain, _style(r.verdict), [gains[p].value for p in r.peers])
        for r in found.ratings
    }
    references = {card: Mark(str(card), gain, "peer") for card, gain in found.references}
    yield _tag("h2", "Win rates")
    yield _key(Verdict, "● published, for comparison")
    yield cost_plot(_GAIN, [(cost(card), mark) for card, mark in (references | marks).items()])
    yield _tag("h2", "Each card beside its peers")
    yield _tag("p", "A bar is a card's interval. Grey ticks are the published cards of like cost.")
    yield interval_plot(_GAIN, list(marks.values()), 0)
    yield _table(phrases.CARD_HEADINGS, map(_card_row, found.ratings))
    yield from (_tag("p", text) for text in (phrases.CARD_LEGEND, *phrases.notes(found)))


def _changes(found: Balance) -> Iterator[str]:
    yield _tag("h2", phrases.change_heading(found))
    for title, rows in phrases.change_tables(found):
        yield _tag("h3", title)
        yield _table(phrases.CHANGE_HEADINGS, map(_cells, rows))
    yield _tag("p", phrases.CHANGE_LEGEND)
    for name, figure in FIGURES.items():
        marks = [
            Mark(f"{change.mode}, {way} the rule", estimate, style)
            for change in found.changes
            for way, estimate, style in (
                ("without", change.without_rule, "peer"),
                ("with", change.with_rule, "plain"),
            )
            if change.figure == name
        ]
        unit, scale = (" (%)", PERCENT) if figure.is_share else ("", 1)
        if marks:
            yield interval_plot(figure.title + unit, marks, scale=scale)


def _rates(title: str, who: str, rates: Sequence[Rate], comparisons: int) -> Iterator[str]:
    if played := sum(rate.played for rate in rates):
        marks = [Mark(rate.name, rate.estimate(comparisons), "plain") for rate in rates]
        rows = [phrases.rate_row(rate, comparisons) for rate in rates]
        yield _tag("h2", title)
        yield interval_plot("Win rate (%)", marks, sum(rate.wins for rate in rates) / played)
        yield _table((who, *phrases.RATE_HEADINGS), map(_cells, rows))


def _failures(found: Balance) -> Iterator[str]:
    if found.failed:
        yield _tag("h2", f"Matches that failed and are not counted: {found.failed}")
    for failure in found.failures:
        yield _tag("p", f"Seed {failure.seed}: {failure.error}")
        yield _tag("pre", failure.record or "It failed at set-up, so it has no record.")
