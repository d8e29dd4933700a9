import bh2045_core as bh


def test_it_can_be_chosen_by_name(house_rules):
    game = bh.new_game(expansions=[house_rules["fifth_team"]], seed=1, teams=["Montreal", None])
    assert game.team(0) == bh.Team("Montreal", [f"MO-{number:02}" for number in range(1, 16)])


def test_it_joins_the_lot_but_not_the_free_agent_deck(house_rules):
    plugins = [house_rules["fifth_team"]]
    games = [bh.new_game(expansions=plugins, seed=seed) for seed in range(30)]
    assert {game.team(0).name for game in games} == {"Montreal", *bh.ruleset().teams}
    assert games[0].view(None).deck_size == bh.new_game(seed=0).view(None).deck_size
