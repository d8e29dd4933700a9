"""A plugin's move is worth what it leads to: the position, the team and the revenue."""

from pathlib import Path

import pytest
from bh2045.bots import advise, ask, make_bot

import bh2045_core as bh

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"
both = pytest.mark.parametrize("bot", ["greedy", "search:12"])
STAR, DUD = "FA-117", "ST-021"

CALL_UP = """
    class CallUp(bh.Step):
        seat: int
        card: bh.Card

        def run(self, table):
            bh.effects.sign(bh.Play(table, self.seat), self.card, 3)

    def bh_extra_moves(table, decision):
        side = table.sides[decision.seat]
        if decision.kind == "buy" and side.revenue >= 3 and len(side.in_play) > len(side.purchases):
            return [bh.ExtraMove(bh.Move("recall", (c.id,)), f"Call up {c}", CallUp(side.seat, c))
                    for c in side.minors]
"""
# The seat may take a deal once. `WHEN` is a kind of decision, or `between` for one of its own.
DEAL = """
    class Taken(bh.Memory):
        public = True

    class Take(bh.Step):
        seat: int

        def run(self, table):
            table.remember(Taken(), self.seat)
            play = bh.Play(table, self.seat)
            {now}

    class Offer(bh.Decision):
        def moves(self, table):
            return [bh.Move("take"), bh.PASS]

        def choose(self, table, move):
            table.then(*[Take(self.seat)] * (move != bh.PASS))

    def bh_between_games(table):
        table.then(*[Offer(0)] * ("{when}" == "between"))

    def bh_extra_moves(table, decision):
        if decision.kind == "{when}" and decision.seat == 0 and not table.recall(Taken, 0):
            return [bh.ExtraMove(bh.Move("take"), "Take the deal", Take(0))]

    def bh_before_first_card(table):
        if table.recall(Taken, 0):
            play = bh.Play(table, 0)
            {later}
"""
THEIRS = "bh.Play(table, 1)"


def reach(game, wanted):
    """Let `greedy` play until seat 0 is offered a move with this verb."""
    bot = make_bot("greedy", 0, game.table.ruleset)
    while not any(move.verb == wanted for move in game.legal_moves(0)):
        game.play(ask(bot, game, game.to_act[0]))
    return game


@both
@pytest.mark.parametrize(("minor", "is_called"), [(STAR, True), (DUD, False)])
def test_calls_up_a_star_and_not_a_dud(bot, minor, is_called, house_rule, choice):
    team = bh.Team("Mine", [card.id for card in bh.ruleset().teams["Boston"]], [minor])
    plugin = house_rule("call_up", CALL_UP)
    game = reach(bh.new_game(expansions=[plugin], teams=[team, "New York"], seed=1), "recall")
    assert (f"recall {minor}" == choice(bot, game)) == is_called
    assert advise(game, 0)[0].reason.startswith("Signs Max Verlander") == is_called


@pytest.mark.parametrize(
    ("when", "now", "later", "is_good"),
    [
        ("turn", "bh.effects.add_revenue(table, 0, 4, 'a deal')", "pass", True),
        ("turn", "bh.effects.add_revenue(table, 1, 4, 'a deal')", "pass", False),
        ("on-deck", "bh.effects.add_runs(play, 1)", "pass", True),
        ("demote", "bh.effects.add_revenue(table, 1, 9, 'a deal')", "pass", False),
        ("buy", "bh.effects.add_revenue(table, 0, 9, 'a deal')", "pass", True),
        ("buy", "pass", "bh.effects.add_runs(play, 2)", True),
        ("buy", "pass", "pass", False),
        ("between", "pass", "bh.effects.add_runs(play, 1)", True),
        ("between", "pass", f"bh.effects.add_runs({THEIRS}, 1)", False),
        ("between", "bh.effects.sign(play, max(table.market.row, key=cost))", "pass", True),
        ("between", f"bh.effects.sign({THEIRS}, max(table.market.row, key=cost))", "pass", False),
    ],
)
def test_takes_a_deal_only_if_it_is_good(when, now, later, is_good, house_rule, choice):
    source = DEAL.format(when=when, now=now, later=later) + "\n    cost = lambda card: card.cost"
    game = bh.new_game("expert", expansions=[house_rule("deal", source)], seed=3)
    assert (choice("greedy", reach(game, "take")) == "take") == is_good


def test_accepts_only_a_trade_that_it_gains_by(choice):
    rules = [bh.load_plugin(EXAMPLES / "trade.py")]
    game = reach(bh.new_game("expert", expansions=rules, seed=3), "offer")
    ours, theirs = (side.in_play for side in game.table.sides)

    def answer(choose_ours, choose_theirs):
        trial, hits = game.copy(), lambda card: len(card.hits) + len(card.actions)
        trial.play(
            f"offer {choose_ours(ours, key=hits).id} for {choose_theirs(theirs, key=hits).id}"
        )
        return choice("greedy", trial).split()[0]

    assert (answer(max, min), answer(min, max)) == ("accept", "pass")


def test_drafts_the_best_card(choice):
    rules = [bh.load_plugin(EXAMPLES / "snake_draft.py")]
    game = bh.new_game(expansions=rules, seed=1, options={"buy_row": 2})
    game.table.market.rows[0][:] = [bh.cards()["FA-074"], bh.cards()[STAR]]
    game.table.market.deck[:] = [c for c in game.table.market.deck if c.id not in ("FA-074", STAR)]
    assert choice("greedy", game.sample(game.to_act[0], 0)) == f"draft {STAR}"


def test_wins_an_auction_against_random_bids(finish):
    rules = [bh.load_plugin(EXAMPLES / "auction.py")]
    game = finish(bh.new_game(expansions=rules, seed=1, options={"series": 1}), "greedy", "random")
    assert sum(card.cost is not None for card in game.table.sides[0].team) >= 3
