"""The hooks. A plugin is a module or object with functions of these names.

An implementation may leave out any argument that it does not need. Plugins are called in the
order of their names; `@bh.hookimpl(tryfirst=True)` and `(trylast=True)` move one to the front
or the back, and `(wrapper=True)` wraps the others, as pluggy defines. A hook that needs a choice
queues a `Decision` with `table.then`; it is asked when the current step is over.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pluggy

from bh2045_core.engine.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.engine.keywords import Condition, Keyword
from bh2045_core.engine.play import Play
from bh2045_core.engine.plugin import PROJECT
from bh2045_core.engine.steps import Decision, ExtraMove, Step
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.moves import Move
from bh2045_core.pieces.results import Ranking, Result, Verdict
from bh2045_core.pieces.terms import Action, Hit, Speed
from bh2045_core.verbs.defense import Glove

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Sets a hook's priority or makes it a wrapper. A plain `bh_` function needs no decorator."""


# Contributions: called once, when a ruleset is built.


@hookspec
def bh_cards() -> Iterable[Card] | None:
    """Add player cards, usually from `read_cards`.

    Those with a cost join the Free Agent deck. Those without form starter teams of 15, by `team`.
    """


@hookspec
def bh_special_cards() -> Iterable[SpecialCard] | None:
    """Declare cards that are not players."""


@hookspec
def bh_keywords() -> Iterable[Keyword] | None:
    """Add keywords, for any card in the game to use."""


@hookspec
def bh_conditions() -> Iterable[Condition] | None:
    """Add named conditions, for card lists to put after `if`."""


@hookspec
def bh_modes() -> Iterable[Mode] | None:
    """Add game modes."""


@hookspec
def bh_options() -> Iterable[Option] | None:
    """Add options, each named `plugin.option`."""


@hookspec
def bh_option_defaults() -> Mapping[str, Any] | None:
    """Give any options other defaults, such as `{"turns": 9}`. What the caller gives still wins."""


@hookspec
def bh_corrections() -> Mapping[str, Mapping[str, Any]] | None:
    """Change cards that exist: each id with its new values, such as `{"MY-1": {"cost": 9}}`.

    The names and values are those of `Card`.
    """


@hookspec
def bh_stages() -> Mapping[str, Callable[[Table, tuple[Step, ...]], None]] | None:
    """Replace stages of play: `draw`, `on-deck`, `save`, `extra-innings` or `buy-round`.

    Each name has a function that takes the table and the usual steps, and queues whatever is to
    happen with `table.then`. Only one plugin can replace a stage; any number can add to it,
    with `bh_before_stage` and `bh_after_stage`.
    """


@hookspec
def bh_scenario_keys() -> Iterable[ScenarioKey] | None:
    """Add keys to the scenario format."""


@hookspec
def bh_invariants() -> Iterable[Invariant] | None:
    """Add invariants, for `bh2045_core.testing` and the verifier to check."""


@hookspec
def bh_bots() -> Mapping[str, Callable[..., Any]] | None:
    """Add bots for the toolkit: each name with a function that takes a seed and makes a bot."""


# The match, in the order of play.


@hookspec
def bh_free_agents(table: Table, cards: list[Card]) -> Iterable[Card] | None:
    """Return the cards of the Free Agent deck, before it is shuffled and anything is dealt.

    Each plugin gets them as the earlier ones left them, and may leave any out or add any of
    `table.ruleset.cards`. One that is banned, or that a team has, stays out. Everybody is told
    what has changed. The table has no sides yet.
    """


@hookspec
def bh_anchor(table: Table, name: str) -> None:
    """The mode has reached a point where plugins may insert steps.

    Every mode has `set-up`, once the teams and Buy Rows are laid out, and then `before-series`,
    when any warm-up games and opening Buy Rounds are over.
    """


@hookspec
def bh_between_games(table: Table) -> None:
    """A mini-game and its Buy Round are over, the table is clear, and another is about to start."""


@hookspec
def bh_before_stage(table: Table, stage: str) -> None:
    """A stage is next, whether or not a plugin replaces it. `bh_stages` has their names."""


@hookspec
def bh_after_stage(table: Table, stage: str) -> None:
    """A stage is over. After `buy-round`, the cards are still In Play."""


@hookspec
def bh_before_first_card(table: Table) -> None:
    """The On Deck choices are made, and a mini-game's first turn is next."""


