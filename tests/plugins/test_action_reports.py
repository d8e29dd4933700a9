"""An action that fails must not take back the report of another that worked."""

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios


class Cheers:
    """A keyword whose use is the last event of its action, and which does nothing for Visitors."""

    def bh_keywords(self):
        def cheer(play):
            if play.seat != play.table.home:
                play.fail("the crowd is against it")

        return [bh.Keyword("cheer", "cheer", cheer)]

    def bh_cards(self):
        return [
            bh.Card("CH-1", "One", cost=1, actions="cheer"),
            bh.Card("CH-2", "Two", cost=1, actions="cheer"),
            bh.Card("CH-3", "Twice", cost=1, actions="cheer; cheer if ahead"),
        ]


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (
            """turn = "extra"
            visitor = { lineup = ["CH-1"] }
            home = { lineup = ["CH-2"] }
            moves = ["visitor: play CH-1", "home: play CH-2"]""",
            [("action-used", "CH-2"), ("action-failed", "CH-1")],
        ),
        (
            """turn = "home 1"
            home = { hand = ["CH-3"] }
            moves = ["home: play CH-3"]""",
            [("action-used", "CH-3"), ("action-failed", "CH-3")],
        ),
    ],
    ids=["the other side's", "its own card's"],
)
def test_a_failure_leaves_an_earlier_use_of_its_keyword(position, expected):
    text = f'[[scenario]]\nname = "Cheers"\nexpansions = ["Cheers"]\n{position}'
    [scenario] = parse_scenarios(text, plugins=[Cheers()])
    game = scenario.start()
    assert scenario.run(game) == []
    reports = [(e.kind, e.card_id) for e in game.events(None) if e.kind.startswith("action-")]
    assert reports == expected
