"""Quick forms of the checks in benchmarks/lab_prices.py, with the random bot."""

from statistics import fmean
from types import SimpleNamespace

import attrs
import pytest
from bh2045 import lab
from bh2045.bots.knowhow import scout_for
from bh2045.lab.matches import Rules
from bh2045.lab.price_line import PriceLine, promised_bases, traits
from bh2045.lab.prices import Pricer
from bh2045.lab.scores import Score, Scores

import bh2045_core as bh

CARDS = [
    bh.Card("blank", "Blank", cost=5),
    bh.Card("single", "Single", cost=5, revenue=2, hits="1B"),
    bh.Card("strong", "Strong", cost=9, speed="fast", hits="2B 3B", actions="glove"),
    bh.Card("monster", "Monster", cost=9, speed="fast", hits="HR HR HR", actions="curve"),
]
HOMERS = [attrs.evolve(card, id=f"{card.id}-hr", hits=(*card.hits, "HR")) for card in CARDS]
SAME = [
    attrs.evolve(CARDS[2], id="cheap", cost=1),
    attrs.evolve(CARDS[2], id="rich", revenue=4),
    attrs.evolve(CARDS[2], id="moonshot", actions="moonshot"),
    bh.Card("frills", "Frills", cost=5, revenue=2, speed="fast", pinch_hit=True, actions="idle"),
]
VETERANS = [attrs.evolve(bh.cards()[f"ST-0{n}"], id=f"v{n}", cost=5) for n in (13, 28, 30, 43)]


class NewCards:
    def bh_cards(self):
        return [*CARDS, *HOMERS, *SAME, *VETERANS]

    def bh_keywords(self):
        return [
            bh.Keyword("moonshot", "Score two runs.", lambda play: bh.effects.add_runs(play, 2)),
            bh.Keyword("idle", "Do nothing.", lambda play: None),
        ]


def rate(seed=1, **settings):
    found = lab.balance(bot="random", deals=48, seed=seed, **settings)
    assert not found.failures
    return {rating.card.id: rating for rating in found.ratings}


@pytest.fixture(scope="module")
def published():
    return rate()


@pytest.fixture(scope="module")
def new():
    return rate(expansions=[NewCards()])


def test_published_cards_are_priced_near_their_cost(published):
    ratings = published.values()
    assert fmean(abs(each.fair_cost.value - each.card.cost) for each in ratings) < 1
    assert 0.7 < fmean(r.fair_cost.low <= r.card.cost <= r.fair_cost.high for r in ratings) < 0.95


@pytest.mark.slow
def test_two_seeds_agree(published):
    gaps = [abs(r.fair_cost.value - published[key].fair_cost.value) for key, r in rate(2).items()]
    assert 0 < fmean(gaps) < 0.5


@pytest.mark.slow
def test_a_published_card_is_priced_as_if_it_were_new(published):
    twin = attrs.evolve(bh.cards()["FA-109"], id="twin", cost=1)
    plugin = type("Twin", (), {"bh_cards": lambda self: [twin]})()
    found = rate(expansions=[plugin], options={"ban": "FA-109"}, cards=["twin"])
    assert found["twin"].fair_cost == pytest.approx(published["FA-109"].fair_cost)


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_a_home_run_raises_the_price(new, card):
    assert new[f"{card.id}-hr"].fair_cost.value > new[card.id].fair_cost.value + 1


def test_the_price_counts_revenue_and_a_new_keyword_but_not_the_printed_cost(new):
    strong = new["strong"].fair_cost
    assert new["cheap"].fair_cost == strong
    assert new["rich"].fair_cost.value > strong.value + 1
    assert new["moonshot"].fair_cost.value > strong.value + 1
    assert any("earns more" in note for note in new["rich"].notes)


@pytest.mark.parametrize("card_id", ["blank", "single", "frills", *(c.id for c in VETERANS)])
def test_a_card_that_costs_five_and_is_no_better_than_a_starter_is_overpriced(new, card_id):
    assert new[card_id].price == "overpriced"
    assert 0 <= new[card_id].fair_cost.low <= new[card_id].fair_cost.value < 5


@pytest.mark.parametrize(
    ("actions", "promised"),
    [
        ("glove", 0),
        ("pick-off 2", 0),
        ("leadoff 1B HR", 5),
        ("glove or clutch 2B; quick-eye 1B", 3),
        ("hero HR", 4),
        ("rally-next 2B", 2),
        ("leadoff HR if bases-loaded", 0),
        ("glove; boast HR", 0),
    ],
)
def test_the_hits_that_actions_name_are_a_trait_if_they_can_come(actions, promised):
    plugin = SimpleNamespace(
        name="promises",
        bh_cards=lambda: [bh.Card("c", "C", cost=5, hits="3B", actions=actions)],
        bh_keywords=lambda: [bh.Keyword("boast", "talk of {0}", lambda *_: None, takes="HIT")],
    )
    ruleset = bh.ruleset(["all", plugin])
    assert promised_bases(ruleset.cards["c"], scout_for(ruleset, {})) == promised


@pytest.mark.parametrize(("deals", "like_a_starter"), [(6, False), (600, True)])
def test_a_few_unlucky_deals_do_not_make_a_strong_card_like_a_starter(deals, like_a_starter):
    def scores(gain):
        return [Score(True, 3 + gain + n % 3 - 1, 3, 0.5) for n in range(deals)]

    published = [card for card in bh.cards().values() if card.cost]
    cards = {card: scores(0.5) for card in published} | {CARDS[2]: scores(-0.3)}
    played = Scores(cards, [Score(True, 3, 3, 0.5)] * deals, None)
    pricer = Pricer(played, published, Rules.check("standard", (), None))
    assert pricer.is_like_a_starter(CARDS[2]) == like_a_starter


def test_a_better_card_is_never_cheaper_even_where_the_published_costs_say_so():
    cards = [bh.Card(f"c{n}", "C", cost=9 - n, revenue=n, hits=["1B"] * (n % 3)) for n in range(8)]
    line = PriceLine({card: traits(card, card.revenue, -card.revenue) for card in cards})
    usual = traits(cards[3], 3, -3)
    for name in ("runs_scored", "runs_saved", "revenue", "bases"):
        better = usual._replace(**{name: getattr(usual, name) + 1})
        assert line.price(better).value > line.price(usual).value


def test_every_report_leads_with_the_price(cli, card_list, tmp_path):
    card_list("MY-1,Dud,natural,5,2,average,no,1B,")
    line = "balance --with my.csv --bot random --deals 48 --seed 1 -j1 --html page.html"
    [rating] = cli(line, "--json").json["ratings"]
    said = "fair cost {} ({} to {}), printed 5".format(*map(round, rating["fair_cost"].values()))
    out = cli(line).out
    assert out.index(f"{said}  overpriced") < out.index("Gain")
    assert said in (tmp_path / "page.html").read_text(encoding="utf-8").partition("</svg>")[0]
