import csv
import io
from html.parser import HTMLParser
from pathlib import Path

import pytest
from bh2045 import lab
from bh2045.lab import matches
from bh2045.lab.peers import choose_cards

import bh2045_core as bh

QUICK = "balance --with my.csv --deals 4 --bot random --seed 1 --jobs 1"
AWKWARD = "=1+1;<script>[b]é"


def copy_of(card_id, new_id):
    card = bh.cards()[card_id]
    actions = "; ".join(map(str, card.actions))
    printed = (card.type, card.cost, card.revenue, card.speed, card.pinch_hit, " ".join(card.hits))
    return ",".join(map(str, (new_id, "Copy", *printed, actions)))


def test_the_planted_card_is_flagged_and_copies_gain_what_their_originals_do(card_list):
    originals = [card.id for card in bh.cards().values() if card.cost == 4]
    copies = [copy_of(card_id, f"{'az'[n % 2]}-{n}") for n, card_id in enumerate(originals)]
    plugin = bh.load_plugin(card_list("MY-1,Slugger,robot,1,1,average,no,HR HR HR,", *copies))
    found = lab.balance(expansions=[plugin], deals=24, bot="random", seed=1)
    assert found.flagged[0].id == "MY-1"
    assert found.ratings[0].gain.low > 0
    # The pairing is exact: whatever its id, a copy wins the very same deals as its original.
    gains = [rating.gain for rating in found.ratings[1:]]
    assert sorted(gains) == sorted(gain for card, gain in found.references if card.cost == 4)


@pytest.mark.slow
def test_the_default_bot_flags_the_planted_card(card_list):
    planted = card_list("MY-1,Titan,cyborg,1,1,fast,no,HR HR HR,curve")
    ban = [card.id for card in bh.cards().values() if (card.cost or 0) > 4]
    settings = {"expansions": [bh.load_plugin(planted)], "options": {"ban": ban}}
    found = lab.balance(cards=["MY-1"], deals=32, seed=1, **settings)
    assert [card.id for card in found.flagged] == ["MY-1"]


def test_a_trial_differs_from_the_plain_deal_by_one_card_in_the_hand(planted, monkeypatch):
    dealt, play = [], matches.Rules.play

    def spy(rules, number, seed, teams, bots, **how):
        table = rules.new_game(seed, teams).table
        dealt.append([card.id for side in table.sides for card in side.hand + side.lineup])
        return play(rules, number, seed, teams, bots, **how)

    monkeypatch.setattr(matches.Rules, "play", spy)
    lab.balance(expansions=[bh.load_plugin(planted)], deals=1, bot="random", cache=False)
    plain, trial, *_ = dealt
    assert trial == ["MY-1", *plain[1:]]


@pytest.mark.parametrize(
    ("expansions", "judged"),
    [([], 60), (["coaches"], 60), (["naturals"], 10), (["naturals", "my.csv"], 1)],
)
def test_the_newest_cards_are_judged_against_published_ones(planted, expansions, judged):
    plugins = [bh.load_plugin(name) if "." in name else name for name in expansions]
    chosen = choose_cards(bh.ruleset(plugins), None).judged
    assert len(chosen) == judged
    for card, peers in chosen.items():
        assert len(peers) >= 6
        assert not {card.id, "MY-1"} & {peer.id for peer in peers}


def test_peers_have_the_same_cost_where_there_are_enough():
    [peers] = choose_cards(bh.ruleset(), ["fa-067"]).judged.values()
    assert {peer.cost for peer in peers} == {bh.cards()["FA-067"].cost}


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper"])
def test_other_modes(planted, mode):
    plugins = [bh.load_plugin(planted), "coaches", "ballparks"]
    found = lab.balance(mode, expansions=plugins, deals=1, bot="random", seed=1)
    assert (found.deals, found.failed) == (1, 0)


@pytest.mark.slow
def test_a_failing_match_costs_its_deal_and_is_reported(cli, planted, crashing):
    run = cli(f"{QUICK} --with crash.py --cards MY-1 --deals 24 --option ban=glove --json")
    assert run.status == 1
    assert 0 < run.json["deals"] < 24
    with pytest.raises(bh.PluginError, match="no extra innings"):
        bh.replay(run.json["failures"][0]["record"], map(bh.load_plugin, [planted, crashing]))
    assert "no extra innings" in Path("balance-report.html").read_text(encoding="utf-8")


def test_ctrl_c_before_any_deal_claims_nothing():
    def interrupt(done, total):
        raise KeyboardInterrupt

    found = lab.balance(cards=["FA-067"], progress=interrupt)
    assert (found.interrupted, found.deals, found.flagged) == (True, 0, ())
    assert "nothing is known" in lab.html_report(found)


def test_it_prints_tables_and_overwrites_no_report(cli, planted):
    out = cli(QUICK).out
    assert all(word in out for word in ("Slugger (MY-1)", "Boston", "Home", "Visitor"))
    Path("balance-report.csv").write_text("mine")
    assert "Wrote balance-report-2.html" in cli(QUICK).out
    assert Path("balance-report.csv").read_text() == "mine"


def test_the_csv_has_the_figures_and_no_formula(cli, card_list):
    card_list(f'MY-1,"{AWKWARD}",robot,5,1,slow,no,1B,')
    found = cli(f"{QUICK} --csv out.csv --json").json
    text = Path("out.csv").read_text(encoding="utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert rows[0]["name"] == f"'{AWKWARD}"
    assert float(rows[0]["edge"]) == round(found["ratings"][0]["edge"]["value"], 4)
    assert float(rows[0]["fair_cost_high"]) == round(found["ratings"][0]["fair_cost"]["high"], 4)
    assert [row["kind"] for row in rows[-6:]] == ["team"] * 4 + ["side"] * 2
    assert not list(Path().glob("*.html"))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_page_has_plots_fetches_nothing_and_keeps_names_as_text(cli, card_list):
    card_list(f'MY-1,"{AWKWARD}",robot,5,1,slow,no,1B,')
    cli(f"{QUICK} --html out.html")
    page = Page(Path("out.html").read_text(encoding="utf-8"))
    assert (page.tags.count("svg"), page.tags.count("table")) == (4, 4)
    assert "script" not in page.tags
    assert not page.attributes & {"src", "href"}
    assert f"{AWKWARD} (MY-1)" in page.texts


@pytest.mark.slow
def test_by_default_few_cards_play_many_deals_and_the_published_ones_fewer(planted):
    seen = []
    found = lab.balance(
        expansions=[bh.load_plugin(planted)], bot="random", progress=lambda *both: seen.append(both)
    )
    [rating] = found.ratings
    assert (rating.verdict, rating.price) == ("too strong", "underpriced")
    assert (set(found.reference_deals), rating.deals) == ({48}, 384)
    assert seen == sorted(set(seen)) and seen[-1] == (384, 384)
