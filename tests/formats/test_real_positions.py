"""Scenarios that name teams, give cards by name, and stand in a series."""

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

CARDS = bh.cards("all")
STAR = CARDS["FA-067"]


def scenario(body):
    return parse_scenarios(f'[[scenario]]\nname = "test"\n{body}')[0]


def test_a_team_fills_the_piles_and_the_free_agents_the_deck():
    body = 'turn = "home 3"\nvisitor.team = "boston"\nhome = { team = "Boston", hand = ["FA-067"] }'
    table, boston = scenario(body).start().table, set(bh.ruleset().teams["Boston"])
    visitor, home = table.sides
    assert (visitor.name, set(visitor.team), len(visitor.in_play)) == ("Boston", boston, 3)
    assert (len(home.team), len(home.minors), {*home.team, *home.minors}) == (
        15,
        1,
        {*boston, STAR},
    )
    assert set(table.market.deck) == {c for c in bh.cards().values() if c.cost} - {STAR}
    assert scenario(body).lacking == ()


def test_what_is_lacking_can_be_filled_with_real_cards():
    partly = scenario('visitor.team = "Boston"\nfree_agents = ["FA-067"]')
    assert partly.lacking == ("home.team",)
    assert {card.name for card in partly.start().table.sides[1].team} == {"Blank Robot"}
    table = partly.start(real_cards=1).table
    assert all(card.cost for card in table.sides[1].team)
    assert table.market.deck == [STAR]
    assert scenario("").lacking == ("visitor.team", "home.team", "free_agents")


def test_a_name_stands_for_its_card():
    name = STAR.name.upper()
    coach = next(iter(bh.ruleset("coaches").special_cards.values()))
    body = f"""
        expansions = ["coaches"]
        visitor = {{ hand = ["{name}"], coach = "{coach.name}" }}
        moves = ["visitor: play {name}"]
        expect.visitor.in_play = ["{STAR.name}"]
    """
    assert scenario(body).run() == []


def test_a_series_goes_on_from_its_score():
    made = scenario(
        'turn = "home 6"\nvisitor.wins = 3\nhome = { wins = 2, runs = 1 }\nexpect.winner = ""'
    )
    assert made.run() == []
    game = made.start()
    assert (game.view(0).series.wins, game.view(0).series.game_number) == ((3, 2), 6)
    while len(game.results) < 6:
        game.play(game.legal_moves()[-1])
    assert (game.is_over, game.view(0).series.wins) == (False, (3, 3))
    assert bh.loads(bh.dumps(game)).table == game.table


@pytest.mark.parametrize(("score", "stage"), [("", None), ("visitor.runs = 2", "series")])
def test_a_position_in_a_buy_round(score, stage):
    made = scenario(f"""
        turn = "buy"
        buy_row = ["FA-067"]
        home.revenue = 20
        {score}
        moves = ["visitor: buy-second", "home: buy FA-067"]
        expect.home.lineup = {["FA-067", *(f"robot-{n}" for n in range(122, 131))]}
    """)
    assert made.run(game := made.start()) == []
    assert (game.table.stage, game.pending().kind) == (stage, "demote")
    assert game.view(0).series.wins == (bool(score), 0)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('home.hand = ["Rookie"]', "40 cards are called 'Rookie': give an id"),
        (f'home.hand = ["{STAR.name}x"]', f"did you mean '{STAR.name}'"),
        ('home.team = "Bostn"', "home.team: unknown team 'Bostn'; did you mean 'Boston'"),
        ("home.wins = 2\noptions.series = 3", "a best of 3 is over"),
        ("home.wins = 99999999999", "a best of 7 is over"),
        ("home.revenue = 2", "revenue needs turn = 'buy'"),
        ('turn = "buy"\nhome.hand = ["ST-001"]', "in a Buy Round, nobody has a hand"),
    ],
)
def test_a_mistake_is_named(body, cause):
    with pytest.raises(bh.FormatError, match=cause):
        scenario(body)
