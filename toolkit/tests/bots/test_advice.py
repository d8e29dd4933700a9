import random
from pathlib import Path
from statistics import fmean

import pytest
from bh2045.bots import advise, ask, make_bot, review

import bh2045_core as bh

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


def played(game, moves=10_000, seed=0):
    lots = random.Random(seed)
    while not game.is_over and len(game.moves) < moves:
        game.play(lots.choice(game.legal_moves()))
    return game


def share_won(bot, game, seat, count):
    """Let the bot play on to the next result, in that many samples."""
    samples = [game.sample(seat, number, quiet=True) for number in range(count)]
    for sample in samples:
        while len(sample.results) == len(game.results):
            sample.play(ask(bot, sample, sample.to_act[0]), sample.to_act[0])
    return fmean(sample.results[-1].winner == seat for sample in samples)


def test_the_last_turn_is_judged_exactly(position):
    game = position("""
        turn = "home 6"
        visitor = { in_play = ["FA-107"], threats = ["HR", "HR"] }
        home = { hand = ["ST-027"], on_deck = "robot-1", runs = 1 }
    """)
    advice = advise(game, 1)
    assert [(str(each.move), each.chance) for each in advice[:1]] == [("play ST-027", 1)]
    assert [each.chance for each in advice[1:]] == [0, 0]
    assert advice[0].reason == "Stops 2 threats."
    assert advice[0].label == "Play Veteran (ST-027)"


def test_a_blind_save_has_the_chance_that_the_lineup_gives(position):
    game = position("""
        turn = "home 6"
        visitor = { runs = 1, lineup = ["ST-005", "ST-001", "ST-013"] }
        home = { hand = ["FA-107"], bases = "A--" }
    """)
    game.play("play FA-107")
    chances = {str(each.move): each.chance for each in advise(game, 0)}
    assert chances == {"save lineup": pytest.approx(3 / 9), "pass": 0}


@pytest.mark.parametrize(
    ("mode", "plugin"),
    [("standard", None), ("hot-pepper", None), ("solo", None), ("standard", "auction.py")],
)
def test_every_move_of_every_decision_is_scored_from_what_its_seat_knows(mode, plugin):
    plugins = [bh.load_plugin(EXAMPLES / plugin)] if plugin else "all"
    game, lots, met = bh.new_game(mode, expansions=plugins, seed=5), random.Random(5), set()
    while not game.is_over:
        seat = game.to_act[-1]
        if (kind := game.pending(seat).kind) not in met or lots.random() < 0.02:
            met.add(kind)
            before, advice = bh.dumps(game), advise(game, seat, playouts=2)
            assert sorted(each.move for each in advice) == sorted(game.legal_moves(seat))
            assert all(0 <= each.chance <= 1 and each.reason.endswith(".") for each in advice)
            assert advice == advise(game.sample(seat, 9), seat, playouts=2)
            assert bh.dumps(game) == before
        game.play(lots.choice(game.legal_moves(seat)), seat)
    assert {"turn", "on-deck", "bid" if plugin else "buy"} <= met


def test_a_review_finds_the_move_that_threw_the_game_away(position):
    game = position("""
        turn = "home 6"
        visitor = { in_play = ["FA-067"], threats = ["1B", "HR"] }
        home = { hand = ["ST-001"], runs = 1 }
    """)
    game.play("play ST-001")
    game.play("cancel 1")
    [slip] = review(game)
    assert (slip.number, slip.seat, slip.mini_game, slip.kind) == (1, 1, 1, "cancel")
    assert (str(slip.played.move), str(slip.best.move), slip.best.chance) == (
        "cancel 1",
        "cancel 2",
        1,
    )
    assert slip.loss == pytest.approx(1 - slip.played.chance) and slip.loss > 0.02


def test_a_review_marks_nothing_that_luck_could_explain(finish):
    game = finish(bh.new_game("exhibition", seed=3), "greedy")
    judged = list(review(game, playouts=3))
    assert any(each.best.chance > each.played.chance + 0.03 for each in judged)
    assert not any(each.loss for each in judged)


def test_more_playouts_narrow_a_chance_and_do_not_move_it(position):
    game = position("""
        turn = "home 4"
        [scenario.visitor]
        in_play = ["ST-052", "ST-048", "ST-047", "FA-067"]
        threats = ["1B", "HR"]
        bases = "-A-"
        runs = 2
        hand = ["ST-046", "ST-049"]
        lineup = ["ST-050", "ST-051", "ST-053", "ST-054", "ST-055", "ST-056", "ST-057"]
        [scenario.home]
        in_play = ["ST-037", "ST-033", "ST-045"]
        hand = ["ST-043", "ST-042", "ST-044"]
        bases = "A-F"
        runs = 1
    """)
    few = fmean(advise(game, 1, playouts=5, seed=seed)[0].chance for seed in range(12))
    assert few == pytest.approx(advise(game, 1, playouts=60)[0].chance, abs=0.1)


