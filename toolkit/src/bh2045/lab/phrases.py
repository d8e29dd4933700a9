"""The words and figures that the terminal's report and the page share."""

from bh2045.lab.balancing import Balance
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.verdicts import Rating
from bh2045.words import counted

CARD_HEADINGS = ("Card", "Cost", "Gain", "Edge", "Lead", "Verdict")
RATE_HEADINGS = ("Wins", "Played", "Win rate", "95% interval")

LEGEND = (
    "Figures are points of win rate, with 95% intervals that allow for the number of cards. "
    "Gain is over the starter that the card replaced, Edge over the average published card of "
    "like cost, and Lead over the best of those. A card is too strong if its Lead is surely more "
    "than 2 points."
)


def describe_run(mode: str, expansions: tuple[str, ...], seed: int) -> str:
    extras = f" with {', '.join(expansions)}" if expansions else ""
    return f"{mode}{extras}, seed {seed}"


def heading(found: Balance) -> str:
    deals = counted(found.deals, "deal")
    run = describe_run(found.mode, found.expansions, found.seed)
    return f"{deals} of {run}, played by {found.bot}"


def conclusion(found: Balance) -> str:
    if not found.deals:
        return "No deal was finished, so nothing is known."
    if found.flagged:
        return f"Too strong for the cost: {', '.join(map(str, found.flagged))}."
    return "No card is shown to be too strong for its cost."


def notes(found: Balance) -> list[str]:
    """List each note once, with the cards that it is about."""
    about: dict[str, list[str]] = {}
    for rating in found.ratings:
        for note in rating.notes:
            about.setdefault(note, []).append(rating.card.id)
    return [f"{', '.join(ids)}: {note}." for note, ids in about.items()]


def card_row(rating: Rating) -> tuple[str, ...]:
    figures = map(_points, (rating.gain, rating.edge, rating.lead))
    return str(rating.card), str(rating.card.cost), *figures, rating.verdict


def _points(estimate: Estimate) -> str:
    value, low, high = (round(100 * each) for each in estimate)
    return f"{value:+d} ({low} to {high})"


def rate_row(rate: Rate, comparisons: int) -> tuple[str, ...]:
    value, low, high = rate.estimate(comparisons)
    return rate.name, str(rate.wins), str(rate.played), f"{value:.1%}", f"{low:.1%} to {high:.1%}"