@hookspec
def bh_extra_moves(table: Table, decision: Decision) -> Iterable[ExtraMove] | None:
    """Add moves to a decision, changing nothing. Secret choices and automatic teams get none.

    An extra move can turn a forced decision into one that is asked, so for those it must depend
    on public facts alone.
    """


@hookspec(firstresult=True)
def bh_forbid(table: Table, decision: Decision, move: Move) -> str | None:
    """Return a reason, to take a move away from any decision. At least one move must remain.

    A decision that is left with one move is still asked, so the reason may rest on a secret.
    """


@hookspec
def bh_pinch_hitters(table: Table, seat: int) -> Iterable[Card] | None:
    """Name cards in the seat's hand that count as having the Pinch Hit icon."""


@hookspec
def bh_before_actions(play: Play) -> None:
    """A card, or a Save card, is about to resolve its actions, even if it has none."""


@hookspec
def bh_granted_actions(play: Play) -> Iterable[Action | str] | None:
    """Give the card actions besides its printed ones. This is a question: change nothing."""


@hookspec(firstresult=True)
def bh_batter_speed(play: Play) -> Speed | None:
    """Give the card's batters, immediate or threatened, another speed than the printed one."""


@hookspec(firstresult=True)
def bh_before_glove(play: Play, glove: Glove) -> str | None:
    """A Glove meets a threatened hit. Change `glove`, or return a reason to stop it (11.8)."""


@hookspec(firstresult=True)
def bh_stop_defense(play: Play) -> str | None:
    """An action is about to cancel or change a threatened hit. Return a reason to stop it."""


@hookspec
def bh_after_glove(play: Play, cancelled: tuple[Hit, ...]) -> None:
    """A Glove has chosen, and these hits are gone. `play.action` is the Glove."""


@hookspec
def bh_gained_hits(play: Play) -> Iterable[Hit] | None:
    """Give the card hit boxes, which stand after its own (8.6)."""


@hookspec
def bh_threats_placed(play: Play) -> None:
    """The card has placed all its threats, if it has any."""


@hookspec
def bh_after_turn(table: Table) -> None:
    """A turn, the Save or an extra inning is over."""


@hookspec
def bh_before_extra_inning(table: Table) -> None:
    """The sides have drawn for an extra inning, and have yet to commit."""


@hookspec
def bh_winner(table: Table) -> int | Verdict | None:
    """Judge the mini-game, changing nothing: name a seat, or a `Verdict`. `None` goes by the score.

    It is asked after the last turn, after each extra inning, and after `effects.end_mini_game`.
    Two plugins that answer must agree.
    """


@hookspec
def bh_worth(table: Table, result: Result, wins: dict[int, int], points: dict[int, int]) -> None:
    """Say what a result counts for, by changing `wins` or `points`, which go by seat.

    They hold whole numbers, as the earlier plugins left them. At first the winner has one win,
    and only Hot Pepper has points. Once a result has points, they count in place of its wins.
    """


@hookspec
def bh_after_mini_game(table: Table, result: Result) -> None:
    """The result stands, and hands and On Deck are empty. Any Buy Round is next."""


@hookspec
def bh_revenue_counted(table: Table, seat: int) -> None:
    """A buyer's revenue has been added up. What is added now counts for the order (5.2)."""


@hookspec
def bh_price(table: Table, seat: int, card: Card, price: int) -> int | None:
    """Return what this seat must pay for the card, changing nothing. It never goes below 0.

    Each plugin gets the price as the earlier ones left it, so this hook cannot be wrapped.
    """


@hookspec
def bh_before_buying(table: Table, seat: int) -> None:
    """It is this seat's turn to buy."""


@hookspec
def bh_after_buying(table: Table, seat: int) -> None:
    """The seat has stopped buying and has yet to demote. Its `revenue` is what it left unspent."""


@hookspec
def bh_ranking(table: Table, ranking: Ranking) -> Iterable[Iterable[int]] | None:
    """Rank the seats otherwise, changing nothing: in groups that stand level, best first.

    It gives the standings, and at the end the result: all of the first group then win, with no
    lot. Seeding goes by `bh_worth` alone. Two plugins that answer must agree.
    """


@hookspec
def bh_event(table: Table, event: Event) -> None:
    """Something has happened. It is called after the step that caused it, for secret events too."""
