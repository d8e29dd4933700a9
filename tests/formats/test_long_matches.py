"""Whatever `dumps` writes, `loads` opens."""

import random
from types import SimpleNamespace

import pytest

import bh2045_core as bh


def test_a_match_of_long_extra_innings_opens(tmp_path):
    card = "natural,,0,fast,HR,teamwork-each HR; teamwork-each HR"
    rows = [f"{team}-{n},P{n},Team {team},{card}" for team in "AB" for n in range(15)]
    header = "id,name,team,type,cost,revenue,speed,hits,action"
    (tmp_path / "twins.csv").write_text("\n".join([header, *rows]))
    plugin, dice = bh.load_plugin(tmp_path / "twins.csv"), random.Random(1)
    game = bh.new_game("beginner", expansions=[plugin], teams=["Team A", "Team B"], seed=1)
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    assert len(save := bh.dumps(game)) > 3_000_000
    assert bh.loads(save, [plugin]).results == game.results


@pytest.mark.parametrize("limit", ["MOVE_LIMIT", "EVENT_LIMIT"])
def test_past_a_limit_the_move_is_refused_and_not_the_match(monkeypatch, limit):
    monkeypatch.setattr(f"bh2045_core.match.answers.{limit}", 20)
    game = bh.new_game(seed=1)
    with pytest.raises(bh.IllegalMove, match="reached its limit"):
        while not game.is_over:
            game.play(game.legal_moves()[0])
    loaded = bh.loads(bh.dumps(game))
    with pytest.raises(bh.IllegalMove, match="reached its limit"):
        loaded.play(loaded.legal_moves()[0])
    loaded.undo()
    loaded.play(loaded.legal_moves()[0])
    loaded.resign(0)
    assert bh.replay(loaded.record()).winner == 1


@pytest.mark.parametrize("start", [lambda game: game, lambda game: game.sample(0, 1)])
def test_a_match_that_a_plugin_has_spoilt_opens(start):
    careless = SimpleNamespace(
        name="careless", bh_before_buying=lambda table: table.market.deck.pop()
    )
    game = start(bh.new_game(expansions=[careless], seed=1))
    game.play("buy-first")
    for each in (game, game.sample(0, 1), game.copy(quiet=True)):
        assert bh.loads(bh.dumps(each), [careless]).view(0).sides == each.view(0).sides


def test_more_plugins_than_a_save_may_name_are_refused_at_set_up():
    plugins = [SimpleNamespace(name=f"p{n}", bh_cards=list) for n in range(201)]
    with pytest.raises(bh.SetupError, match="limit of 200"):
        bh.new_game(expansions=plugins)
