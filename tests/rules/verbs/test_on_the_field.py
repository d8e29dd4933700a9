"""The public verbs for runners, threats and actions, as a house rule would use them."""

import pytest

import bh2045_core as bh
from bh2045_core import Hit, Speed, conditions, effects


def test_hit_takes_text_and_a_pace(trick, told):
    game = trick(lambda play: effects.hit(play, "1B", "BB", pace=Speed.SLOW), 'bases = "F--"')
    assert game.table.sides[1].bases == (Speed.AVERAGE, Speed.AVERAGE, Speed.FAST)
    assert told(game) == [
        "Seat 1 singles at once: first and second occupied.",
        "Seat 1 draws a walk at once: first, second and third occupied.",
    ]


def test_move_runners_moves_the_named_bases(trick, told):
    game = trick(lambda play: effects.move_runners(play, [2], 2), 'bases = "FS-", runs = 1')
    assert game.table.sides[1].runs == 2
    assert told(game) == ["The runners of seat 1 advance: 1 run in, first occupied."]


def test_move_runners_moves_them_all_one_base_by_default(trick):
    side = trick(effects.move_runners, 'bases = "SAF"').table.sides[1]
    assert (side.bases, side.runs) == ((None, Speed.SLOW, Speed.AVERAGE), 1)


@pytest.mark.parametrize(
    ("name", "body", "holds"),
    [
        ("home", "", [False, True]),
        ("extra-innings", "", [False, False]),
        ("extra-innings", 'turn = "extra"', [True, True]),
        ("bases-loaded", 'visitor.bases = "SSS"\nhome.bases = "S-S"', [True, False]),
    ],
)
def test_the_conditions_that_can_follow_if(position, name, body, holds):
    table = position(body).table
    condition = table.ruleset.conditions[name]
    assert [bool(condition.test(bh.Play(table, seat))) for seat in (0, 1)] == holds


def test_place_runner_takes_the_place_of_any_who_stands_there(trick, told):
    game = trick(lambda play: effects.place_runner(play, 2, "fast"), 'bases = "SS-"')
    assert game.table.sides[1].bases == (Speed.SLOW, Speed.FAST, None)
    assert told(game) == ["Seat 1 now has a runner of fast speed on second."]


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        (effects.move_runners, "no runner can move"),
        (lambda play: effects.move_runners(play, distance=0), "no runner can move"),
        (effects.remove_runners, "there is no runner that it can remove"),
        (effects.cancel_threats, "no hit is threatened"),
        (effects.glove, "no hit is threatened"),
    ],
)
def test_a_verb_with_nothing_to_act_on_says_so(trick, effect, reason, told):
    assert told(trick(effect)) == [f"Trick's Trick does nothing: {reason}."]


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (lambda play: effects.add_runs(play, -1), "runs cannot be taken away"),
        (lambda play: effects.move_runners(play, distance=-1), "runners cannot move backwards"),
        (
            lambda play: effects.place_runner(play, 4, "slow"),
            "a runner stands on base 1, 2 or 3, not 4",
        ),
        (
            lambda play: effects.threaten(play, "HR"),
            "the card has not placed its threats yet: use timing='rider'",
        ),
        (
            lambda play: effects.move_cards(play, [play.opponent.card], "hand"),
            r"Blank Robot \(robot-106\) is in no pile of the team of seat 1",
        ),
    ],
)
def test_a_misused_verb_is_an_error_that_names_the_cause(trick, effect, message):
    with pytest.raises(bh.PluginError, match=f"ValueError: {message}( |$)"):
        trick(effect)


def test_remove_runners_takes_one_by_default(trick):
    game = trick(effects.remove_runners, visitor='bases = "SF-"')
    assert [str(move) for move in game.legal_moves()] == ["remove 1", "remove 2"]


