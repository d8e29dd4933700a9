"""The words and figures that the terminal's report and the page share."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from bh2045.lab.balancing import Balance
from bh2045.lab.changes import FIGURES, Change
from bh2045.lab.prices import Price
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.ratings import Rating
from bh2045.spelling import counted

PRICE_HEADINGS = ("Card", "Cost", "Price")
CARD_HEADINGS = ("Card", "Deals", "Gain", "Where it comes from")
CHANGE_HEADINGS = ("Figure", "Without", "With", "Difference")
RATE_HEADINGS = ("Wins", "Played", "Win rate", "95% interval")

PRICE_LEGEND = (
    "A fair cost is what the published cards charge for as many wins. The brackets hold its 95% "
    "interval, which more deals narrow. A card that costs more than that range is overpriced, and "
    "one that costs less is underpriced."
)
CARD_LEGEND = (
    "Gain says how many more matches in 100 a team wins with the card than with the starter that "
    "it replaced. It alone sets the fair cost."
)
CHANGE_LEGEND = (
    "The same seeds were played with the rule and without it. Runs are for one mini-game, all "
    "sides together. Extra Innings and Home wins are shares of the mini-games, with a tie as half "
    "a win, and a series is counted in mini-games. The brackets hold 95% intervals, and those of "
    "the differences are widened for their number."
)

_MOST_NAMED = 6
_KINDS = {Price.UNDERPRICED: "Bargains", Price.OVERPRICED: "Traps"}


def describe_run(mode: str, expansions: tuple[str, ...], seed: int) -> str:
    extras = f" with {', '.join(expansions)}" if expansions else ""
    return f"{mode}{extras}, seed {seed}"


def heading(found: Balance) -> str:
    deals = counted(found.deals, "deal")
    run = describe_run(found.mode, found.expansions, found.seed)
    return f"{deals} of {run}, played by {found.bot}"


def change_heading(found: Balance) -> str:
    return f"With and without {', '.join(found.rule)}"


def leads_with_changes(found: Balance) -> bool:
    """Whether the rule is the question, since no card was added that could be judged instead."""
    return not found.references


def conclusions(found: Balance) -> list[str]:
    if not found.deals:
        return ["No deal was finished, so nothing is known."]
    said = [_change_conclusion(found.changes)] if found.changes else []
    said += never_made(found.unused_moves)
    are_published = not found.references
    for price, title in _KINDS.items():
        cards = [str(each.card) for each in by_price(found) if each.price is price]
        if cards := cards[::-1] if price is Price.OVERPRICED else cards:  # The clearest first.
            more = f" and {len(cards) - _MOST_NAMED} more" if cards[_MOST_NAMED:] else ""
            title = f"{title} ({price})" if are_published else price.capitalize()
            said.append(f"{title}: {', '.join(cards[:_MOST_NAMED])}{more}.")
    if found.ratings and all(each.price is Price.FAIR for each in found.ratings):
        said.append("No card is shown to be wrongly priced.")
    return said


def never_made(verbs: tuple[str, ...]) -> list[str]:
    """Warn of the moves that were offered and never made, if there are any."""
    moves, them = ("moves", "them") if verbs[1:] else ("move", "it")
    named = ", ".join(f"'{verb}'" for verb in verbs)
    said = f"The bots never made the {moves} {named}, so these figures say nothing about {them}."
    return [said] if verbs else []


def _change_conclusion(changes: tuple[Change, ...]) -> str:
    modes: dict[str, list[str]] = {}
    for change in changes:
        if change.difference.low > 0 or change.difference.high < 0:
            way = "more" if change.difference.value > 0 else "fewer"
            modes.setdefault(f"{way} {FIGURES[change.figure].counts}", []).append(change.mode)
    shown = [f"{what} ({', '.join(where)})" for what, where in modes.items()]
    return (
        f"The rule brings {'; '.join(shown)}." if shown else "The rule makes no clear difference."
    )


def by_price(found: Balance) -> list[Rating]:
    """List the cards that have a fair cost, the best bargain first."""
    return [rating for rating in found.ratings if rating.fair_cost]


def price_row(rating: Rating) -> tuple[str, ...]:
    assert rating.fair_cost and rating.price
    value, low, high = map(round, rating.fair_cost)
    said = f"fair cost {value} ({low} to {high}), printed {rating.card.cost}"
    return str(rating.card), said, rating.price


def change_tables(found: Balance) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    """Yield a title and rows for each mode."""
    for (mode, matches), changes in groupby(found.changes, attrgetter("mode", "matches")):
        yield f"{mode.capitalize()}, {counted(matches, 'seed')}", list(map(_change_row, changes))


def _change_row(change: Change) -> tuple[str, ...]:
    scale, digits, unit = (100, 1, "%") if FIGURES[change.figure].is_share else (1, 2, "")

    def shown(estimate: Estimate, sign: str = "", unit: str = "") -> str:
        value, low, high = (scale * each for each in estimate)
        return f"{value:{sign}z.{digits}f}{unit} ({low:z.{digits}f} to {high:z.{digits}f})"

    both = (shown(each, unit=unit) for each in (change.without_rule, change.with_rule))
    return FIGURES[change.figure].title, *both, shown(change.difference, "+")


def card_row(rating: Rating) -> tuple[str, ...]:
    return str(rating.card), str(rating.deals), _points(rating.gain), "; ".join(rating.notes)


def _points(estimate: Estimate) -> str:
    value, low, high = (round(100 * each) for each in estimate)
    return f"{value:+d} ({low} to {high})"


def rate_row(rate: Rate, comparisons: int) -> tuple[str, ...]:
    value, low, high = rate.estimate(comparisons)
    wins = str(round(rate.wins, 2))
    return rate.name, wins, str(rate.played), f"{value:.1%}", f"{low:.1%} to {high:.1%}"