def test_a_move_is_judged_alike_whatever_came_after_it():
    whole, start = (played(bh.new_game("exhibition", seed=3), moves) for moves in (100, 6))
    start.resign(0)
    early = list(review(start, playouts=3))
    assert len(early) == 6 and early == list(review(bh.loads(bh.dumps(whole)), playouts=3))[:6]
    assert {each.seat for each in review(whole, seats=[1], playouts=1)} == {1}


def test_a_move_after_the_last_game_costs_nothing():
    game = played(bh.new_game("exhibition", seed=2, options={"turns": 4, "final_buy": True}))
    judged = [each for each in review(game, playouts=1) if each.kind in ("keep", "buy", "demote")]
    assert judged and all(each.loss == 0 for each in judged)


@pytest.mark.parametrize("kind", ["buy", "on-deck"])
def test_advice_knows_that_an_automatic_team_does_not_think(kind):
    advised, wins = [], []
    for seed in range(10):
        game = bh.new_game("solo", seed=seed)
        bot = make_bot("greedy", seed, game.table.ruleset)
        while not game.results or game.pending(0).kind != kind:
            game.play(ask(bot, game, 0))
        advised.append(advise(game, 0, playouts=4)[0].chance)
        wins.append(share_won(bot, game, 0, 12))
    assert fmean(advised) == pytest.approx(fmean(wins), abs=0.1)


@pytest.mark.slow
def test_the_chance_in_a_buy_round_follows_the_cards_that_come_next():
    game = bh.new_game("expert", expansions="all", seed=3)
    bot = make_bot("greedy", 1, game.table.ruleset)
    advised, won = [], []
    while len(game.results) < 6 and not game.is_over:
        seat = game.to_act[0]
        if len(game.results) > len(advised) and game.pending(seat).kind == "buy":
            advised.append(advise(game, seat, playouts=16)[0].chance)
            won.append(share_won(bot, game, seat, 48))
        game.play(ask(bot, game, seat), seat)
    assert max(won) - min(won) > 0.5
    assert fmean(abs(a - b) for a, b in zip(advised, won, strict=True)) < 0.15


@pytest.mark.parametrize("seats", [[5], ["Boston"], 0, "0"])
def test_a_review_refuses_seats_that_are_not_there(seats):
    with pytest.raises(bh.SetupError, match="seat"):
        review(bh.new_game(seed=1), seats=seats)


def test_bad_requests_are_refused():
    game = bh.new_game("exhibition", seed=1)
    with pytest.raises(bh.IllegalMove, match="seat 1 owes no move"):
        advise(game, 1)
    with pytest.raises(bh.SetupError, match="playouts must be"):
        review(game, playouts=0)


@pytest.mark.parametrize("store", [bh.Game.record, bh.dumps])
def test_the_command_lists_the_worst_moves_first(command, store):
    teams, options = ["Boston", "New York"], {"turns": 3}
    game = played(bh.new_game("exhibition", seed=4, teams=teams, options=options))
    Path("match").write_text(store(game))
    moves = command("review", "match", "--json", "--playouts", "12").json["moves"]
    assert [each["played"]["move"] for each in moves] == [
        str(game.moves[m["number"]][1]) for m in moves
    ]
    worst = max((each for each in moves if each["seat"] == 1), key=lambda each: each["loss"])
    told = command("review", "match", "--seat", "new york", "--worst", "1", "--playouts", "12").out
    assert told.startswith("New York: ") and "Boston" not in told and told.count("Better") == 1
    assert worst["played"]["label"] in told and worst["best"]["reason"] in told


def test_the_command_names_a_seat_that_is_not_there(command):
    Path("match").write_text(bh.new_game("exhibition", seed=3).record())
    run = command("review", "match", "--seat", "7")
    assert run.status == 2 and "unknown seat '7'" in run.err


def test_the_command_judges_only_hands_that_are_real(command):
    game = played(bh.new_game("exhibition", seed=3, teams=["Boston", "New York"]), moves=3)
    Path("match").write_text(f"{game.record()}# hand entered: 1\n")
    moves = command("review", "match", "--json", "--playouts", "1").json["moves"]
    assert {each["seat"] for each in moves} == {1}
    run = command("review", "match", "--seat", "Boston")
    assert run.status == 2 and "Boston's hand was not entered" in run.err
