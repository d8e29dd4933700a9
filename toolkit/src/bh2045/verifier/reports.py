"""What a search found, and how much of the plugins it exercised."""

from collections.abc import Mapping
from typing import NamedTuple

import attrs

from bh2045.verifier.trials import Failure


class Uses(NamedTuple):
    """How often an action resolved.

    Attributes:
        worked: The times that it took effect.
        failed: The times that it did nothing, as when its condition was not met.
    """

    worked: int
    failed: int


@attrs.frozen
class Report:
    """The outcome of `verify`. The counts cover what the named plugins add, or else the base game.

    Attributes:
        plugins: The names of the plugins.
        invariants: The names of those that were checked.
        failure: The first broken invariant, shrunk, or `None` if all held.
        warnings: A sentence for each thing that was never exercised. A failure cuts the search
            short, and then there are none.
        totals: How many `matches`, `mini_games`, `moves`, `inspections`, `extra_innings` (the
            mini-games that went there) and `empty_decks` (the matches that ran out) there were.
        keywords: By name, borrowed and base ones on the plugins' cards included.
        special_cards: Coaches, parks and the like, by id.
        cards: How often each player card was played, by id.
        modes: How many matches each had.
        options: For each, how many matches had each value.
        teams: How many matches each starter team played.
        unused: Each hook and keyword that never had an effect, with the likely cause.
        companions: The installed expansions that were added to some of the matches.
    """

    plugins: tuple[str, ...]
    invariants: tuple[str, ...]
    failure: Failure | None
    warnings: tuple[str, ...]
    totals: Mapping[str, int]
    keywords: Mapping[str, Uses]
    special_cards: Mapping[str, Uses]
    cards: Mapping[str, int]
    modes: Mapping[str, int]
    options: Mapping[str, Mapping[str, int]]
    teams: Mapping[str, int]
    unused: Mapping[str, str] = attrs.Factory(dict)
    companions: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        """Whether every invariant held, and each part of the rule had an effect."""
        return self.failure is None
