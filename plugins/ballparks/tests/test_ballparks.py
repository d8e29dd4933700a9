"""What the scenarios cannot check: the choice of parks (14.1), and the words that players read."""

from pathlib import Path

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios, read_scenarios

SCENARIOS = {each.name: each for each in read_scenarios(Path(__file__).with_name("scenarios.toml"))}
PARKS = bh.ruleset(["ballparks"]).special_cards


def new_game(mode="exhibition", seed=1):
    return bh.new_game(mode, expansions=["ballparks"], seed=seed)


def played(name):
    """Run one of the scenarios, and return its game."""
    SCENARIOS[name].run(game := SCENARIOS[name].start())
    return game


def offered(game, seat):
    return [move.args[0] for move in game.legal_moves(seat)]


def parks(game):
    return {note.seat: note.value.park for note in game.view(None).notes if note.kind == "ballpark"}


def test_it_adds_ten_parks_and_no_players():
    assert [park.kind for park in PARKS.values()] == ["ballpark"] * 10
    assert bh.cards(["ballparks"]) == bh.cards()


@pytest.mark.parametrize(("mode", "seats"), [("standard", 2), ("hot-pepper", 3), ("tournament", 4)])
def test_each_seat_keeps_one_of_two_and_then_all_are_shown(mode, seats):
    game = new_game(mode)
    offers = [offered(game, seat) for seat in range(seats)]
    assert [len(offer) for offer in offers] == [2] * seats
    assert len({park for offer in offers for park in offer}) == 2 * seats
    for seat in range(seats - 1, 0, -1):
        assert game.play(f"ballpark {offers[seat][1]}", seat) == ()
        assert parks(game) == {}
    game.play(f"ballpark {offers[0][0]}", 0)
    assert parks(game) == {seat: offer[seat > 0] for seat, offer in enumerate(offers)}
    assert {note.kind for note in game.view(bh.REFEREE).notes} == {"ballpark"}


def test_a_seat_knows_its_own_offer_alone():
    game = new_game()
    for seat in (0, 1):
        first, second = (PARKS[park] for park in offered(game, seat))
        [note] = game.view(seat).notes
        assert note.text == f"{first}: {first.text} {second}: {second.text}"
        [dealt] = [event for event in game.events(seat) if event.kind == "parks-dealt"]
        assert dealt.parks == (first.id, second.id)
        assert str(dealt) == f"Seat {seat} is dealt {first} and {second}."
    assert "BP-" not in str(bh.unstructure(game.view(None)))


def test_a_sample_deals_the_other_offer_afresh():
    game, others = new_game(), set()
    for seed in range(25):
        sample = game.sample(0, seed)
        assert offered(sample, 0) == offered(game, 0)
        others.update(offered(sample, 1))
    assert others == PARKS.keys() - set(offered(game, 0))


def test_the_choice_reads_well():
    game = new_game()
    decision, park = game.view(0).decision, PARKS[offered(game, 0)[0]]
    assert (decision.kind, str(decision.moves[0])) == ("ballpark", f"ballpark {park.id}")
    assert decision.prompt == "Secretly keep one ballpark for your Home games."
    assert decision.labels[0] == f"Keep {park}: {park.text}"
    game.play(game.legal_moves()[0])
    assert str(game.play(game.legal_moves()[0])[0]) == f"Seat 0 plays its Home games in {park}."
    assert game.view(1).notes[0].text == f"Ballpark: {park}. {park.text}"


def test_in_solo_the_automatic_team_gets_a_park_at_random_and_the_player_none():
    dealt = [parks(new_game("solo", seed)) for seed in range(5)]
    assert [list(each) for each in dealt] == [[1]] * 5
    assert len({each[1] for each in dealt}) > 1


def test_only_the_home_teams_park_applies():
    game, used = new_game("expert"), set()
    while not game.is_over:
        home = game.table.home
        for event in game.play(game.legal_moves()[0]):
            if getattr(event, "card_id", None) in PARKS:
                assert event.card_id == parks(game)[home]
                used.add(home)
    assert used == {0, 1}


@pytest.mark.parametrize(
    ("scenario", "sentence"),
    [
        ("A small park makes doubles home runs", "Hayes Park uses Small Park."),
        (
            "The wind drops when the Check fails",
            "Poelzing Grounds's Windy Park does nothing: the Check failed.",
        ),
        (
            "On turf a Glove cannot take a single",
            "Rookie's Glove does nothing: it can choose none of the threats.",
        ),
        (
            "From a low mound a Curve does nothing",
            "Juan Spahn's Curve does nothing: the mound is too low.",
        ),
        (
            "A sold-out park's revenue counts for the buying order",
            "Seat 0 gains 2 revenue from Lucky Fields.",
        ),
    ],
)
def test_play_by_play(scenario, sentence):
    assert sentence in map(str, played(scenario).events(None))


def test_a_park_is_reported_for_the_seat_that_it_touches():
    events = played("A sold-out park gives the winner two, and the loser nothing").events(None)
    assert bh.events.ActionUsed(1, "BP-558", "Lucky Fields", "sold-out") in events


def test_each_park_says_what_it_does():
    check, batter = "If a Check for a", "If a Check for the batter's type succeeds,"
    assert [park.text for park in PARKS.values()] == [
        f"{batter} its doubles become home runs.",
        f"{batter} its home runs become doubles.",
        f"{check} Robot succeeds, a Robot's threats are one base shorter.",
        f"{batter} Gloves cannot take singles.",
        f"{check} Cyborg succeeds, any Cyborg played cancels all threats.",
        f"{check} Natural succeeds, a Glove that cancels one hit cancels two.",
        f"{batter} its singles are cancelled.",
        "The winner of the mini-game has two more revenue.",
        f"{check} Cyborg succeeds, a Cyborg's actions cannot touch the threats.",
        f"{batter} its doubles and triples are a base longer.",
    ]


@pytest.mark.parametrize(("top", "outcome"), [("FA-084", "succeeded"), ("FA-061", "failed")])
def test_everybody_sees_how_the_mounds_check_came_out(top, outcome):
    text = f"""
        [[scenario]]
        name = "A Pick Off waits for its choice"
        expansions = ["ballparks"]
        turn = "home 1"
        ballpark = "BP-555"
        free_agents = ["{top}"]
        visitor = {{ threats = ["HR"], bases = "SS-" }}
        home = {{ hand = ["ST-002"] }}
    """
    game = parse_scenarios(text)[0].start()
    game.play("play ST-002")
    assert game.view(None).notes[-1].text == f"The mound's Check has {outcome} this turn."


class Crowds:
    """Modes for many seats, with teams enough."""

    def bh_cards(self):
        return [bh.Card(f"X-{n}", "Extra", team=f"Extras {n // 15}") for n in range(105)]

    def bh_modes(self):
        return [
            bh.Mode(f"for-{n}", "A crowd", n, lambda _: [bh.stages.EndMatch()]) for n in (5, 6, 11)
        ]


CROWDS = Crowds()


@pytest.mark.parametrize(("seats", "dealt"), [(5, 2), (6, 1)])
def test_a_crowd_is_dealt_equally_fewer_parks(seats, dealt):
    game = bh.new_game(f"for-{seats}", expansions=["ballparks", CROWDS])
    deals = [event for event in game.events(bh.REFEREE) if event.kind == "parks-dealt"]
    assert [len(deal.parks) for deal in deals] == [dealt] * seats


def test_every_seat_needs_a_park():
    with pytest.raises(bh.SetupError, match="11 seats"):
        bh.new_game("for-11", expansions=["ballparks", CROWDS])
