"""A PettingZoo AEC environment. It needs the extra `pettingzoo`."""

import random
from collections.abc import Mapping
from operator import index
from typing import Any, ClassVar, SupportsIndex

import bh2045_core as bh
from bh2045.missing import needs_extra

with needs_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]


from bh2045.adapters.encoder import Encoder, Expansions, Teams
from bh2045.adapters.episodes import Matches

__all__ = ["Environment", "env"]


class Environment(AECEnv):  # type: ignore[misc]
    """Matches for the agents `player_0`, `player_1` and so on, one for each seat that is played.

    An observation is a dict of `observation`, a vector made from what that seat knows, and
    `action_mask`. Seats that choose secretly are asked in turn, and see nothing of each other's
    choice. Rewards come at the end, from 1 for the first to -1 for the last, with ties shared.

    Args:
        mode: As for `bh.new_game`.
        expansions: As for `bh.new_game`.
        teams: As for `bh.new_game`.
        options: As for `bh.new_game`.
        render_mode: `"ansi"` for `render` to return a spectator's board, or `"human"` to print it
            after every step.
        observation_version: 1, or 2 to add what is printed on the cards.

    Raises:
        SetupError: An argument is not valid.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "bh2045_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        mode: str = "standard",
        *,
        expansions: Expansions = (),
        teams: Teams = None,
        options: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
        observation_version: int = 1,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise bh.SetupError(f"unknown render mode {render_mode!r} (valid: ansi, human)")
        self.render_mode = render_mode
        self._matches = Matches(mode, expansions, teams, options, observation_version)
        self._seeds: random.Random | None = None  # Until it is seeded, each copy deals its own.
        self._game: bh.Game | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(self._matches.players)]
        actions, size = self.encoder.action_count, self.encoder.observation_size
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def encoder(self) -> Encoder:
        """What makes the observations and numbers the moves."""
        return self._matches.encoder

    @property
    def game(self) -> bh.Game:
        """The match, secrets included: for `bh2045.bots.ask` and records, not for an agent."""
        if self._game is None:
            raise bh.SetupError("call reset before using the environment")
        return self._game

    def legal_actions(self, agent: str) -> dict[int, bh.Move]:
        """Return the actions in an agent's mask, each with the move that it stands for."""
        moves = self.game.legal_moves(self._seat(agent))
        return self.encoder.actions(moves) if agent == self.agent_selection else {}

    def action_for(self, move: bh.Move | str) -> int:
        """Return the number of one of the selected agent's legal moves, such as a bot's choice."""
        return self.encoder.action(move, self.game.legal_moves())

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Return the space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start the match that `bh.new_game` gives for this seed. `options` is not used.

        Later resets without a seed follow from the last one given.
        """
        if seed is None:
            self._game = self._matches.deal(
                seed=self._seeds.getrandbits(128) if self._seeds else None
            )
        else:
            self._game = self._matches.deal(seed=seed)
            self._seeds = random.Random(index(seed))
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._catch_up()

    def observe(self, agent: str) -> dict[str, Any]:
        """Return what an agent knows, and which actions it may take now."""
        game, seat, encoder = self.game, self._seat(agent), self._matches.encoder
        moves = game.legal_moves(seat) if agent == self.agent_selection else ()
        return {"observation": encoder.observe(game, seat), "action_mask": encoder.mask(moves)}

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action.

        Raises:
            IllegalMove: It is not in the mask. The environment is unchanged.
        """
        game = self.game
        if not self.agents:
            raise bh.IllegalMove("the match is over; call reset to start another")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game.play(self._matches.encoder.move(action, game.legal_moves()))
        self._catch_up()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Return or print a spectator's board, as `render_mode` says."""
        board = str(self.game.view(None))
        if self.render_mode == "human":
            print(board)
            return None
        return board

    def close(self) -> None:
        """Do nothing, since nothing is held open."""

    def _catch_up(self) -> None:
        to_act = self.game.to_act
        self.agent_selection = self.agents[to_act[0] if to_act else 0]
        if not to_act:
            self.rewards = dict(zip(self.agents, self._matches.rewards(self.game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def _seat(self, agent: str) -> int:
        try:
            return self.possible_agents.index(agent)
        except ValueError:
            valid = ", ".join(self.possible_agents)
            raise bh.SetupError(f"unknown agent {agent!r} (valid: {valid})") from None


env = Environment
"""The name by which PettingZoo's own environments are made."""
