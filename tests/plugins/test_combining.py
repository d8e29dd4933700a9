"""Expansions combine in any order, and lend keywords without cards."""

import random

import pytest

import bh2045_core as bh

FREE_AGENTS = {
    "ballparks": ("BP", 0),
    "big_fly": ("BF", 15),
    "coaches": ("CO", 0),
    "cyborg_pitchers": ("CP", 10),
    "double_trouble": ("DT", 15),
    "errors": ("ER", 15),
    "home_cookin": ("HC", 15),
    "naturals": ("NM", 10),
    "rally_cap": ("RC", 15),
    "robot_hitters": ("RH", 10),
}


@pytest.mark.parametrize("mode", bh.ruleset().modes)
def test_the_order_of_naming_changes_nothing(mode, finish):
    names = list(FREE_AGENTS)
    shuffled = random.Random(mode).sample(names, len(names))
    saves = {
        bh.dumps(finish(bh.new_game(mode, expansions=expansions, seed=5), moves=150))
        for expansions in ("all", names[::-1], shuffled + shuffled[:2])
    }
    assert len(saves) == 1


def test_the_order_of_naming_house_rules_changes_nothing(plugin, card, finish):
    one = plugin("one", bh_cards=lambda: [card("Z-1")], bh_gained_hits=lambda: [bh.Hit.SINGLE])
    two = plugin("two", bh_cards=lambda: [card("A-1")], bh_gained_hits=lambda: [bh.Hit.TRIPLE])
    first, second = (
        finish(bh.new_game("exhibition", expansions=expansions, seed=5))
        for expansions in ([one, "errors", two], [two, one, "errors"])
    )
    assert bh.dumps(first) == bh.dumps(second)


@pytest.mark.parametrize("name", FREE_AGENTS)
def test_an_expansion_brings_its_own_cards_and_no_others(name):
    prefix, count = FREE_AGENTS[name]
    added = bh.cards([name]).keys() - bh.cards().keys()
    assert [card_id[:2] for card_id in added] == [prefix] * count


@pytest.mark.parametrize(
    ("borrower", "keyword", "lender"),
    [
        ("big_fly", "magna-glove", "naturals"),
        ("home_cookin", "sinkerball", "big_fly"),
        ("home_cookin", "slider", "cyborg_pitchers"),
        ("double_trouble", "closer", "rally_cap"),
        ("double_trouble", "contact", "errors"),
        ("double_trouble", "hero", "home_cookin"),
    ],
)
def test_borrowed_keywords_come_with_or_without_their_lender(borrower, keyword, lender):
    assert keyword not in bh.ruleset().keywords
    assert bh.ruleset([borrower]).owner("keyword", keyword) == lender
    assert bh.ruleset([borrower, lender]).owner("keyword", keyword) == lender


def test_no_card_of_a_lender_is_ever_dealt(finish):
    game = finish(bh.new_game(expansions=["double_trouble"], seed=1, options={"buy_row": 10}))
    save = bh.dumps(game)
    assert {prefix for prefix, _ in FREE_AGENTS.values() if f'"{prefix}-' in save} == {"DT"}


def test_a_house_rule_can_borrow_too(plugin, card):
    mine = plugin("mine", borrows=["rally_cap"], bh_cards=lambda: [card("MY-1", "closer")])
    assert bh.cards([mine]).keys() - bh.cards().keys() == {"MY-1"}


@pytest.mark.parametrize("lender", ["coaches", "ballparks"])
def test_borrowing_does_not_change_the_mode(lender, plugin, finish):
    mine = plugin("mine", borrows=[lender], bh_cards=lambda: None)
    plain, borrowing = (finish(bh.new_game(expansions=each, seed=2)) for each in ([], [mine]))
    assert borrowing.events(bh.REFEREE) == plain.events(bh.REFEREE)
