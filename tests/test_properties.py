"""Hypothesis plays whole matches in every mode, under every invariant."""

from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import bh2045_core as bh
from bh2045_core import testing

CHEAP = [name for name, check in testing.INVARIANTS.items() if check.cheap]
# Enough matches for each mode to reach all that is asked of it below.
MATCHES = {"exhibition": 40, "solo": 10, "tournament": 4}
# The stage that decides each mode, and the fewest wins that take it.
SERIES = {
    "beginner": ("series", 4),
    "standard": ("series", 4),
    "expert": ("series", 6),
    "solo": ("series", 4),
    "tournament": ("final", 2),
    "hot-pepper": ("final", 2),
    "exhibition": ("exhibition", 1),
}


def test_no_mode_is_left_out():
    assert set(SERIES) == set(bh.ruleset().modes)


@pytest.mark.parametrize("some_of", [(), "all"], ids=["base", "expansions"])
@pytest.mark.parametrize("mode", SERIES)
def test_whole_matches_keep_the_invariants(mode, some_of):
    reached, sets = Counter(), set()

    @settings(max_examples=MATCHES.get(mode, 6))
    # A long row empties the deck, and short games are often tied.
    @example(testing.Setup(mode, seed=1, options={"buy_row": 60, "turns": 2}), 0)
    @given(testing.setups(some_of=some_of, modes=[mode], reshape=True), st.integers(0, 999))
    def play(setup, seed):
        # The slow checks get the second match that is drawn, the first being the plainest.
        game = testing.play_out(setup, seed, None if reached["matches"] == 2 else CHEAP)
        stage, needed = SERIES[mode]
        needed = setup.options["series"] // 2 + 1 if "series" in setup.options else needed
        wins = Counter(result.winner for result in game.results if result.stage == stage)
        tied = wins.pop(None, 0)
        assert not tied or setup.options["ties"]
        if game.winner is None:
            assert (mode, tied) == ("exhibition", 1)
        else:
            won = wins.pop(game.winner)
            assert won > wins.total()
            assert won + tied >= needed
        sets.add(setup.expansions)
        reached["matches"] += 1
        reached["Extra Innings"] += bh.events.ExtraInningStarted(1) in game.events(None)
        reached["an empty deck"] += not game.table.market.deck

    play()
    assert reached["Extra Innings"]
    assert len(sets) > 1 if some_of else sets == {()}
    if mode != "exhibition":  # It has no Buy Round to empty the deck.
        assert reached["an empty deck"]
