"""Solo, and how its automatic team chooses (7.7, 7.8)."""

import pytest

import bh2045_core as bh


@pytest.mark.parametrize("opening_buys", range(5))
def test_the_schedule(fixed, play_on, schedule, opening_buys):
    game = fixed("solo", lambda table: {len(table.results) % 2: 1}, opening_buys=opening_buys)
    play_on(game)
    assert schedule(game) == "O" * opening_buys + "GB" * 6 + "G"
    assert {(result.stage, result.seats) for result in game.results} == {("series", (0, 1))}
    assert {event.seat for event in game.events(None) if event.kind == "buying-started"} == {0}


def test_the_automatic_team_can_win_in_four(fixed, play_on, schedule):
    game = play_on(fixed("solo", lambda table: {1: 1}))
    assert (schedule(game), game.winner) == ("OOO" + "GB" * 3 + "G", 1)


def test_the_automatic_team_is_fifteen_free_agents_that_lay_nothing_in_the_opening():
    game = bh.new_game("solo", seed=1)
    automatic = game.table.sides[1]
    assert [card.id[:2] for card in automatic.lineup] == ["FA"] * 15
    assert game.view(None).deck_size == 60 - 15 - 6


def test_the_automatic_team_never_holds_a_card_or_owes_a_move():
    game = bh.new_game("solo", seed=2)
    team, automatic = game.team(1), game.table.sides[1]
    while not game.is_over:
        assert game.to_act == (0,)
        assert game.legal_moves()[0].verb != "buy-first"
        assert (automatic.hand, automatic.on_deck) == ([], None)
        game.play(game.legal_moves()[0])
    assert game.team(1) == team
    assert not [e for e in game.events(None) if e.kind == "passed" and e.seat == 1]


@pytest.fixture
def turns(stacked):
    """Play the player's cards from the left, each answered by the automatic team's next."""

    def turns(player, automatic, deck=()):
        expansions = ["double_trouble", "errors", "home_cookin", "naturals", "robot_hitters"]
        game = stacked("solo", player, automatic, expansions=expansions, deck=deck, opening_buys=0)
        game.play("pass")
        for _ in player.split():
            game.play(game.legal_moves()[0])
        return game

    return turns


def letters(side):
    return "".join(runner[0].upper() if runner else "-" for runner in side.bases)


@pytest.mark.parametrize(
    ("batter", "fielder", "left"),
    [
        ("FA-067", "ST-005", "1B"),
        ("FA-088", "ST-005", "1B"),
        ("DT-577", "ST-005", "1B 2B 1B"),  # Contact shows which of two doubles it took.
        ("FA-097", "NM-151", "1B"),
        ("HC-564", "NM-151", "2B"),
    ],
)
def test_it_cancels_the_longest_threats_leftmost_first(turns, batter, fielder, left):
    [change] = [e for e in turns(batter, fielder).events(None) if e.kind == "threats-changed"]
    assert " ".join(change.after) == left


@pytest.mark.parametrize(
    ("batter", "fielder", "left"),
    [
        ("FA-096", "ST-002", "SS-"),
        ("FA-096", "FA-070", "S--"),
        ("ST-009", "FA-070", "---"),
        ("FA-063", "FA-070", "F-F"),
    ],
)
def test_it_removes_as_many_runners_as_it_may_leaders_first(turns, batter, fielder, left):
    assert letters(turns(f"{batter} -", f"- {fielder}").table.sides[0]) == left


@pytest.mark.parametrize(
    ("player", "automatic", "used"),
    [
        ("- -", "ST-003 DT-584", ["sacrifice-bunt", "pinch-runner"]),
        ("FA-093", "DT-583", ["spit-ball"]),
    ],
)
def test_it_takes_the_first_action_whose_condition_is_met(turns, player, automatic, used):
    events = turns(player, automatic).events(None)
    assert [e.keyword for e in events if e.kind == "action-used" and e.seat == 1] == used


def test_it_clones_the_first_action_of_its_latest_card_that_has_one(turns):
    events = turns("- - - - -", "ST-005 DT-584 ST-003 RH-164 RH-163").events(None)
    cloned = [e.keyword for e in events if getattr(e, "card_id", "") == "RH-163"]
    assert cloned == ["cloning", "sacrifice-bunt"]


def test_a_replacement_joins_it_for_good(turns):
    cards = turns("-", "RH-162", deck=["FA-110"]).team(1).cards
    assert ("FA-110" in cards, "RH-162" in cards, len(cards)) == (True, False, 15)


def test_it_has_no_minors_to_call_up_from(turns):
    game = turns("- ER-191", "ST-007", deck=["FA-095"])
    assert "checked" not in [event.kind for event in game.events(None)]
    assert "ST-007" in game.team(1).cards


def test_it_plays_its_top_card_in_an_extra_inning_once_the_player_has_committed(stacked, play_on):
    game = stacked("solo", "", "- - - - - - FA-107", opening_buys=0)
    play_on(game, lambda game: game.table.extra_inning)
    assert (game.to_act, len(game.table.sides[1].in_play)) == ((0,), 6)
    game.play(game.legal_moves()[0])
    assert game.results[0].runs == (0, 1)


def test_it_takes_back_its_extra_inning_cards_too(stacked, play_on):
    game = stacked("solo", "", "", opening_buys=0)
    for inning, in_play in [(9, 14), (10, 6)]:
        play_on(game, lambda game, inning=inning: game.table.extra_inning == inning)
        assert len(game.table.sides[1].in_play) == in_play
