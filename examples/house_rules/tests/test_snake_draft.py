import bh2045_core as bh


def test_the_order_snakes_and_each_pick_replaces_a_card(house_rules):
    game = bh.new_game("exhibition", expansions=[house_rules["snake_draft"]], seed=1)
    picks = []
    while (move := game.legal_moves()[0]).verb in ("draft", "demote"):
        picks += game.to_act * (move.verb == "draft")
        game.play(move)
    first, second = picks[:2]
    assert picks == [first, second, second, first, first, second]
    assert [len(side.minors) for side in game.view(None).sides] == [3, 3]
