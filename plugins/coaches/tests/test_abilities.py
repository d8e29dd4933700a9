"""What the scenarios cannot check: what a coach shows, and the words that players read."""

from pathlib import Path

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios, read_scenarios

SCENARIOS = {each.name: each for each in read_scenarios(Path(__file__).with_name("scenarios.toml"))}
COACHES = bh.ruleset(["coaches"]).special_cards
STEAL = "Ant Rubbo (CO-122). Once: one of your runners moves two bases."


def played(name):
    """Run one of the scenarios, and return its game."""
    SCENARIOS[name].run(game := SCENARIOS[name].start())
    return game


def asked(game):
    decision = game.view(game.to_act[0]).decision
    labels = dict(zip(map(str, decision.moves), decision.labels, strict=True))
    return decision.kind, decision.prompt, labels


def test_it_adds_fifteen_coaches_and_no_players():
    assert [coach.kind for coach in COACHES.values()] == ["coach"] * 15
    assert bh.cards(["coaches"]) == bh.cards()


def test_steal_signs_shows_the_hand_to_its_seat_alone():
    game = played("Steal Signs is used once, and the turn goes on")
    assert set(game.view(0).sides[1].hand) == set(game.table.sides[1].hand)
    assert game.view(None).sides[1].hand == ()
    assert game.view(None).notes[0].text == "Coach: Ace Llaunius (CO-130). Already used."
    assert game.events(None)[0] == bh.events.ActionUsed(0, "CO-130", "Ace Llaunius", "steal-signs")


def test_the_deck_is_shuffled_after_a_scout_even_if_no_card_goes_back():
    text = """
        [[scenario]]
        name = "A Scout with nothing to show"
        expansions = ["coaches"]
        turn = "home 6"
        visitor = { runs = 1, coach = "CO-125" }
        home = { hand = ["robot-1"] }
        moves = ["home: play robot-1", "visitor: pass", "home: buy-first"]
    """
    [scenario] = parse_scenarios(text)
    assert scenario.run(game := scenario.start()) == []
    assert [event.kind for event in game.events(None)].count("deck-shuffled") == 1


def test_a_double_steal_reads_well():
    name = "A Double Steal offers only the runners who can move"
    assert asked(SCENARIOS[name].start())[2]["use-coach"] == f"Use {STEAL}"
    assert asked(played(name)) == (
        "steal",
        "Choose a runner to move two bases.",
        {
            "steal 1": "Steal with the runner on base 1",
            "steal 3": "Steal with the runner on base 3",
        },
    )


def test_the_offer_before_an_extra_inning_reads_well():
    game = played("A coach who is held back is offered before the next extra inning")
    labels = {"use-coach": f"Use {STEAL}", "pass": "Not now"}
    assert asked(game) == ("use-coach", "Use your coach before this extra inning?", labels)
    assert [str(event) for event in game.play("pass")] == ["Seat 1 holds its coach back."]


def test_a_fan_favorite_is_reported():
    events = played("A Fan Favorite adds to the cards' revenue").events(None)
    assert [str(event) for event in events[-2:]] == [
        "Buck Seegert uses Fan Favorite.",
        "Seat 0 gains 5 revenue from its fans.",
    ]


def test_a_scenario_cannot_give_one_coach_to_both_sides():
    text = '[[scenario]]\nname = "Twice"\nexpansions = ["coaches"]\n'
    with pytest.raises(bh.FormatError, match="CO-125 is in two places"):
        parse_scenarios(text + 'visitor.coach = "CO-125"\nhome.coach = "CO-125"')


@pytest.mark.parametrize(
    ("coach", "text"),
    [
        (
            "CO-121",
            "Once: the top Free Agent replaces the opponent's card, with its actions ignored.",
        ),
        ("CO-123", "Once: remove up to three of the opponent's runners."),
        ("CO-124", "Once: cancel all threats, if the opponent's card is a Robot."),
        ("CO-125", "In the Buy Round, you alone may also buy the top three Free Agents."),
        ("CO-126", "In the Buy Round, gain five revenue."),
        ("CO-128", "Your Natural batters are fast."),
        ("CO-130", "Once: look at the opponent's hand."),
        ("CO-131", "All your cards have the Pinch Hit icon."),
        ("CO-132", "Your Robots gain a Glove."),
        ("CO-135", "Your Cyborg cards gain a single."),
    ],
)
def test_each_coach_says_what_it_does(coach, text):
    assert COACHES[coach].text == text
