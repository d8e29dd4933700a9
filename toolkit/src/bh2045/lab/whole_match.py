"""What a card's exhibitions say of a Standard match, in which a team has it from the start.

The rates were fitted to the whole matches of `benchmarks/lab_prices.py`.
"""

from math import tanh

from bh2045.lab.measures import Measure, weighted

_WINS_FOR_WEALTH = 0.025  # For one revenue in the Buy Round after the card's game.
_WINS_FOR_PRINTED_REVENUE = 0.04  # The opening Buy Rounds count it, and nothing else on a card.
_BEFORE_ITS_DEMOTION = 0.5  # The part of its harm that a card worse than a starter gets to do.


def by_buying(wealth: Measure, revenue: float) -> Measure:
    """Value a card's Buy Round and its printed revenue, both beside a starter's."""
    return weighted([_WINS_FOR_WEALTH, _WINS_FOR_PRINTED_REVENUE], [wealth, Measure(revenue, ())])


def in_a_match(on_field: Measure, buying: Measure) -> tuple[Measure, float]:
    """Give a card's gain, and the part of it that comes from buying.

    A card is dealt about three times, and each game decides about a third of a series, so a small
    gain in one game is much the same in the match. No gain can take an even match past certainty.
    """
    total = weighted([1 if on_field.value > 0 else _BEFORE_ITS_DEMOTION, 1], [on_field, buying])
    gain = tanh(2 * total.value) / 2
    kept = gain / total.value if total.value else 1.0
    return weighted([kept], [total])._replace(value=gain), kept * buying.value
