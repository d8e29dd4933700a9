import pytest

import bh2045_core as bh

LIST = "corrects,cost,hits,action\nFA-110,9,,\nfa-067,,1B 1B,none\nRC-137,1,,\n"


@pytest.fixture
def load(tmp_path):
    def load(text, name="errata.csv"):
        (tmp_path / name).write_text(text)
        return bh.load_plugin(tmp_path / name)

    return load


def test_a_blank_cell_keeps_the_printed_value_and_none_empties_it(load):
    printed, cards = bh.cards(), bh.cards([load(LIST)])
    assert cards.keys() == printed.keys()
    assert (cards["FA-110"].cost, cards["FA-110"].hits) == (9, printed["FA-110"].hits)
    assert (cards["FA-067"].hits, cards["FA-067"].text) == (("1B", "1B"), "")


def test_an_expansions_card_is_corrected_when_it_is_in_the_game(load):
    assert bh.cards([load(LIST), "rally_cap"])["RC-137"].cost == 1


def test_an_id_that_no_set_has_is_refused(load):
    with pytest.raises(bh.Error, match=r"errata\.csv, row 5.*FA-999"):
        bh.ruleset([load(f"{LIST}FA-999,1,,")])


def test_two_lists_may_agree_but_not_differ(load):
    agreeing = load("corrects,cost,revenue\nFA-110,9,2", "b.csv")
    assert bh.cards([load(LIST), agreeing])["FA-110"].revenue == 2
    with pytest.raises(bh.PluginError, match="FA-110"):
        bh.ruleset([load(LIST), load("corrects,cost\nFA-110,8", "c.csv")])


@pytest.mark.parametrize(("store", "reopen"), [(bh.dumps, bh.loads), (bh.Game.record, bh.replay)])
@pytest.mark.parametrize(
    ("text", "card"),
    [(LIST, "FA-110"), ("id,name,type,cost,revenue,speed\nMY-1,Ace,robot,9,1,fast", "MY-1")],
)
def test_a_list_that_has_changed_is_named_with_its_card(load, store, reopen, text, card):
    stored = store(bh.new_game(expansions=[load(text)], seed=1))
    assert reopen(stored, [load(text.replace("\n", "\n\n"))]).to_act
    with pytest.raises(bh.PluginError, match=f"'errata' has changed.*: {card} has other values"):
        reopen(stored, [load(text.replace(",9,", ",8,"))])
