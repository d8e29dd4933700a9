import bh2045_core as bh


def test_among_three_sides_the_lead_is_over_the_second_best(house_rules, play_out):
    plugins, options = [house_rules["mercy_rule"]], {"mercy_rule.lead": 2}
    game = play_out(bh.new_game("hot-pepper", expansions=plugins, seed=1, options=options))
    endings, called = set(), False
    for event in game.events(None):
        if isinstance(event, bh.events.MiniGameCalled):
            called = True
        elif isinstance(event, bh.events.MiniGameEnded):
            best, second, *_ = sorted(event.result.runs, reverse=True)
            assert called == (best - second >= 2)
            endings.add((len(event.result.seats), called))
            called = False
    assert {(3, True), (3, False)} <= endings
