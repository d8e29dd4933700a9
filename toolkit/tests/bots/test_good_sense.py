import pytest
from bh2045.bots import advise

import bh2045_core as bh

both = pytest.mark.parametrize("bot", ["greedy", "search:40"])


@both
def test_answers_a_robots_home_runs_with_a_curve(bot, position, choice):
    game = position("""
        turn = "home 4"
        visitor = { in_play = ["FA-110"], threats = ["HR", "HR"] }
        home = { hand = ["ST-003", "ST-012", "ST-027"] }
    """)
    assert choice(bot, game) == "play ST-027"


@both
def test_cancels_the_home_run(bot, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { in_play = ["FA-067"], threats = ["1B", "HR"] }
        home = { hand = ["ST-001"], runs = 1 }
    """)
    game.play("play ST-001")
    assert choice(bot, game) == "cancel 2"


@both
def test_pinch_hits_a_slugger_for_a_useless_pitcher(bot, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { runs = 1 }
        home = { hand = ["ST-002"], on_deck = "FA-083" }
    """)
    assert choice(bot, game) == "pinch-hit ST-002 on-deck"


@both
def test_saves_with_the_glove_on_deck(bot, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { runs = 1, on_deck = "ST-005" }
        home = { hand = ["ST-029"], bases = "A--" }
    """)
    game.play("play ST-029")
    assert choice(bot, game) == "save on-deck"


@both
def test_buys_the_better_card_and_demotes_a_blank(bot, position, choice):
    game = position("""
        turn = "home 6"
        buy_row = ["FA-074", "FA-095"]
        visitor = { runs = 1 }
        home = { hand = ["robot-1"], in_play = ["FA-107", "FA-067", "FA-110", "FA-080", "ST-014"] }
    """)
    for move in ("play robot-1", "pass", "buy-second"):
        game.play(move)
    assert choice(bot, game) == "buy FA-095"
    game.play("buy FA-095")
    assert choice(bot, game) == "demote robot-1"


@both
@pytest.mark.parametrize(
    ("for_sale", "wanted"),
    [("FA-088", "buy-first"), ("FA-117", "buy-second")],
    ids=["both can afford it", "only the rival can, and its place is refilled"],
)
def test_chooses_who_buys_first_by_what_is_for_sale(bot, for_sale, wanted, position, choice):
    game = position(f"""
        turn = "buy"
        options = {{ series = 7 }}
        buy_row = ["{for_sale}"]
        free_agents = ["FA-092", "FA-070", "FA-082", "FA-080"]
        visitor = {{ team = "Boston", wins = 1, runs = 1, revenue = 11 }}
        home = {{ team = "New York", revenue = 9 }}
    """)
    assert choice(bot, game) == wanted


def test_greedy_beats_random(finish):
    games = [bh.new_game("standard", seed=seed) for seed in range(10)]
    assert sum(finish(game, "greedy", "random").winner == 0 for game in games) >= 9


@pytest.mark.parametrize(
    "mode", ["beginner", "standard", "expert", "tournament", "solo", "hot-pepper", "exhibition"]
)
def test_plays_every_mode_with_every_expansion(mode, finish):
    game = finish(bh.new_game(mode, expansions="all", seed=1), "search:1", "greedy", "random")
    assert game.winner is not None and game.results


def test_drafts_and_announces_a_coach_who_helps(choice):
    """Stealing signs is no use to a bot that looks one move ahead, and a hit box always is."""
    rules = bh.ruleset(["coaches"])
    ability = {card.id: card.action.keyword for card in rules.special_cards.values()}
    drafted = []
    for seed in range(40):
        game = bh.new_game("exhibition", expansions=["coaches"], seed=seed)
        if {"steal-signs", "batting"} <= {ability[move.args[0]] for move in game.legal_moves()}:
            drafted.append(ability[choice("greedy", game).split()[1]])
    assert drafted and "steal-signs" not in drafted
    while game.view(game.to_act[0]).decision.kind != "coach":
        game.play(choice("greedy", game))
    assert choice("greedy", game) != "pass"


@both
@pytest.mark.parametrize("seed", range(4))
def test_gambles_on_the_lineup_before_taking_a_certain_loss(bot, seed, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { runs = 1, on_deck = "ST-003", lineup = ["robot-1", "ST-005"] }
        home = { hand = ["FA-107"], bases = "A--" }
    """)
    game.play("play FA-107")
    assert choice(bot, game, seed) == "save lineup"


@both
def test_does_not_pinch_hit_a_glove_that_would_work(bot, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { in_play = ["FA-107"], threats = ["HR"], bases = "AA-" }
        home = { hand = ["ST-005"], runs = 1, lineup = ["FA-110", "FA-083", "FA-108"] }
    """)
    assert choice(bot, game) == "play ST-005"


@both
def test_uses_a_double_play(bot, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { in_play = ["FA-107"], threats = ["HR"], bases = "AA-" }
        home = { hand = ["FA-070"], runs = 2 }
    """)
    game.play("play FA-070")
    assert choice(bot, game) == "remove 1 2"


def test_greedy_announces_and_uses_every_coach_who_can_help(finish):
    idle = {"steal-signs", "bench", "base-running"}
    coaches = bh.ruleset(["coaches"]).special_cards
    useful = {id for id, coach in coaches.items() if coach.action.keyword not in idle}
    used = set()
    for seed in range(24):
        game = finish(bh.new_game(expansions=["coaches"], seed=seed), "greedy", seed=seed)
        used |= {e.card_id for e in game.events(None) if isinstance(e, bh.events.ActionUsed)}
    assert useful <= used


@both
@pytest.mark.parametrize("lead", [4, -9])
def test_of_moves_that_win_or_lose_alike_takes_the_better_score(bot, lead, position, choice):
    game = position(f"""
        turn = "home 6"
        visitor = {{ in_play = ["FA-095"], threats = ["2B", "HR"], bases = "A--", runs = 9 }}
        home = {{ hand = ["FA-072"], runs = {9 + lead} }}
    """)
    game.play("play FA-072")
    assert choice(bot, game) == str(advise(game, 1, playouts=2)[0].move) == "cancel 2"


@both
def test_saves_a_game_that_is_already_won_for_the_score(bot, position, choice):
    game = position("""
        turn = "home 6"
        visitor = { runs = 5, on_deck = "ST-005" }
        home = { hand = ["ST-029"] }
    """)
    game.play("play ST-029")
    assert choice(bot, game) == "save on-deck"
