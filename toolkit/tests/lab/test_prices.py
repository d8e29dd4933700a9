"""A price follows what a card wins. `benchmarks/lab_prices.py` checks that in whole matches."""

import random
from itertools import combinations
from statistics import fmean

import attrs
import pytest
from bh2045 import lab
from bh2045.lab import phrases
from bh2045.lab.appraisals import steadied
from bh2045.lab.experiment import NO_CARD, Experiment, Trial
from bh2045.lab.matches import Rules
from bh2045.lab.measures import levels
from bh2045.lab.price_line import PriceLine
from bh2045.lab.prices import judge_price, judge_strength

import bh2045_core as bh
from bh2045_core import effects

PLAIN = bh.Card("plain", "Plain", cost=6, revenue=1, hits="2B 2B")
BLANK = bh.Card("blank", "Blank", cost=5, revenue=3)
CARDS = [
    PLAIN,
    BLANK,
    attrs.evolve(PLAIN, id="cheap", cost=1),
    attrs.evolve(PLAIN, id="rich", revenue=5),
    attrs.evolve(PLAIN, id="boaster", actions="boast HR"),
    attrs.evolve(PLAIN, id="hero", actions="hero HR"),
    attrs.evolve(PLAIN, id="gloves", actions="magna-glove; magna-glove"),
    attrs.evolve(PLAIN, id="sponsored", actions="sponsor"),
    attrs.evolve(PLAIN, id="taxing", actions="tax"),
    attrs.evolve(PLAIN, id="monster", hits="HR HR HR", actions="curve"),
    attrs.evolve(BLANK, id="traitor", cost=8, hits="HR HR", actions="gift"),
]
SPARED = [card.id for card in bh.cards().values() if card.cost][::2]  # Half will do for the prices.


def rival(play):
    return bh.Play(play.table, play.opponent.seat, play.action)


class NewCards:
    repeatable, borrows = True, ("big_fly", "naturals", "rally_cap")

    def bh_cards(self):
        return CARDS

    def bh_keywords(self):
        def earn(play, amount):
            effects.add_revenue(play.table, play.seat, amount, "a card")

        return [
            bh.Keyword("boast", "talk of {0}", lambda *_: None, takes="HIT"),
            bh.Keyword("gift", "give four runs", lambda play: effects.add_runs(rival(play), 4)),
            bh.Keyword("sponsor", "gain 4", lambda play: earn(play, 4)),
            bh.Keyword("tax", "the opponent loses 4", lambda play: earn(rival(play), -4)),
        ]


def rate(**settings):
    found = lab.balance(expansions=[NewCards()], seed=1, **settings)
    assert not found.failures
    return {rating.card.id: rating for rating in found.ratings}


@pytest.fixture(scope="module", params=["random", pytest.param("greedy", marks=pytest.mark.slow)])
def rated(request):
    return rate(bot=request.param, deals=40, options={"ban": SPARED})


def test_defence_counts_and_a_rare_hit_hardly_does(rated):
    cost = {key: rating.fair_cost.value for key, rating in rated.items()}
    assert cost["gloves"] > cost["hero"] + 2 and cost["hero"] < cost["plain"] + 1
    assert cost["monster"] > cost["plain"] + 2


def test_what_is_only_printed_changes_no_price(rated):
    assert rated["cheap"].fair_cost == rated["plain"].fair_cost
    assert rated["boaster"].fair_cost.value == pytest.approx(rated["plain"].fair_cost.value, abs=1)


def test_a_card_that_does_harm_is_worth_less_than_a_blank(rated):
    assert rated["traitor"].gain.value < rated["blank"].gain.value
    assert rated["traitor"].fair_cost.value <= rated["blank"].fair_cost.value
    assert rated["traitor"].price == "overpriced"


@pytest.mark.parametrize("key", ["rich", "sponsored", "taxing"])
def test_revenue_counts_however_it_comes(rated, key):
    assert rated[key].fair_cost.value > rated["plain"].fair_cost.value + 1
    assert int(rated[key].notes[0].rpartition(" ")[2]) > 3


def test_no_figure_contradicts_another(rated):
    for first, second in combinations(sorted(rated.values(), key=lambda r: r.gain.value), 2):
        assert first.fair_cost.value <= second.fair_cost.value
    for rating in rated.values():
        is_under, is_over = rating.price == "underpriced", rating.price == "overpriced"
        assert is_under == (rating.verdict == "too strong") == (rating.edge.low > 0)
        assert is_over == (rating.verdict == "too weak") == (rating.edge.high < 0)
        assert all(lead <= edge for lead, edge in zip(rating.lead, rating.edge, strict=True))
        parts = [int(part.rpartition(" ")[2]) for part in rating.notes[0].split(", ")]
        assert sum(parts) == pytest.approx(100 * rating.gain.value, abs=1.5)


