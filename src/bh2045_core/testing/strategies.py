"""Hypothesis strategies for cards, set-ups, positions and matches."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import attrs
from hypothesis import currently_in_test_context, note
from hypothesis import strategies as st

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.game import Game
from bh2045_core.pieces.cards import Card
from bh2045_core.plugins.lookup import Expansions, resolve, ruleset
from bh2045_core.testing import dealing, made_up_cards, made_up_positions
from bh2045_core.testing.player import Player
from bh2045_core.testing.starts import Position, Setup

AnyCard: TypeAlias = str | Card | st.SearchStrategy[Card]
CardLists: TypeAlias = st.SearchStrategy[list[Card]] | None

SEEDS = st.integers(0, dealing.SEEDS)
_SHORTEST_MODE = "exhibition"


def cards(
    expansions: Expansions = (), *, keyword: str | None = None, **values: Any
) -> st.SearchStrategy[Card]:
    """Draw made-up Free Agents, with any values and up to two actions.

    Args:
        expansions: The plugins whose keywords and conditions they may use.
        keyword: One that each must have, with any arguments.
        values: Any of a `Card`'s to fix, such as `type="robot"`.
    """
    rules = ruleset(expansions)
    keyword = keyword and made_up_cards.spelt_keyword(keyword, rules)
    return st.randoms().map(lambda chance: made_up_cards.card(chance, rules, keyword, values))


def card_lists(
    expansions: Expansions = (), *, keyword: str | None = None, max_size: int = 12, **values: Any
) -> st.SearchStrategy[list[Card]]:
    """Draw lists of such cards, each with its own id, for the `cards` of the other strategies."""
    each = cards(expansions, keyword=keyword, **values)
    return st.lists(each, min_size=1, max_size=max_size).map(_numbered)


def _numbered(made_up: Iterable[Card]) -> list[Card]:
    """Give a free id to each card whose own is taken."""
    by_id: dict[str, Card] = {}
    for card in made_up:
        free = next(id for n in range(len(by_id) + 1) if (id := f"XX-{n + 1}") not in by_id)
        card = attrs.evolve(card, id=free) if card.id in by_id else card
        by_id[card.id] = card
    return list(by_id.values())


def _rules(
    draw: st.DrawFn, always: Sequence[Plugin], some_of: Sequence[Plugin], made_up: Sequence[Card]
) -> Ruleset:
    lists = [made_up_cards.as_plugin(made_up)] if made_up else []
    return ruleset([*always, *lists, *(plugin for plugin in some_of if draw(st.booleans()))])


def _named(plugins: Sequence[Plugin]) -> dict[str, Any]:
    return {"expansions": [plugin.name for plugin in plugins]}


def setups(
    expansions: Expansions = (),
    *,
    some_of: Expansions = (),
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    reshape: bool = False,
    cards: CardLists = None,
) -> st.SearchStrategy[Setup]:
    """Draw set-ups with any seed, varied options, and teams that mostly hold the plugins' cards.

    Args:
        expansions: The plugins that are always in the game.
        some_of: Plugins of which any set is added, such as `"all"`.
        modes: The modes to draw from. The default is every one in the game.
        options: Options to fix, in the modes that have them.
        reshape: Whether the options that reshape a match, such as `turns` and `ties`, vary too.
        cards: A strategy for more cards, such as `card_lists()`.
    """
    names = [modes] if isinstance(modes, str) else list(modes or ())
    always, optional = resolve(expansions), resolve(some_of)

    @st.composite
    def setup(draw: st.DrawFn) -> Setup:
        rules = _rules(draw, always, optional, () if cards is None else draw(cards))
        choices = names or sorted(rules.modes, key=lambda name: name != _SHORTEST_MODE)
        mode, chance = draw(st.sampled_from(choices)), draw(st.randoms())
        dealt = Setup.deal(chance, rules.plugins, mode, options=options, reshape=reshape)
        return attrs.evolve(dealt, asked={**dealt.asked, **_named(always)})

    return setup()


def positions(
    expansions: Expansions = (),
    *,
    some_of: Expansions = (),
    reshape: bool = False,
    turn: str | None = None,
    hand: AnyCard | Sequence[AnyCard] = (),
    bases: str | None = None,
    wins: tuple[int, int] | None = None,
    options: Mapping[str, Any] | None = None,
    cards: CardLists = None,
) -> st.SearchStrategy[Position]:
    """Draw positions with any cards, runners, threats and score, built around what you ask for.

    As in a scenario, there has been no set-up, and no play need lead to the position.

    Args:
        expansions: The plugins that are always in the game.
        some_of: Plugins of which any set is added.
        reshape: As for `setups`.
        turn: As in a scenario, such as `buy` or `extra`; or `visitor` or `home` for any of theirs.
        hand: What the side to play holds first: ids, names, `Card`s or strategies for cards. At
            `start` and `extra`, the Visitor draws them.
        bases: That side's runners: `loaded`, `empty`, or as in a scenario, with `*` for any runner
            and `?` for any or none.
        wins: The series score, with the Visitor's first.
        options: Options to fix.
        cards: As for `setups`.
    """
    always, optional = resolve(expansions), resolve(some_of)
    wanted = [hand] if isinstance(hand, str | Card | st.SearchStrategy) else list(hand)
    moment = turn and " ".join(turn.lower().split())

    @st.composite
    def position(draw: st.DrawFn) -> Position:
        known = ruleset(always).cards
        drawn = [draw(each) if isinstance(each, st.SearchStrategy) else each for each in wanted]
        held = [c.id if isinstance(c, Card) and known.get(c.id) is c else c for c in drawn]
        new = [card for card in held if isinstance(card, Card)]
        made_up = _numbered([*new, *(() if cards is None else draw(cards))])
        rules, fresh = _rules(draw, always, optional, made_up), iter(made_up)
        words = [each if isinstance(each, str) else next(fresh).id for each in held]
        ids = made_up_positions.card_ids(rules, words)
        request = made_up_positions.Request(moment, ids, bases, wins, options or {})
        keys, asked = made_up_positions.position(
            draw(st.randoms()), rules, request, reshape=reshape
        )
        return Position(rules.plugins, keys, asked=asked | _named(always))

    return position()


def matches(
    expansions: Expansions = (),
    *,
    some_of: Expansions = (),
    modes: Iterable[str] | None = None,
    options: Mapping[str, Any] | None = None,
    max_moves: int = 300,
    reshape: bool = False,
    cards: CardLists = None,
) -> st.SearchStrategy[Game]:
    """Draw games that wait for a move, anywhere up to `max_moves` into a match.

    The other arguments are those of `setups`.
    """
    starts = setups(
        expansions, some_of=some_of, modes=modes, options=options, reshape=reshape, cards=cards
    )

    @st.composite
    def match(draw: st.DrawFn) -> Game:
        game = _in_progress(draw(starts), draw(st.integers(0, max_moves)), draw(SEEDS))
        if currently_in_test_context():
            note(game.record())  # It is printed with a failure.
        return game

    return match()


def _in_progress(setup: Setup, length: int, seed: int) -> Game:
    game, player = setup.start(), Player(seed)
    earlier = [game.copy()]
    while len(earlier) <= length and not game.is_over:
        seat, move = player.choose(game)
        game.play(move, seat)
        earlier.append(game.copy())
    # A match that is too short is entered anywhere, and not always at its last move.
    return earlier[length % max(len(earlier) - 1, 1)] if game.is_over else game
