"""What both adapters need: matches of one kind, with their encoder and rewards."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import bh2045_core as bh
from bh2045.adapters.encoder import Encoder, Expansions, Teams


class Matches:
    """Deals matches with one set-up, which it checks at once."""

    def __init__(
        self,
        mode: str,
        expansions: Expansions,
        teams: Teams,
        options: Mapping[str, Any] | None,
        observation_version: int,
    ) -> None:
        self.plugins = plugins = bh.ruleset(expansions).plugins
        self.deal = partial(bh.new_game, mode, expansions=plugins, teams=teams, options=options)
        example = self.deal(seed=0)
        self.players = sum(not side.automatic for side in example.table.sides)
        self.seats = len(example.table.sides)
        self.encoder = Encoder(mode, **self.deal.keywords, observation_version=observation_version)

    def rewards(self, game: bh.Game) -> list[float]:
        """Spread the ranking evenly from 1 down to -1, with ties shared. All is 0 until the end."""
        rewards, above = [0.0] * self.seats, 0
        for group in game.ranking:
            place = above + (len(group) - 1) / 2
            above += len(group)
            for seat in group:
                rewards[seat] = 1 - 2 * place / max(self.seats - 1, 1)
        return rewards[: self.players]