class Haggler:
    """Its card halves every price while it is In Play."""

    def bh_cards(self):
        return [attrs.evolve(PLAIN, id="haggler"), PLAIN]

    def bh_price(self, table, seat, price):
        return price // 2 if any(c.id == "haggler" for c in table.sides[seat].in_play) else None


def test_a_discount_is_wealth_and_plain_buying_is_just_the_revenue():
    experiment = Experiment(Rules.check("exhibition", [Haggler()], None), "greedy", 1)

    def wealth(card):
        return fmean(experiment.play(Trial(card, deal)).wealth for deal in range(12))

    assert wealth("haggler") > wealth("plain") + 2
    assert wealth("plain") == pytest.approx(wealth(NO_CARD), abs=1)


def published(lots, deals, strength=lambda card: 0.03 * card.cost):
    cards = [bh.Card(f"c{n}", "C", cost=4 + n % 7) for n in range(60)]
    return {card: [lots.gauss(strength(card), 0.3) for _ in range(deals)] for card in cards}


def test_the_range_holds_the_cost_at_which_published_cards_gain_as_much():
    lots, held = random.Random(1), 0
    for trial in range(60):
        cost, series = 2 + trial % 12, published(lots, 24)
        gains = levels(series | {PLAIN: [lots.gauss(0.03 * cost, 0.3) for _ in range(24)]})
        fair = PriceLine({card: gains[card] for card in series}).quote(gains[PLAIN], 6).fair_cost
        held += fair.low <= cost <= fair.high
    assert held >= 55


def test_more_wins_cost_more_even_where_the_published_costs_say_otherwise():
    gains = levels(published(random.Random(1), 24, lambda card: -0.03 * card.cost))
    line, (worse, *_, better) = PriceLine(gains), sorted(gains.values())
    assert line.quote(better, 5).fair_cost.value > line.quote(worse, 5).fair_cost.value


def test_an_appraisal_steadies_a_gain_but_gives_way_to_clear_evidence():
    series = published(random.Random(1), 72)
    strengths = {card: 0.03 * card.cost for card in series} | {PLAIN: 0.1}
    gains = levels(series | {PLAIN: [0.5 + (n % 2 - 0.5) * 0.6 for n in range(72)]})
    steady = steadied(gains, strengths, [*series])
    before, after = (
        fmean((each[card].value - strengths[card]) ** 2 for card in series)
        for each in (gains, steady)
    )
    assert after < 0.6 * before
    assert steady[PLAIN].value == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("printed", "fair_cost", "price", "verdict"),
    [
        (4, (7, 5.6, 8.4), "underpriced", "too strong"),
        (6, (7, 6.4, 7.6), "fair", "in range"),
        (9, (7, 5.6, 8.4), "overpriced", "too weak"),
        (6, (7, 1, 13), "fair", "unclear"),
    ],
)
def test_the_verdict_is_the_price_in_other_words(printed, fair_cost, price, verdict):
    fair_cost = lab.Estimate(*fair_cost)
    assert (judge_price(printed, fair_cost), judge_strength(printed, fair_cost)) == (price, verdict)


def test_published_cards_are_called_bargains_and_traps(rated):
    found = lab.balance(rules_only=True, bot="random", deals=1)
    said = phrases.conclusions(attrs.evolve(found, ratings=tuple(rated.values())))
    assert said[0].startswith("Bargains (underpriced): ") and "(monster)" in said[0]
    assert said[1].startswith("Traps (overpriced): Blank (traitor)")


def test_every_report_has_one_verdict_and_says_where_the_worth_comes_from(cli, card_list, tmp_path):
    card_list("MY-1,Dud,natural,30,2,average,no,1B,")
    line = "balance --with my.csv --bot random --deals 3 --seed 1 -j1 --html page.html"
    [rating] = cli(line, "--json").json["ratings"]
    said = "fair cost {} ({} to {}), printed 30".format(*map(round, rating["fair_cost"].values()))
    for text in cli(line).out, (tmp_path / "page.html").read_text(encoding="utf-8"):
        assert text.index(said) < text.index(rating["notes"][0])
        assert rating["verdict"] not in text
