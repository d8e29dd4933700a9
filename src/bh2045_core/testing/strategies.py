"""Hypothesis strategies, and the property test that most plugins need."""

from collections.abc import Iterable, Mapping
from typing import Any

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.game import Game
from bh2045_core.plugins.lookup import Expansions, resolve, ruleset
from bh2045_core.testing import dealing
from bh2045_core.testing.isolation import isolated
from bh2045_core.testing.player import Player
from bh2045_core.testing.starts import Position, Setup
from bh2045_core.testing.umpire import play_out

_SEEDS = st.integers(0, dealing.SEEDS)
_SHORTEST_MODE = "exhibition"


@st.composite
def _rulesets(draw: st.DrawFn, expansions: Expansions, some_of: Expansions) -> Ruleset:
    return ruleset([*resolve(expansions), *(p for p in resolve(some_of) if draw(st.booleans()))])


def setups(
    expansions: Expansions = (),
    *,
    some_of: Expansions = (),
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    reshape: bool = False,
) -> st.SearchStrategy[Setup]:
    """Draw set-ups with any seed, varied options, and teams that mostly hold the plugins' cards.

    Args:
        expansions: The plugins that are always in the game.
        some_of: Plugins of which any set is added, such as `"all"`.
        modes: The modes to draw from. The default is every one in the game.
        options: Options to fix, in the modes that have them.
        reshape: Whether the options that reshape a match, such as `turns` and `ties`, vary too.
    """
    names = [modes] if isinstance(modes, str) else list(modes or ())

    @st.composite
    def draw_setup(draw: st.DrawFn, rules: Ruleset) -> Setup:
        choices = names or sorted(rules.modes, key=lambda name: name != _SHORTEST_MODE)
        mode = draw(st.sampled_from(choices))
        return Setup.deal(draw(st.randoms()), rules.plugins, mode, options=options, reshape=reshape)

    return _rulesets(resolve(expansions), resolve(some_of)).flatmap(draw_setup)


def positions(
    expansions: Expansions = (), *, some_of: Expansions = (), reshape: bool = False
) -> st.SearchStrategy[Position]:
    """Draw positions at any turn of a mini-game, with any cards, runners, threats and score.

    As in a scenario, there has been no set-up, and no play need lead to the position.

    Args:
        expansions: The plugins that are always in the game.
        some_of: Plugins of which any set is added.
        reshape: As for `setups`.
    """
    return st.builds(
        lambda rules, chance: Position(
            rules.plugins, dealing.position(chance, rules, reshape=reshape)
        ),
        _rulesets(resolve(expansions), resolve(some_of)),
        st.randoms(),
    )


def matches(
    expansions: Expansions = (),
    *,
    some_of: Expansions = (),
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    max_moves: int = 300,
    reshape: bool = False,
) -> st.SearchStrategy[Game]:
    """Draw games that wait for a move, anywhere up to `max_moves` into a match.

    The other arguments are those of `setups`.
    """
    starts = setups(expansions, some_of=some_of, modes=modes, options=options, reshape=reshape)
    return st.builds(_in_progress, starts, st.integers(0, max_moves), _SEEDS)


def _in_progress(setup: Setup, length: int, seed: int) -> Game:
    game, player = setup.start(), Player(seed)
    earlier = [game.copy()]
    while len(earlier) <= length and not game.is_over:
        seat, move = player.choose(game)
        game.play(move, seat)
        earlier.append(game.copy())
    # A match that is too short is entered anywhere, and not always at its last move.
    return earlier[length % max(len(earlier) - 1, 1)] if game.is_over else game


def check_plugin(
    expansions: Expansions,
    *,
    some_of: Expansions = (),
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    examples: int = 20,
    reshape: bool = False,
) -> None:
    """Have Hypothesis play whole matches with these plugins, under every invariant.

    The arguments are those of `setups`, and the number of matches.

    Raises:
        Violation: An invariant is broken. Its note is a record that leads there, and
            `bh2045 verify` finds a shorter way.
    """

    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # A smaller seed is no simpler a match.
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        setups(expansions, some_of=some_of, modes=modes, options=options, reshape=reshape), _SEEDS
    )
    def the_invariants_hold(setup: Setup, seed: int) -> None:
        with isolated(setup.expansions):
            play_out(setup, seed)

    the_invariants_hold()
