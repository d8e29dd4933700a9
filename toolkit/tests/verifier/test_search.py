"""Correct plugins pass, and the search really exercises them."""

from pathlib import Path

import pytest
from bh2045.verifier import verify
from bh2045.verifier.tally import outcomes

import bh2045_core as bh
from bh2045_core import events

HOUSE_RULES = Path(__file__).parents[3] / "examples" / "house_rules"


@pytest.mark.slow
def test_all_the_expansions_pass_and_their_cards_are_used():
    report = verify("all", effort=0.15)
    assert report.passed
    assert len(report.cards) == 105 and all(report.cards.values())
    assert (len(report.special_cards), len(report.keywords)) == (25, 41)
    # So short a search may miss the rarest few, but never without a warning.
    idle = [card for card, uses in report.special_cards.items() if not uses.worked]
    assert all(card in " ".join(report.warnings) for card in idle)
    assert set(report.modes) == set(bh.ruleset().modes)
    assert report.totals["extra_innings"] > 3 and report.totals["empty_decks"]
    assert report.keywords["closer"].worked and report.keywords["closer"].failed


def test_a_plugins_mode_option_and_team_are_used():
    files = ("round_robin.py", "mercy_rule.py", "fifth_team.csv")
    plugins = [bh.load_plugin(HOUSE_RULES / name) for name in files]
    report = verify(plugins, effort=0.04, modes=["Round-Robin", "exhibition"], alone=True)
    assert report.passed
    assert set(report.modes) == {"round-robin", "exhibition"}
    assert len(report.options["mercy_rule.lead"]) >= 3
    assert len(report.teams) == 1 and all(report.teams.values())


def test_a_seed_decides_the_search():
    one, again, other = (verify(seed=seed, effort=0.005, modes="exhibition") for seed in (1, 1, 2))
    assert one == again != other


class Unlucky:
    def bh_keywords(self):
        never = bh.Condition("pigs fly", lambda play: False)
        return [
            bh.Keyword("long-shot", "gain a run", bh.effects.add_runs, when=never),
            bh.Keyword("waiting", "gain a run", bh.effects.add_runs, timing="triggered"),
            bh.Keyword("orphan", "gain a run", bh.effects.add_runs),
        ]

    def bh_cards(self):
        return [bh.Card("UN-1", "Jonah", cost=1, actions="long-shot; waiting")]


def test_unused_keywords_fail_unless_they_are_allowed(brief_hunt):
    report = verify([Unlucky()], effort=0.005, modes="exhibition", allow_unused=True, alone=True)
    assert report.passed
    assert report.unused == {
        "long-shot": "it failed every time (it works only if pigs fly)",
        "orphan": "no card has it: add one with bh_cards, or name a card list too",
        "waiting": "it waits for a trigger, and no hook calls bh.effects.perform for it",
    }
    assert sum("never had an effect" in warning for warning in report.warnings) == 3
    assert report.keywords["long-shot"].failed == report.cards["UN-1"] > 0


class Forgetful:
    """Fails in the second mini-game if it has a memory, and in any game if it has none."""

    def bh_anchor(self, table):
        table.remember(Games(1))

    def bh_after_turn(self, table):
        assert len(table.results) < getattr(table.recall(Games), "most", 0)


class Games(bh.Memory):
    most: int


def test_a_scenario_that_fails_for_want_of_a_set_up_is_no_witness():
    failure = verify([Forgetful()], modes="expert", options={"turns": 2}).failure
    assert "mode: expert" in failure.case.text() and "option turns: 2" in failure.case.text()


class Bookworm:
    """Fails once a mini-game has been played, which no scenario can begin with."""

    def bh_before_first_card(self, table):
        assert not table.past(events.MiniGameEnded) or table.mode != "expert"


def test_a_fault_that_needs_a_past_is_a_record_that_replays_to_it():
    plugin = Bookworm()
    failure = verify([plugin], modes=["expert"], options={"turns": 3}, alone=True).failure
    assert failure.invariant == "offered-moves-work"
    assert len(failure.case.moves) < 25
    with pytest.raises(bh.PluginError, match="AssertionError"):
        bh.replay(failure.case.text(), [plugin])


def test_a_fault_that_does_not_repeat_is_still_reported():
    once = iter([True])

    class Flaky:
        def bh_after_turn(self, table):
            assert not next(once, False)

    failure = verify([Flaky()], modes="exhibition").failure
    assert (failure.invariant, failure.repeats) == ("offered-moves-work", False)


USED, FAILED = events.ActionUsed(0, "A-1", "Ann", "glove"), events.ActionFailed
CHECK = events.Checked(bh.CardType.ROBOT, None, False)
EFFECT = events.ThreatsChanged(1, (bh.Hit.SINGLE,), ())


@pytest.mark.parametrize(
    ("told", "worked"),
    [
        ([USED], [True]),
        ([USED, CHECK, FAILED(0, "A-1", "Ann", "glove", "an error")], [False]),
        ([USED, EFFECT, FAILED(0, "A-1", "Ann", "glove", "no hit is left")], [True, False]),
        ([USED, CHECK, FAILED(0, "B-1", "A park", "grass", "it failed"), EFFECT], [False, True]),
    ],
)
def test_an_action_that_starts_and_then_fails_counts_once(told, worked):
    assert [outcome for _, _, outcome in outcomes(told)] == worked


def test_ties_are_for_no_hot_pepper_and_need_no_extra_innings():
    with pytest.raises(bh.SetupError, match="for none of these modes"):
        verify(modes=["hot-pepper"], options={"ties": True})
    report = verify(modes=["exhibition"], options={"ties": True, "team_size": 12}, effort=0.001)
    assert not report.failure
    assert not any("Extra Innings" in warning for warning in report.warnings)
