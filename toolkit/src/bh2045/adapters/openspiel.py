"""An OpenSpiel game. It needs the extra `openspiel`."""

import json
import random
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from operator import index
from typing import Any, NamedTuple, cast
from urllib.parse import quote, unquote

import attrs

import bh2045_core as bh
from bh2045.missing import needs_extra

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel  # type: ignore[import-not-found]


from bh2045.adapters.encoder import Encoder, Expansions, Teams
from bh2045.adapters.episodes import Matches

__all__ = ["Game", "State", "register"]

_NAME = "python_bh2045"
_PARAMETERS = {
    "mode": "standard",
    "expansions": "",
    "seed": -1,
    "long_seed": "",
    "options": "",
    "teams": "",
    "observation_version": 1,
}
_DEAL = 0
_BYTES = range(1, 257)  # The chance actions that spell a deal's seed.
_SEED_LENGTH = 8
_MOST_PLAYERS = 10
_LONGEST_MATCH = 50_000  # Far beyond a tournament in which every game has 100 extra innings.


def _game_type(*, zero_sum: bool, seeded: bool) -> Any:
    kinds = pyspiel.GameType
    chance = kinds.ChanceMode
    return kinds(
        short_name=_NAME,
        long_name="Baseball Highlights: 2045",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance.SAMPLED_STOCHASTIC if seeded else chance.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=_MOST_PLAYERS,
        min_num_players=1,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS,
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """Matches that start with chance nodes, which deal. Every shuffle follows from the deal.

    Seats that choose secretly are asked in turn. Returns run from 1 for the winner to -1.

    Args:
        mode: As for `bh.new_game`.
        expansions: As for `bh.new_game`.
        seed: Decides the whole run of deals. By default OpenSpiel's chance outcomes decide each.
        teams: As for `bh.new_game`.
        options: As for `bh.new_game`.
        observation_version: 1, or 2 to add what is printed on the cards.

    Raises:
        SetupError: An argument is not valid.
    """

    def __init__(
        self,
        mode: str = "standard",
        *,
        expansions: Expansions = (),
        seed: int | None = None,
        teams: Teams = None,
        options: Mapping[str, Any] | None = None,
        observation_version: int = 1,
    ) -> None:
        matches = Matches(mode, expansions, teams, options, observation_version)
        self._remake = partial(
            Game,
            mode,
            expansions=matches.plugins,
            seed=seed,
            teams=teams,
            options=options,
            observation_version=observation_version,
        )
        seeds = None if seed is None else random.Random(index(seed))
        self.shared = _Shared(self, matches, seeds)
        zero_sum = matches.players == matches.seats > 1
        info = pyspiel.GameInfo(
            num_distinct_actions=matches.encoder.action_count,
            max_chance_outcomes=_BYTES.stop if seed is None else 1,
            num_players=matches.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=_LONGEST_MATCH,
        )
        if isinstance(teams, Mapping):
            teams = [teams.get(seat) for seat in range(matches.seats)]
        parameters = _as_parameters(matches.plugins, seed, teams, options)
        if observation_version != _PARAMETERS["observation_version"]:
            parameters["observation_version"] = int(observation_version)
        kind = _game_type(zero_sum=zero_sum, seeded=seed is not None)
        super().__init__(kind, info, {"mode": mode, **parameters})

    @property
    def encoder(self) -> Encoder:
        """What makes the observations and numbers the moves."""
        return self.shared.matches.encoder

    def new_initial_state(self) -> "State":
        """Return the chance node that deals a match."""
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        """Return the most that a deal takes."""
        return 1 if self.shared.seeds else _SEED_LENGTH

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> object:
        """Return the observer for information states or observations, each one player's.

        For any other kind it is `None`, as OpenSpiel expects.
        """
        if params:
            raise bh.SetupError(f"this game takes no observation parameters, not {params!r}")
        if iig_obs_type is None:
            return _Observer(self.encoder)
        single = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not iig_obs_type.public_info or iig_obs_type.private_info != single:
            return None
        return _Recaller() if iig_obs_type.perfect_recall else _Observer(self.encoder)

    def __reduce__(self) -> tuple[Callable[[], "Game"], tuple[()]]:
        """Pickle the arguments alone, so the copy starts its deals anew."""
        return self._remake, ()


class _Log(NamedTuple):
    """One player's past as text, as far as it has been asked for."""

    events: int = 0
    text: str = ""
    actions: str = ""


class _Shared(NamedTuple):
    """What a game's states share. OpenSpiel clones a state by a deep copy, which leaves this."""

    game: Game
    matches: Matches
    seeds: random.Random | None  # Only a game with a seed has them.

    def __deepcopy__(self, memo: object) -> "_Shared":
        return self


class State(pyspiel.State):  # type: ignore[misc]
    """A match in progress. Get one from `Game.new_initial_state`."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._shared = game.shared
        self._seed = b""
        self._match: bh.Game | None = None
        self._logs = [_Log()] * game.shared.matches.players

    @property
    def match(self) -> bh.Game:
        """The match, secrets included: for `bh2045.bots.ask` and records, not for an agent."""
        if self._match is None:
            raise bh.SetupError("nothing is dealt until the chance node's action is applied")
        return self._match

    def current_player(self) -> int:
        """Return the first seat that owes a move."""
        if self._match is None:
            return int(pyspiel.PlayerId.CHANCE)
        to_act = self._match.to_act
        return to_act[0] if to_act else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        """Whether the match is over."""
        return self._match is not None and self._match.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """List the next byte of the deal's seed, or in a seeded game the one action that deals."""
        actions = [_DEAL] if self._shared.seeds else _BYTES
        return [(action, 1 / len(actions)) for action in actions]

    def returns(self) -> list[float]:
        """Return each player's reward, which is 0 until the end."""
        matches = self._shared.matches
        return matches.rewards(self._match) if self._match else [0.0] * matches.players

    def action_for(self, move: bh.Move | str) -> int:
        """Return the number of one of the current player's legal moves, such as a bot's choice."""
        return self._shared.matches.encoder.action(move, self.match.legal_moves())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """Return a state that the player cannot tell from this one. It has no `history`."""
        state = State(self._shared.game)
        state._match = self.match.sample(player, int(sampler() * 2**53))
        state._logs[player] = self.recall(player)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._shared.matches.encoder.actions(self.match.legal_moves(player)))

    def _apply_action(self, action: int) -> None:
        if self._match is None:
            self._deal(action)
            return
        move = self._shared.matches.encoder.move(action, self._match.legal_moves())
        seat = self._match.to_act[0]
        self._match.play(move)
        events, text, actions = self._logs[seat]
        self._logs[seat] = _Log(events, text, f"{actions} {action}")

    def _deal(self, action: int) -> None:
        """Take one byte of the seed, or with the action 0 deal at once from the game's seeds."""
        shared = self._shared
        if action == _DEAL:
            self._match = shared.matches.deal(
                seed=shared.seeds.getrandbits(128) if shared.seeds else None
            )
        elif shared.seeds or action not in _BYTES:
            valid = "only action is 0" if shared.seeds else f"actions are 0 to {_BYTES[-1]}"
            raise bh.IllegalMove(f"the chance node's {valid}, not {action!r}")
        else:
            self._seed += bytes([_BYTES.index(action)])
            if len(self._seed) == _SEED_LENGTH:
                self._match = shared.matches.deal(seed=int.from_bytes(self._seed))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return "deal" if action == _DEAL else f"shuffle {action}"
        moves = self._match.legal_moves(player) if self._match else ()
        return self._shared.matches.encoder.describe(action, moves)

    def recall(self, player: int) -> _Log:
        """Bring a player's past up to date, for the information state."""
        events, text, actions = self._logs[player]
        if news := self.match.events(player, events):
            text += "".join([f"{event}\n" for event in news])
            self._logs[player] = _Log(events + len(news), text, actions)
        return self._logs[player]

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __str__(self) -> str:
        return str(self._match.view(bh.REFEREE)) if self._match else "Not yet dealt"


