"""The rules that one mini-game cannot show."""

import pytest

import bh2045_core as bh


@pytest.mark.parametrize("mode", ["expert", "tournament", "solo"])
def test_no_card_is_played_in_two_games_running(house_rules, play_out, mode):
    options = {"team_size": 21, "ties": True}
    game = play_out(bh.new_game(mode, expansions=[house_rules["tired"]], seed=1, options=options))
    last = {}
    for number, result in enumerate(game.results, 1):
        for seat in result.seats:
            played = {
                e.card for e in game.table.past(bh.events.CardPlayed, number) if e.seat == seat
            }
            assert played
            assert played.isdisjoint(last.get(seat, ()))
            last[seat] = played


def test_a_trade_changes_both_teams(house_rules):
    game = bh.new_game(expansions=[house_rules["trade"]], seed=1)
    while game.pending().kind != "trade":
        game.play(game.legal_moves()[-1])
    seat, offer = game.to_act[0], game.legal_moves()[1]
    before = set(game.team(seat).cards)
    game.play(offer)
    game.play(game.legal_moves()[1])
    assert set(game.team(seat).cards) ^ before == set(offer.args[::2])
    assert offer.args[0] in game.team(1 - seat).cards


def test_partners_win_and_resign_together(house_rules, play_out):
    game = bh.new_game("partners", expansions=[house_rules["partners"]], seed=2)
    resigned = game.copy()
    resigned.resign(2)
    assert resigned.ranking == ((1, 3), (0, 2))
    evens = sum(result.winner % 2 == 0 for result in play_out(game).results)
    assert game.ranking[0] == ((0, 2) if evens > 4 else (1, 3) if evens < 4 else (0, 1, 2, 3))
    assert game.winner is None
