"""What a seat has seen move, it still knows (1.6)."""

import pytest

import bh2045_core as bh


def ids(cards):
    return [card and card.id for card in cards]


def test_a_kept_on_deck_card_is_known_to_its_owner_alone(position):
    body = (
        'turn = "home 6"\nvisitor = { runs = 1, on_deck = "ST-001" }\nhome = { hand = ["robot-1"] }'
    )
    game = position(body, "play robot-1", "pass", "keep")
    assert [ids(game.view(seat).sides[0].lineup)[0] for seat in (0, 1, None)] == [
        "ST-001",
        None,
        None,
    ]


@pytest.fixture
def after_a_purchase(stacked, play_on):
    """Solo's player has bought a card, and is about to choose one for On Deck."""
    game = stacked("solo", "FA-070 FA-069 FA-073 FA-081 FA-086", "", opening_buys=1)
    game.play(bought := game.legal_moves()[0])
    play_on(game, lambda game: game.table.stage)
    return game, bought.args[0]


def test_a_bought_card_is_known_to_be_in_the_hand_or_on_deck(after_a_purchase):
    game, bought = after_a_purchase
    assert ids(game.view(None).sides[0].hand) == [bought]
    game.play(game.legal_moves()[1])
    side = game.view(None).sides[0]
    assert (side.hand, ids(side.hand_or_on_deck)) == ((), [bought])


class Scouting:
    """Shows the top Free Agents, and then shuffles them in."""

    def bh_before_buying(self, table):
        for _ in range(10):
            bh.effects.check(table, bh.CardType.ROBOT)
        bh.effects.reserve_free_agents(table, 10)


SCOUTING = Scouting()


def test_a_card_seen_in_the_deck_is_never_imagined_on_the_automatic_team(play_on):
    game = bh.new_game("solo", expansions=[SCOUTING], seed=1, options={"opening_buys": 1})
    play_on(game, lambda game: game.table.stage)
    seen = {e.card for e in game.events(None) if e.kind in ("checked", "free-agent-shown")}
    assert (len(seen), game.view(None).reserved) == (20, ())
    for seed in range(3):
        assert seen.isdisjoint(game.sample(0, seed).table.sides[1].lineup)
