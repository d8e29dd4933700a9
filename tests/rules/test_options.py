"""The options that reshape a match (section 16)."""

from collections import Counter
from random import Random

import pytest

import bh2045_core as bh
from bh2045_core import testing
from bh2045_core.scenarios import parse_scenarios

MODES = list(bh.ruleset().modes)
CHEAP = [name for name, check in testing.INVARIANTS.items() if check.cheap]


def played(mode, expansions=(), seed=1, **options):
    setup = testing.Setup(mode, bh.ruleset(expansions).plugins, seed, options=options)
    return testing.play_out(setup, seed, CHEAP)


def regular_turns(game):
    """Count each side's cards in each mini-game, up to any Extra Innings."""
    counts, counting = [], False
    for event in game.events(None):
        if event.kind == "mini-game-started":
            counts.append(Counter())
        if event.kind in ("mini-game-started", "extra-inning-started"):
            counting = event.kind == "mini-game-started"
        elif event.kind == "card-played" and counting:
            counts[-1][event.seat] += 1
    return {count for each in counts for count in each.values()}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("turns", "hand_size"), [(1, None), (3, 9), (9, None)])
def test_every_side_has_its_turns(mode, turns, hand_size):
    game = played(mode, turns=turns, hand_size=hand_size)
    assert regular_turns(game) == {turns}
    assert bh.replay(game.record()).results == game.results


def test_the_defaults_change_no_match():
    given = played("standard", turns=6, hand_size=6, series=7, pinch_hits=True, ban=[])
    assert given.events(bh.REFEREE) == played("standard").events(bh.REFEREE)


def test_an_opening_buy_round_lays_out_a_card_for_each_turn():
    view = bh.new_game("standard", seed=1, options={"turns": 4, "hand_size": 8}).view(None)
    assert [len(side.in_play) for side in view.sides] == [4, 4]


def test_a_leftover_hand_is_played_in_extra_innings():
    [scenario] = parse_scenarios("""
        [[scenario]]
        name = "Nobody draws"
        options = { turns = 1, hand_size = 2 }
        visitor = { hand = ["robot-1", "robot-2"] }
        home = { hand = ["robot-3", "robot-4"] }
        moves = ["visitor: play robot-1", "home: play robot-3", "visitor: pass"]
        expect = { legal = ["visitor: play robot-2", "home: play robot-4"] }
    """)
    assert scenario.run() == []


@pytest.mark.parametrize(("turns", "last"), [(3, 2), (4, 1)])
def test_hot_peppers_save_meets_the_last_card(turns, last):
    game = bh.new_game("hot-pepper", seed=1, options={"turns": turns})
    while (view := game.view(game.to_act[0])).decision.kind != "save":
        game.play(game.legal_moves()[0])
    latest = [event for event in game.events(None) if event.kind == "card-played"][-1]
    assert view.sides[view.seat].opponent == latest.seat == view.seats[last]


@pytest.mark.parametrize("mode", ["beginner", "standard", "expert", "solo"])
@pytest.mark.parametrize("series", [1, 3, 15])
def test_a_series_ends_when_one_side_has_won_more_than_half(mode, series):
    game = played(mode, series=series)
    results = [result for result in game.results if result.stage == "series"]
    assert Counter(result.winner for result in results)[game.winner] == series // 2 + 1
    pattern = {"expert": "AB" * 8, "solo": "A" * 15}.get(mode, "AABBBAA" * 3)
    homes = "".join("AB"[result.seats[1] != results[0].seats[1]] for result in results)
    assert pattern.startswith(homes)


def test_without_pinch_hits_on_deck_and_the_save_remain():
    record = played("expert", "coaches", pinch_hits=False).record()
    assert ": pinch-hit" not in record
    assert ": on-deck" in record
    assert ": save on-deck" in record


@pytest.mark.parametrize("ban", [["FA-110", "bp-551"], "fa-110, BP-551", "BP-551 FA-110"])
@pytest.mark.parametrize("mode", ["solo", "tournament"])
def test_a_banned_card_is_nowhere(mode, ban):
    game = played(mode, "all", ban=ban)
    seen = repr([game.events(bh.REFEREE), game.table.market.deck])
    assert "FA-110" not in seen
    assert "BP-551" not in seen
    assert "FA-111" in seen
    assert bh.loads(bh.dumps(game)).table.banned == ["BP-551", "FA-110"]


def test_coaches_that_run_short_are_dealt_equally():
    coaches = list(bh.ruleset("coaches").special_cards)
    game = played("expert", "coaches", ban=coaches[5:])
    kept = Counter(event.seat for event in game.events(bh.REFEREE) if event.kind == "coach-kept")
    assert kept == {0: 2, 1: 2}
    with pytest.raises(bh.SetupError, match="a coach for each of 2 seats, and has 1"):
        bh.new_game("expert", expansions="coaches", options={"ban": coaches[1:]})


@pytest.mark.parametrize(
    ("mode", "options", "words"),
    [
        ("standard", {"turns": 0}, "'turns' must be a whole number from 1 to 9"),
        ("standard", {"turns": True}, "'turns' must be a whole number"),
        ("standard", {"hand_size": 5}, "'hand_size', 5, cannot be less than 'turns', 6"),
        ("standard", {"series": 4}, "'series' has an unknown value"),
        ("tournament", {"series": 3}, "'series' is for .*, not tournament"),
        ("standard", {"ban": "FA-999"}, "'ban' has an unknown card 'FA-999'"),
        ("standard", {"ban": "ST-001"}, "ST-001, a starter"),
        ("standard", {"ban": 110}, "must be a list of card ids"),
    ],
)
def test_an_impossible_option_is_named(mode, options, words):
    with pytest.raises(bh.SetupError, match=words):
        bh.new_game(mode, options=options)


def test_made_up_set_ups_use_them_all():
    setups = [testing.Setup.deal(Random(seed), (), "standard", reshape=True) for seed in range(60)]
    drawn = {name for setup in setups for name in setup.options}
    assert drawn >= {"turns", "hand_size", "series", "pinch_hits", "ban"}