def test_two_removals_never_offer_the_same_runner(trick):
    def twice(play):
        effects.remove_runners(play)
        effects.remove_runners(play)

    game = trick(twice, visitor='bases = "SFA"')
    game.play("remove 2")
    assert [str(move) for move in game.legal_moves()] == ["remove 1", "remove 3"]


def test_change_threats_leaves_walks_alone(trick, told):
    game = trick(
        lambda play: effects.change_threats(play, {Hit.HOME_RUN: Hit.DOUBLE}.get),
        visitor='threats = ["HR", "BB", "1B"]',
    )
    assert told(game)[0] == "Seat 0 threatened HR, BB and 1B, and now threatens 2B and BB."


def test_a_glove_cannot_choose_a_walk(trick):
    game = trick(lambda play: effects.glove(play, 2), visitor='threats = ["HR", "BB", "1B", "2B"]')
    assert [str(move) for move in game.legal_moves()] == ["cancel 1 3", "cancel 1 4", "cancel 3 4"]


def test_a_rider_threatens_more_at_the_right_end(trick):
    game = trick(lambda play: effects.threaten(play, "HR", "2B"), card="R")
    assert game.view(None).sides[1].threats == (Hit.SINGLE, Hit.HOME_RUN, Hit.DOUBLE)
    assert game.view(None).sides[1].riders == (bh.Action("ride"),)


def test_a_rider_sets_the_pace_of_its_hits(trick):
    game = trick(lambda play: effects.set_pace(play, Speed.SLOW), 'bases = "F--"', card="R")
    game.play(game.legal_moves()[0])
    assert game.table.sides[1].bases == (Speed.AVERAGE, Speed.FAST, None)


@pytest.mark.parametrize(
    ("card", "runs", "works"),
    [("AHEAD", 2, True), ("AHEAD", 1, False), ("BEHIND", 0, True), ("BEHIND", 1, False)],
)
def test_ahead_and_behind_can_follow_if(trick, card, runs, works):
    game = trick(lambda play: effects.hit(play, "HR"), f"runs = {runs}", "runs = 1", card=card)
    assert game.table.sides[1].runs == runs + works


def test_any_action_but_a_glove_makes_its_check_with_nothing_threatened(trick, told):
    game = trick(lambda play: None, more='free_agents = ["FA-061"]', card="CHECK")
    assert told(game) == [
        "A Check for a Robot shows Bucky Cano (FA-061), a Natural, and fails.",
        "Trick's Trick does nothing: it works only if a Check for a Robot succeeds.",
    ]


def test_a_condition_can_be_tested_on_its_own(trick):
    seen = []
    trick(
        lambda play: seen.extend(conditions.against(kind).test(play) for kind in bh.CardType),
        visitor='in_play = ["cyborg-1"]',
    )
    assert seen == [False, True, False]


def test_perform_resolves_any_action_as_the_cards_own(trick, told):
    def effect(play):
        effects.perform(play, bh.Action("quick-eye", ("2B",)))
        play.fail("that was all")

    assert told(trick(effect, visitor='in_play = ["cyborg-1"]')) == [
        "Trick uses Quick Eye.",
        "Seat 1 doubles at once: second occupied.",
        "Trick's Trick does nothing: that was all.",
    ]


def test_add_runs_gives_one_by_default(trick):
    game = trick(lambda play: (effects.add_runs(play), effects.add_runs(play, 0)), "runs = 2")
    assert game.table.sides[1].runs == 3
    assert bh.events.RunsAwarded(1, 1) in game.events(None)


def test_an_effect_that_returns_its_step_is_told_to_queue_it(trick):
    with pytest.raises(bh.PluginError, match="TypeError: an effect must queue its step with play"):
        trick(lambda play: bh.stages.EndMatch())


def test_riders_add_up(trick, trickster):
    def effect(play):
        effects.perform(play, "ride")
        effects.perform(play, "ride")
        trickster.effect = lambda play: effects.threaten(play, "2B")

    assert trick(effect).table.sides[1].threats == (Hit.SINGLE, Hit.DOUBLE, Hit.DOUBLE)
