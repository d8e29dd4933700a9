"""House rules that no bot was written for. Their names mislead on purpose."""

from pathlib import Path

import pytest

import bh2045_core as bh

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"
both = pytest.mark.parametrize("bot", ["greedy", "search:40"])


@pytest.fixture(scope="module")
def oddities(house_rule):
    return house_rule(
        "oddities",
        """
        def gift(play):
            bh.effects.add_runs(bh.Play(play.table, play.opponent.seat), 2)

        def bh_keywords():
            threatened = bh.Condition("a hit is threatened", lambda p: p.opponent.threatens_hit)
            return [
                bh.Keyword("grand-slam", "give away two runs", gift),
                bh.Keyword("nap", "score three", lambda play: bh.effects.add_runs(play, 3)),
                bh.Keyword("yawn", "score three", lambda play: bh.effects.add_runs(play, 3),
                           when=threatened),
            ]

        def bh_cards():
            return [
                bh.Card("OD-1", "Champion", cost=3, hits="1B", actions="grand-slam"),
                bh.Card("OD-2", "Sleeper", cost=3, actions="nap"),
                bh.Card("OD-3", "Dozer", cost=3, actions="yawn"),
            ]
        """,
    )


@both
def test_buys_by_what_a_card_does(bot, oddities, position, choice):
    keys = """
        expansions = ["oddities"]
        turn = "home 6"
        buy_row = ["OD-1", "OD-2"]
        visitor = { runs = 1 }
        home = { hand = ["robot-1"], in_play = ["FA-107", "FA-108"] }
    """
    game = position(keys, [oddities])
    for move in ("play robot-1", "pass", "buy-second"):
        game.play(move)
    assert choice(bot, game) == "buy OD-2"
    game.play("buy OD-2")
    assert choice(bot, game) == "pass"


# One card in ten of the Visitor's makes waiting pay, so the search needs many samples.
@pytest.mark.parametrize("bot", ["greedy", "search:600"])
@pytest.mark.parametrize(("threats", "best"), [(["1B"], "play OD-3"), ([], "play robot-1")])
def test_waits_for_a_cards_moment(bot, threats, best, oddities, position, choice):
    last_card = "robot-2" if threats else "ST-003"
    keys = f"""
        expansions = ["oddities"]
        turn = "home 5"
        home = {{ hand = ["OD-3", "robot-1"] }}
        visitor = {{ hand = ["{last_card}"], runs = 1, threats = {threats} }}
    """
    assert choice(bot, position(keys, [oddities])) == best


@both
@pytest.mark.parametrize(
    ("threats", "bases", "best"),
    [(["1B"], "AAA", "lose-threats"), (["HR", "HR"], "---", "concede")],
)
def test_chooses_the_lesser_harm(bot, threats, bases, best, position, choice):
    keys = f"""
        expansions = ["dilemma"]
        turn = "home 6"
        visitor = {{ in_play = ["FA-110"], threats = {threats} }}
        home = {{ hand = ["DI-1"], bases = "{bases}", runs = 1 }}
    """
    game = position(keys, [bh.load_plugin(EXAMPLES / "dilemma.py")])
    game.play("play DI-1")
    assert choice(bot, game) == best


@pytest.mark.parametrize(
    ("row", "deck", "best"), [("FA-074", "FA-110", "refresh"), ("FA-110", "FA-074", "buy FA-110")]
)
def test_uses_a_new_move_only_when_it_helps(row, deck, best, position, choice):
    keys = f"""
        expansions = ["fresh_row"]
        turn = "home 6"
        options = {{ buy_row = 1 }}
        buy_row = ["{row}"]
        free_agents = ["{deck}"]
        visitor = {{ runs = 1, in_play = ["FA-070", "FA-069", "FA-073"] }}
        home = {{ hand = ["robot-1"], in_play = ["FA-107", "FA-108", "ST-003"] }}
    """
    game = position(keys, [bh.load_plugin(EXAMPLES / "fresh_row.py")])
    for move in ("play robot-1", "pass", "buy-first"):
        game.play(move)
    assert choice("greedy", game) == best


@pytest.mark.parametrize("bot", ["greedy", "search:1"])
def test_is_not_trapped_by_moves_that_change_nothing(bot, house_rule, finish):
    stalling = house_rule(
        "stalling",
        """
        class Spit(bh.Step):
            def run(self, table):
                pass

        class Dither(bh.Decision):
            def moves(self, table):
                return [bh.Move("again"), bh.Move("enough")]

            def choose(self, table, move):
                if move.verb == "again":
                    table.then(self)

        def bh_extra_moves(decision):
            if decision.kind in ("turn", "buy"):
                return [bh.ExtraMove(bh.Move("spit"), "Spit", Spit())]

        def bh_before_buying(table, seat):
            table.then(Dither(seat))
        """,
    )
    game = bh.new_game("exhibition", expansions=[stalling], seed=1, options={"final_buy": True})
    moves = finish(game, bot).record()
    assert moves.count("enough") == 2


def test_plays_a_new_mode(finish):
    plugin = bh.load_plugin(EXAMPLES / "round_robin.py")
    game = bh.new_game("round-robin", expansions=[plugin], seed=1)
    assert finish(game, "greedy", "random", "random").winner == 0
