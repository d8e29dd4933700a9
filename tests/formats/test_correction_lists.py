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


CARDS = "id,name,type,cost,revenue,speed,ability\nMY-1,Ace,robot,3,1,fast,glove\n"
STORES = [(bh.dumps, bh.loads), (bh.Game.record, bh.replay)]


@pytest.mark.parametrize(("store", "reopen"), STORES)
def test_a_row_that_is_new_is_left_out_of_a_stored_match(load, store, reopen):
    game = bh.new_game(expansions=[load(CARDS)], seed=1)
    game.play("buy-first")
    with pytest.warns(bh.FormatWarning, match="MY-2 is new, and is left out"):
        again = reopen(store(game), [load(f"{CARDS}MY-2,Bo,robot,3,1,fast,")])
    for each in (game, again):
        each.undo()
    assert again.view(bh.REFEREE) == game.view(bh.REFEREE)


@pytest.mark.parametrize(("store", "reopen"), STORES)
def test_an_earlier_releases_match_opens_with_a_list_that_is_now_read_otherwise(
    load, store, reopen
):
    as_it_was_read = load(CARDS.replace("glove", ""))
    stored = store(bh.new_game(expansions=[as_it_was_read], seed=1))
    old = stored.replace('"version":3', '"version":2').replace("record 3", "record 2")
    with pytest.warns(bh.FormatWarning, match="read otherwise.*MY-1 has other values"):
        assert reopen(old, [load(CARDS)]).table.ruleset.cards["MY-1"].actions
    with pytest.raises(bh.PluginError, match="MY-1 is gone"):
        reopen(old, [load(CARDS.replace("MY-1", "MY-2"))])
