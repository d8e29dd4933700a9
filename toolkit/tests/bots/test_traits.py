"""The bots know a card by what it is measured to do."""

import attrs
import pytest
from bh2045.bots.evaluator import Insight
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.weights import FILE, learnt
from bh2045_coaches.staff import put_on_duty

import bh2045_core as bh

ALL = bh.ruleset("all")


def knowhow(*expansions):
    return knowhow_for(bh.new_game(expansions=expansions, seed=0).table, learnt())


@pytest.mark.parametrize(
    ("card", "trait"),
    [
        ("FA-061", "stops"),  # Double Play, which may be declined.
        ("FA-086", "against a natural"),
        ("FA-074", "first card"),
        ("RC-144", "ahead"),
        ("RC-146", "later threats if behind"),
        ("NM-156", "after naturals"),
        ("ER-191", "ejects"),
        ("RH-166", "lands"),
    ],
)
def test_a_keyword_shows_in_its_trait(card, trait):
    scout = knowhow("all").scout
    assert scout.traits(ALL.cards[card])[trait] > 0.2 > scout.traits(ALL.cards["ST-002"])["lands"]
    assert scout.traits(ALL.cards["robot-1"])[trait] == 0


def test_a_cards_id_and_company_do_not_matter():
    original = ALL.cards["FA-067"]

    class Twin:
        def bh_cards(self):
            return [attrs.evolve(original, id="TW-1", name="Twin")]

    with_twin = bh.new_game(expansions=["all", Twin()], seed=0).table
    twin = knowhow_for(with_twin, learnt()).scout.traits(with_twin.ruleset.cards["TW-1"])
    assert twin == knowhow().scout.traits(original)


def test_the_weights_name_no_card():
    text = FILE.read_text()
    assert not [card for card in (*ALL.cards, *ALL.special_cards) if card in text]


def test_the_evaluator_sees_a_coach_and_a_hand_that_was_shown():
    game = bh.new_game("exhibition", expansions=["coaches"], seed=1)
    while game.pending().kind != "turn":
        game.play(game.legal_moves()[-1])
    table, chance = game.table, knowhow("coaches").evaluator.chance
    stars = table.sides[1].hand[:2] = [ALL.cards["FA-117"], ALL.cards["FA-110"]]
    unaided = chance(table, 0)
    assert chance(table, 0, Insight(shown=frozenset(stars))) < unaided
    coach = next(c for c in ALL.special_cards.values() if c.action.keyword == "defense")
    put_on_duty(table, 0, coach)
    assert chance(table, 0) > unaided


def test_published_coaches_and_parks_need_no_practice():
    assert {f"{c.kind} {c.action}" for c in ALL.special_cards.values()} == set(learnt().lessons)
