"""The balance report as one HTML page, with no script and nothing to fetch."""

from collections.abc import Iterator, Sequence

import bh2045_core as bh
from bh2045.lab import phrases
from bh2045.lab.balancing import Balance
from bh2045.lab.changes import FIGURES
from bh2045.lab.peers import cost
from bh2045.lab.plots import PERCENT, Mark, cost_plot, interval_plot
from bh2045.lab.prices import Price
from bh2045.lab.rates import Estimate, Rate

_GAIN = "Gain over a starter (wins in 100 matches)"


def html_report(found: Balance) -> str:
    """Return a self-contained page with the tables and plots."""
    import jinja2  # Workers import the lab too, and write no page.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("bh2045.lab", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(card_row=phrases.card_row, rate_row=phrases.rate_row)
    return templates.get_template("balance_report.html.jinja").render(
        found=found,
        phrases=phrases,
        prices=Price,
        printed=_printed,
        price_plot=_price_plot,
        gain_plot=_gain_plot,
        change_plots=_change_plots,
        rate_plot=_rate_plot,
    )


def _printed(card: bh.Card) -> str:
    facts = [f"{card.speed} {card.type}", " ".join(card.hits), *map(str, card.actions)]
    return " · ".join(filter(None, [*facts, f"revenue {card.revenue}"]))


def _price_plot(found: Balance) -> str:
    marks = []
    for rating in phrases.by_price(found):
        name, said, price = phrases.price_row(rating)
        assert rating.fair_cost
        # The bar has the whole numbers by which the price is judged.
        value, low, high = rating.fair_cost
        shown = Estimate(min(max(value, round(low)), round(high)), round(low), round(high))
        marks.append(Mark(name, shown, price, [cost(rating.card)], said))
    return interval_plot("Cost", marks, scale=1)


def _gain_plot(found: Balance) -> str:
    """Plot every card's gain by its cost."""
    marks = {card: Mark(str(card), gain, "peer") for card, gain in found.references}
    marks |= {r.card: Mark(str(r.card), r.gain, r.price or "") for r in found.ratings}
    return cost_plot(_GAIN, [(cost(card), mark) for card, mark in marks.items()])


def _change_plots(found: Balance) -> Iterator[str]:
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


def _rate_plot(rates: Sequence[Rate], comparisons: int) -> str:
    marks = [Mark(rate.name, rate.estimate(comparisons), "plain") for rate in rates]
    even = sum(rate.wins for rate in rates) / sum(rate.played for rate in rates)
    return interval_plot("Win rate (%)", marks, even)
