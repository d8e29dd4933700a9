"""Trains a policy against the bot `random` with MaskablePPO, and saves it for policy.py.

Usage: python examples/training/train.py [STEPS]
"""

import sys
from typing import Any

import gymnasium
import numpy as np
import torch
from bh2045.adapters.pettingzoo import env
from bh2045.bots import ask, make_bot
from policy import SET_UP, WEIGHTS
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

OPPONENT = "random"


class AgainstBot(gymnasium.Env[Any, Any]):
    """One seat, drawn by lot for each match, with a bot in the other.

    The environment rewards only the match, which is slow to learn from. This gives 1 for each
    mini-game that is won, -1 for each that is lost, and 0 for a tie.
    """

    def __init__(self) -> None:
        self.match = env(**SET_UP)
        self.observation_space = self.match.observation_space("player_0")["observation"]
        self.action_space = self.match.action_space("player_0")

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        deal, bot_seed, self.seat = self.np_random.integers([2**62, 2**62, 2]).tolist()
        self.match.reset(seed=deal)
        self.bot = make_bot(OPPONENT, bot_seed, self.match.game.table.ruleset)
        return self.wait_for_turn(), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        game = self.match.game
        played = len(game.results)
        self.match.step(action)
        observation = self.wait_for_turn()
        worths = [each.shares for each in game.table.worths[played:]]
        reward = sum(each[self.seat] - each[1 - self.seat] for each in worths)
        return observation, reward, game.is_over, False, {}

    def wait_for_turn(self) -> Any:
        game = self.match.game
        while not game.is_over and (seat := game.to_act[0]) != self.seat:
            self.match.step(self.match.action_for(ask(self.bot, game, seat)))
        self.seen = self.match.observe(f"player_{self.seat}")
        return self.seen["observation"]

    def action_masks(self) -> Any:
        return self.seen["action_mask"]


def main() -> None:
    torch.set_num_threads(1)
    matches = make_vec_env(AgainstBot, n_envs=32)
    model = MaskablePPO(
        "MlpPolicy",
        matches,
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        seed=1,
        verbose=1,
    )
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 125_000, log_interval=10)
    actor = model.policy.mlp_extractor.policy_net, model.policy.action_net
    np.savez(WEIGHTS, *(each.numpy(force=True) for part in actor for each in part.parameters()))
    print(f"Wrote {WEIGHTS}")


if __name__ == "__main__":
    main()