class _Recaller:
    """Information states: all that a player has seen and done."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: State, player: int) -> None:
        """OpenSpiel needs this method, though a past of any length fits in no tensor."""

    def string_from(self, state: State, player: int) -> str:
        if state.is_chance_node():
            return f"Player {player}"
        log, moves = state.recall(player), ", ".join(map(str, state.match.legal_moves(player)))
        return f"Player {player}\n{log.text}Actions taken:{log.actions}\nLegal moves: {moves}"


class _Observer:
    """Observations: a player's view, as a board or as numbers."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.tensor = np.zeros(encoder.observation_size, np.float32)
        # OpenSpiel joins the entries, so version 1 cannot have its parts beside its one name.
        parts = encoder.parts if encoder.observation_version > 1 else {"observation": slice(None)}
        self.dict = {name: self.tensor[part] for name, part in parts.items()}

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = 0 if state.is_chance_node() else self._encoder.observe(state.match, player)

    def string_from(self, state: State, player: int) -> str:
        return str(state if state.is_chance_node() else state.match.view(player))


def register() -> None:
    """Let `pyspiel.load_game` find `python_bh2045(mode=solo,options=turns:3+series:5,seed=7)`."""
    if _NAME not in pyspiel.registered_names():
        pyspiel.register_game(_game_type(zero_sum=True, seeded=False), _Loaded)


class _Loaded(Game):
    """A game made from OpenSpiel's parameters."""

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        given: dict[str, Any] = {**_PARAMETERS, **(parameters or {})}
        names = re.findall(r"[^+,\s]+", given["expansions"])
        seed = None if given["seed"] < 0 else given["seed"]
        try:
            seed = int(given["long_seed"], 16) if given["long_seed"] else seed
            pairs = [each.split(":") for each in given["options"].split("+") if each]
            options = {unquote(name): unquote(value) for name, value in pairs}
            listed = json.loads(unquote(given["teams"]) or "[]")
            teams = [bh.Team(*team) if isinstance(team, list) else team for team in listed]
        except (TypeError, ValueError) as error:
            raise bh.SetupError(f"the parameters are not as a game writes them: {error}") from None
        super().__init__(
            given["mode"],
            expansions=names,
            seed=seed,
            teams=teams or None,
            options=options,
            observation_version=given["observation_version"],
        )


def _as_parameters(
    plugins: Iterable[bh.Plugin], seed: int | None, teams: Teams, options: Mapping[str, Any] | None
) -> dict[str, Any]:
    """Write the arguments so that `load_game` reads them back. Its numbers have 32 bits."""

    def text(value: object) -> str:
        is_list = isinstance(value, Collection) and not isinstance(value, str)
        return quote(" ".join(map(str, cast("Any", value))) if is_list else str(value), safe="")

    listed = [attrs.astuple(team) if isinstance(team, bh.Team) else team for team in teams or ()]
    texts = {
        "expansions": "+".join(plugin.name for plugin in plugins),
        "options": "+".join(f"{text(name)}:{text(v)}" for name, v in (options or {}).items()),
        "teams": text(json.dumps(listed)) if listed else "",
    }
    parameters: dict[str, Any] = {name: value for name, value in texts.items() if value}
    if seed is not None:
        parameters |= {"seed": int(seed)} if 0 <= seed < 2**31 else {"long_seed": hex(seed)}
    return parameters
