"""The property tests that an author would write, and what their failures print."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings

import bh2045_core as bh
from bh2045_core import testing
from bh2045_core.scenarios import parse_scenarios

HOUSE_RULES = Path(__file__).parents[2] / "examples" / "house_rules"
TIRED, DISCOUNT, GLOVE = (
    bh.load_plugin(HOUSE_RULES / f"{name}.py")
    for name in ("tired", "underdog_discount", "triple_glove")
)
FEW = settings(max_examples=8)
SHORT = {"modes": "expert", "options": {"series": 3, "ties": True}}


@FEW
@given(testing.positions(GLOVE, hand=testing.cards(GLOVE, keyword="Triple Glove", type="robot")))
def test_a_keyword_can_be_tried_on_any_card(position):
    game = position.start()
    card = game.table.sides[game.to_act[0]].hand[0]
    assert (card.type, card.actions[0].keyword) == ("robot", "triple-glove")
    game.play(f"play {card.id}")
    assert f"#   {card.id},Made Up," in position.text()


def test_a_rule_can_be_tried_against_any_cards():
    cards = testing.card_lists("all")
    testing.check_plugin(DISCOUNT, cards=cards, modes="exhibition", examples=3)


@FEW
@given(
    testing.positions(hand=["Mickey Maris", "ST-001"], bases="loaded", wins=(3, 1), reshape=True)
)
def test_a_hand_runners_and_a_series_score_are_built(position):
    game = position.start()
    side = game.table.sides[game.to_act[0]]
    assert [card.id for card in side.hand[:2]] == ["FA-067", "ST-001"] and all(side.bases)
    assert game.view(None).series.wins == (3, 1)


@FEW
@given(testing.positions(some_of="all", turn="buy", wins=(0, 2)))
def test_a_buy_round_is_built(position):
    game = position.start()
    assert game.pending().kind == "buy-order" and len(game.table.market.row) > 0
    assert bh.stages.wins(game.results, (0, 1)) == {0: 0, 1: 2}


@FEW
@given(testing.positions(turn="extra", hand="FA-067", bases="*-?"))
def test_extra_innings_are_built(position):
    game = position.start()
    assert "play FA-067" in map(str, game.legal_moves(0)) and game.table.extra_inning == 1
    first, second, _ = game.table.sides[0].bases
    assert first and not second


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"turn": "lunch"}, "'buy'"),
        ({"bases": "full"}, "'loaded'"),
        ({"hand": "FA-999"}, "unknown card"),
        ({"hand": "FA-067", "turn": "buy"}, "no room for 1 card"),
        ({"hand": ["FA-067", "FA-068"], "turn": "home 6"}, "no room for 2 cards"),
    ],
)
def test_an_impossible_request_is_refused(asked, message):
    with pytest.raises(bh.SetupError, match=message):
        testing.for_all(testing.positions(**asked))(list)()


def test_a_game_in_progress_is_no_start():
    with pytest.raises(bh.SetupError, match="setups"):
        testing.for_all(testing.matches(max_moves=0), examples=1)(list)()


def no_card_is_played_twice_running(history):
    games = []
    for step in history:
        for event in step.events:
            if event.kind == "mini-game-started" or not games:
                games.append(set())
            if event.kind == "card-played":
                games[-1].add((event.seat, event.card))
        assert not any(one & other for one, other in pairwise(games))


def nobody_pays_less(history):
    for step in history:
        for event in step.events:
            if event.kind == "bought":
                assert event.cost >= event.card.cost, f"{event.card} was cheap"


def broken(promise, starts, examples=10):
    with pytest.raises(testing.Violation) as caught:
        testing.for_all(starts, examples=examples)(promise)()
    return caught.value


test_a_promise_that_holds = testing.for_all(testing.setups(TIRED, **SHORT), examples=4)(
    no_card_is_played_twice_running
)


def test_a_broken_promise_is_named_with_a_short_record():
    violation = broken(nobody_pays_less, testing.setups(DISCOUNT, **SHORT))
    assert re.fullmatch(r"nobody_pays_less: .* was cheap", str(violation))
    game = bh.replay(violation.__notes__[0], [DISCOUNT])
    assert len(game.results) == 1 and game.moves[-1][1].verb == "buy"
    assert game.table.options["series"] == 3


def test_a_position_shrinks_to_what_was_asked_for():
    def nobody_scores(history):
        step = next(history)
        assert step.before.table.sides[step.seat].bases == step.after.table.sides[step.seat].bases
        return False

    starts = testing.positions(GLOVE, turn="home", hand="TG-1", bases="SSS")
    text = broken(nobody_scores, starts, examples=1).__notes__[0]
    assert 'home = { hand = ["TG-1"], bases = "SSS" }' in text and "visitor =" not in text
    assert parse_scenarios(text, plugins=[GLOVE])[0].run() == []


def test_a_promise_about_the_end_is_not_broken_by_stopping_early():
    def seat_0_wins(history):
        assert list(history)[-1].after.winner == 0

    violation = broken(seat_0_wins, testing.setups(modes="exhibition"))
    assert bh.replay(violation.__notes__[0]).winner == 1


@pytest.mark.parametrize("strategy", [testing.setups, testing.positions, testing.matches])
def test_hypothesis_prints_the_case_and_not_the_plugins_source(strategy):
    @settings(phases=[Phase.generate])
    @given(strategy(GLOVE))
    def fails(start):
        raise AssertionError

    with pytest.raises(AssertionError) as caught:
        fails()
    printed = "\n".join(caught.value.__notes__)
    assert "triple_glove" in printed and "bh_keywords" not in printed
    assert "[[scenario]]" in printed or "format: bh2045-record" in printed
