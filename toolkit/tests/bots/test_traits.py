"""The bots know a card by what it is measured to do."""

import attrs
import pytest
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.weights import FILE, learnt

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
