import bh2045_core as bh
from bh2045_core import events


def test_a_buyer_starts_with_all_that_it_has_earned_and_not_spent(house_rules, play_out):
    game = play_out(bh.new_game("tournament", expansions=[house_rules["savings"]], seed=1))
    unspent, due, paid = dict.fromkeys(range(4), 0), [], []
    for event in game.events(None):
        if isinstance(event, events.RevenueCounted):
            due += [(event.seat, unspent[event.seat])] if unspent[event.seat] else []
            unspent[event.seat] += event.revenue
        elif isinstance(event, events.Bought):
            unspent[event.seat] -= event.cost
        elif isinstance(event, events.RevenueGained):
            paid.append((event.seat, event.amount))
    assert len(paid) > 10
    assert sorted(paid) == sorted(due)


def test_everybody_sees_the_savings(house_rules):
    game = bh.new_game("standard", expansions=[house_rules["savings"]], seed=1)
    game.play("buy-first")
    [buyer] = game.to_act
    revenue = game.view(buyer).sides[buyer].revenue
    game.play("pass")
    assert [(note.seat, note.text) for note in game.view(None).notes] == [
        (buyer, f"Saved revenue: {revenue}")
    ]
