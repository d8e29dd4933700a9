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
_DEAL = 0  # The one chance action that is no answer of the dealer's.
_MOST_PICKS = 1024
_MOST_PLAYERS = 10
_LONGEST_MATCH = 50_000  # Far beyond a tournament in which every game has 100 extra innings.


def _game_type(*, zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=_NAME,
        long_name="Baseball Highlights: 2045",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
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
    """Matches in which the dealer is the chance player, with exact odds for every card and lot.

    Seats that choose secretly are asked in turn. Returns run from 1 for the winner to -1.

    Args:
        mode: As for `bh.new_game`.
        expansions: As for `bh.new_game`.
        seed: Decides the whole run of matches that are dealt at once, by the first action 0.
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
        start = matches.deal(dealer=True)
        ids = sorted([*start.table.ruleset.cards, *start.table.ruleset.special_cards])
        deals = {bh.Move("deal", (card,)): action for action, card in enumerate(ids, _DEAL + 1)}
        self.shared = _Shared(self, matches, seeds, start, deals)
        zero_sum = matches.players == matches.seats > 1
        info = pyspiel.GameInfo(
            num_distinct_actions=matches.encoder.action_count,
            max_chance_outcomes=1 + len(deals) + _MOST_PICKS,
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
        kind = _game_type(zero_sum=zero_sum)
        super().__init__(kind, info, {"mode": mode, **parameters})

    @property
    def encoder(self) -> Encoder:
        """What makes the observations and numbers the moves."""
        return self.shared.matches.encoder

    def new_initial_state(self) -> "State":
        """Return the chance node with which a match starts."""
        return State(self)

    def max_chance_nodes_in_history(self) -> int:
        """Return the most answers that the dealer can give in a match."""
        return _LONGEST_MATCH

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
    start: bh.Game
    deals: dict[bh.Move, int]  # Each card's chance action.

    def __deepcopy__(self, memo: object) -> "_Shared":
        return self


class State(pyspiel.State):  # type: ignore[misc]
    """A match in progress. Get one from `Game.new_initial_state`."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._shared = game.shared
        self._match = game.shared.start.copy()
        self._has_dealer = True
        self._logs = [_Log()] * game.shared.matches.players

    @property
    def match(self) -> bh.Game:
        """The match, secrets included: for `bh2045.bots.ask` and records, not for an agent."""
        return self._match

    def current_player(self) -> int:
        """Return the first seat that owes a move, or the chance player."""
        if self._match.is_over:
            return int(pyspiel.PlayerId.TERMINAL)
        seat = self._match.to_act[0]
        return int(pyspiel.PlayerId.CHANCE) if seat == bh.DEALER else seat

    def is_terminal(self) -> bool:
        """Whether the match is over."""
        return self._match.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """List the dealer's answers, with their odds."""
        odds = map(float, self._match.pending(bh.DEALER).odds)
        return sorted(zip(self._answers(), odds, strict=True))

    def _answers(self) -> dict[int, bh.Move]:
        """A card always has the same action. Those of a lot or a roll follow, in order."""
        deals, moves = self._shared.deals, self._match.legal_moves(bh.DEALER)
        if len(moves) > _MOST_PICKS and moves[0] not in deals:
            raise bh.PluginError(f"a roll has more results than the limit of {_MOST_PICKS:,}")
        return {deals.get(move, n): move for n, move in enumerate(moves, len(deals) + 1)}

    def returns(self) -> list[float]:
        """Return each player's reward, which is 0 until the end."""
        return self._shared.matches.rewards(self._match)

    def action_for(self, move: bh.Move | str) -> int:
        """Return the number of one of the current player's legal moves, such as a bot's choice."""
        return self._shared.matches.encoder.action(move, self.match.legal_moves())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """Return a state that the player cannot tell from this one. It has no `history`."""
        state = State(self._shared.game)
        seed, state._has_dealer = int(sampler() * 2**53), self._has_dealer
        state._match = self.match.sample(player, seed, dealer=self._has_dealer)
        state._logs[player] = self.recall(player)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._shared.matches.encoder.actions(self.match.legal_moves(player)))

    def _apply_action(self, action: int) -> None:
        if self._match.to_act == (bh.DEALER,):
            self._deal(action)
            return
        move = self._shared.matches.encoder.move(action, self._match.legal_moves())
        seat = self._match.to_act[0]
        self._match.play(move)
        events, text, actions = self._logs[seat]
        self._logs[seat] = _Log(events, text, f"{actions} {action}")

    def _deal(self, action: int) -> None:
        """Answer for the dealer, or with a first action of 0 let a seed deal the whole match."""
        seeds, answers = self._shared.seeds, self._answers()
        if action in answers:
            self._match.play(answers[action])
        elif action == _DEAL and not (self._match.moves or self._match.events(None)):
            self._match = self._shared.matches.deal(seed=seeds.getrandbits(128) if seeds else None)
            self._has_dealer = False
        else:
            valid = ", ".join(f"{number} ({move})" for number, move in answers.items())
            raise bh.IllegalMove(f"action {action!r} is not possible; the dealer's are: {valid}")

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            known = {number: move for move, number in self._shared.deals.items()} | self._answers()
            return "deal" if action == _DEAL else str(known.get(action, f"pick {action}"))
        moves = self._match.legal_moves(player)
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
        return str(self._match.view(bh.REFEREE))


class _Recaller:
    """Information states: all that a player has seen and done."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: State, player: int) -> None:
        """OpenSpiel needs this method, though a past of any length fits in no tensor."""

    def string_from(self, state: State, player: int) -> str:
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
        self.tensor[:] = self._encoder.observe(state.match, player)

    def string_from(self, state: State, player: int) -> str:
        return str(state.match.view(player))


def register() -> None:
    """Let `pyspiel.load_game` find `python_bh2045(mode=solo,options=turns:3+series:5,seed=7)`."""
    if _NAME not in pyspiel.registered_names():
        pyspiel.register_game(_game_type(zero_sum=True), _Loaded)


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
