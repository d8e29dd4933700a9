"""Looking, reordering, signing, discarding, protecting, and revenue during play."""

from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core import effects, testing
from bh2045_core.scenarios import parse_scenarios

LINEUP = ["ST-001", "ST-002", "ST-003", "ST-004", "ST-005"]
POSITION = f"""
    [[scenario]]
    name = "A trick"
    expansions = ["tricks"]
    turn = "home TURN"
    buy_row = ["FA-062"]
    free_agents = ["FA-063", "FA-064", "FA-065", "FA-066"]
    visitor = {{ hand = HAND, runs = 1 }}
    home = {{ hand = ["T"], lineup = {LINEUP} }}
"""


def after(effect, turn=2, timing="action"):
    """Home plays a card with this effect, under every invariant."""
    plugin = SimpleNamespace(
        name="tricks",
        bh_keywords=lambda: [bh.Keyword("trick", "do it", effect, timing=timing)],
        bh_cards=lambda: [bh.Card("T", "Trick", cost=1, revenue=3, hits="1B HR", actions="trick")],
    )
    text = POSITION.replace("TURN", str(turn)).replace("HAND", '["ST-016"]' if turn < 6 else "[]")
    [scenario] = parse_scenarios(text, plugins=[plugin])
    umpire = testing.Umpire(scenario.start())
    umpire.play("play T")
    umpire.inspect()
    return umpire.game


def ids(cards):
    return [card and card.id for card in cards]


def reverse(play, cards):
    effects.look_at_cards(play, cards)
    effects.reorder_cards(play, cards[::-1])


def test_a_look_is_for_one_seat():
    game = after(lambda play: effects.look_at_cards(play, play.side.lineup[:2]))
    assert ids(game.view(1).sides[1].lineup[:3]) == ["ST-001", "ST-002", None]
    assert not any(game.view(0).sides[1].lineup)
    assert "ST-001" not in repr(game.events(0))


def test_samples_keep_a_secret_order_for_its_author_alone():
    game = after(lambda play: reverse(play, play.side.lineup[:3]))
    tops = [
        {tuple(ids(game.sample(seat, n).table.sides[1].lineup[:3])) for n in range(10)}
        for seat in (0, 1)
    ]
    assert tops[1] == {("ST-003", "ST-002", "ST-001")}
    assert len(tops[0]) > 1


def test_a_known_card_is_lost_among_those_that_are_reordered():
    def show_and_reverse(play):
        effects.show(play, play.side.lineup[0])
        reverse(play, play.side.lineup[:3])

    game = after(show_and_reverse)
    assert not any(game.view(0).sides[1].lineup)
    places = {ids(game.sample(0, n).table.sides[1].lineup).index("ST-001") for n in range(30)}
    assert places == {0, 1, 2}


def test_the_deck_can_be_reordered():
    game = after(lambda play: reverse(play, play.table.market.deck[:2]))
    assert ids(game.view(1).deck_top) == ["FA-064", "FA-063"]
    assert ids(game.sample(1, 0).table.market.deck[:2]) == ["FA-064", "FA-063"]
    assert game.view(0).deck_top == ()


def test_a_signing_asks_for_a_demotion():
    game = after(lambda play: effects.sign(play, play.table.market.row[0]))
    assert game.view(1).decision.kind == "release"
    game.play("demote ST-002")
    view = game.view(0)
    assert (ids(view.sides[1].minors), view.sides[1].lineup[0].id) == (["ST-002"], "FA-062")
    assert ids(view.buy_row) == ["FA-063"]
    assert len(game.team(1).cards) == 15


def test_a_demotion_needs_a_signing():
    with pytest.raises(testing.Violation, match="sign a card before you demote one"):
        after(lambda play: effects.demote(play, play.side.lineup[0]))


def test_a_card_that_leaves_play_threatens_and_earns_nothing():
    side = after(lambda play: effects.discard(play, play.card)).view(None).sides[1]
    assert (ids(side.dugout), side.threats) == (["T"], ())
    assert "T" not in ids(side.in_play)


def test_a_glove_cannot_take_a_protected_threat():
    game = after(lambda play: effects.protect(play, 2), timing="rider")
    assert game.view(0).sides[1].protected == (2,)
    game.play("play ST-016")
    assert (game.view(0).sides[1].runs, game.view(0).sides[1].protected) == (1, ())


@pytest.mark.parametrize(("amount", "revenue"), [(2, 5), (-1, 2), (-9, 0)])
def test_revenue_in_play_counts_in_the_buy_round(amount, revenue):
    game = after(lambda play: effects.add_revenue(play.table, 1, amount, "a tip"), turn=6)
    counted = {e.seat: e.revenue for e in game.play("pass") if e.kind == "revenue-counted"}
    assert counted == {0: 0, 1: revenue}


def test_revenue_lapses_without_a_buy_round():
    def tip(table):
        effects.add_revenue(table, 0, 50, "a tip")

    rule = SimpleNamespace(name="tips", bh_before_first_card=tip)
    game = testing.play_out(testing.Setup("exhibition", bh.ruleset([rule]).plugins, 1))
    side = game.view(None).sides[0]
    assert (side.revenue, side.bonus_revenue) == (0, 0)
