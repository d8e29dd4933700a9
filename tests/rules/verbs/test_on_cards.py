"""The public verbs for cards, Checks and calling a game, as a house rule would use them."""

import pytest

import bh2045_core as bh
from bh2045_core import effects

LINEUP = 'lineup = ["ST-001", "ST-002"], dugout = ["ST-003"]'


def ids(cards):
    return [card and card.id for card in cards]


def card(play, card_id):
    return play.table.ruleset.cards[card_id]


def test_a_check_with_an_empty_deck_fails(trick, told):
    results = []
    game = trick(lambda play: results.append(effects.check(play.table, bh.CardType.CYBORG)))
    assert results == [False]
    assert told(game) == ["A Check for a Cyborg shows an empty deck and fails."]


def test_draw_takes_one_card_by_default_and_shows_it_to_its_owner_alone(trick):
    game = trick(effects.draw, LINEUP)
    assert "Seat 1 draws Rookie (ST-001)." in map(str, game.events(1))
    assert "Seat 1 draws 1 card." in map(str, game.events(0))


def test_draw_stops_when_the_lineup_and_dugout_are_empty(trick):
    side = trick(lambda play: effects.draw(play, 20), LINEUP).table.sides[1]
    assert (len(side.hand), side.lineup, side.dugout) == (13, [], [])


def test_an_automatic_team_draws_nothing(stacked, trickster):
    trickster.effect = effects.draw
    game = stacked("solo", "", "T", expansions=[trickster], opening_buys=0)
    game.play("pass")
    events = game.play(game.legal_moves()[0])
    assert "Trick's Trick does nothing: an automatic team has no hand." in map(str, events)


@pytest.mark.parametrize(
    ("to", "name", "pile"),
    [
        ("lineup", "Lineup", lambda side: side.lineup[1::-1]),
        ("hand", "hand", lambda side: side.hand[-2:]),
        ("dugout", "Dugout", lambda side: side.dugout),
    ],
)
def test_move_cards_shows_them(trick, to, name, pile, told):
    def effect(play):
        effects.move_cards(play, [], to)
        effects.move_cards(play, [card(play, "ST-002"), card(play, "ST-003")], to)

    game = trick(effect, LINEUP)
    assert ids(pile(game.table.sides[1])) == ["ST-002", "ST-003"]
    assert ids(pile(game.view(None).sides[1])) == ["ST-002", "ST-003"]
    assert len(game.team(1).cards) == 15
    assert told(game) == [f"Seat 1 moves Rookie (ST-002) and Rookie (ST-003) to its {name}."]


def test_look_at_hand_shows_it_to_one_seat(trick):
    game = trick(effects.look_at_hand, visitor='hand = ["ST-004", "ST-002", "ST-003", "ST-001"]')
    assert ids(game.view(1).sides[0].hand) == ["ST-001", "ST-002", "ST-003", "ST-004"]
    assert game.view(None).sides[0].hand == ()
    assert "Seat 1 looks at the hand of seat 0." in map(str, game.events(None))
    [saw] = [event for event in game.events(1) if event.kind == "saw-hand"]
    assert saw.cards == game.view(1).sides[0].hand


def test_look_at_an_empty_hand(position, trickster, told):
    trickster.effect = effects.look_at_hand
    body = 'expansions = ["Trick"]\nturn = "home 6"\nhome = { hand = ["T"] }'
    assert told(position(body, "play T", plugins=[trickster])) == [
        "Trick's Trick does nothing: the opponent has no cards in hand."
    ]


def test_replace_in_row_buries_and_refills(trick, told):
    game = trick(
        lambda play: effects.replace_in_row(play.table, play.table.market.row[:1]),
        more='buy_row = ["FA-061", "FA-062"]\nfree_agents = ["FA-063", "FA-064"]',
    )
    view = game.view(None)
    assert (ids(view.buy_row), ids(view.deck_bottom)) == (["FA-062", "FA-063"], ["FA-061"])
    assert told(game) == [
        "Bucky Cano (FA-061) goes to the bottom of the deck.",
        "Ichiro Matsui (FA-063) joins the Buy Row.",
    ]


def test_a_shuffle_returns_reserved_cards_and_hides_the_bottom(trick):
    deck = [f"FA-{number:03}" for number in range(61, 71)]

    def effect(play):
        effects.check(play.table, bh.CardType.ROBOT)
        effects.reserve_free_agents(play.table, 2)
        assert ids(play.table.market.reserved) == ["FA-062", "FA-063"]
        effects.shuffle_free_agents(play.table)

    game = trick(effect, more=f"free_agents = {deck}")
    view, shuffled = game.view(None), ids(game.table.market.deck)
    assert (view.reserved, view.deck_bottom, sorted(shuffled)) == ((), (), deck)
    assert shuffled != [*deck[3:], *deck[:3]]
    [event] = [event for event in game.events(None) if event.kind == "deck-shuffled"]
    assert ids(event.returned) == ["FA-062", "FA-063"]


def test_bring_in_acts_and_threatens_by_default(trick, told):
    def effect(play):
        effects.remove_card(play)
        effects.bring_in(play, card(play, "FA-098"))

    game = trick(effect, 'minors = ["FA-098"]', 'in_play = ["cyborg-1"]')
    assert (ids(game.table.box), game.team(1).minors) == (["T"], ())
    assert told(game) == [
        "Seat 1 loses Trick (T) for good.",
        "Seat 1 brings in Bat 90 (FA-098).",
        "Bat 90 uses Quick Eye.",
        "Seat 1 singles at once: first occupied.",
        "Seat 1 threatens HR.",
    ]


def test_end_mini_game_drops_the_threats_and_judges_the_score(trick, told):
    def effect(play):
        effects.end_mini_game(play.table, "it is raining")
        effects.end_mini_game(play.table, "it is still raining")

    game = trick(effect, "runs = 1", 'threats = ["HR", "HR"]')
    assert told(game)[:3] == [
        "The game is called: it is raining.",
        "Seat 0 threatened HR and HR, and now threatens nothing.",
        "Final score: seat 0 0, seat 1 1. The game goes to seat 1.",
    ]


def test_a_tie_that_is_called_goes_to_extra_innings(trick):
    game = trick(lambda play: effects.end_mini_game(play.table, "it is raining"))
    assert (game.table.extra_inning, game.to_act) == (1, (0, 1))


def test_a_mini_game_that_is_called_in_a_save_keeps_the_save_card(position, trickster):
    trickster.effect = lambda play: effects.end_mini_game(play.table, "it is raining")
    body = """
        expansions = ["Trick"]
        turn = "home 6"
        visitor = { runs = 1, on_deck = "T" }
        home = { hand = ["FA-110"] }
    """
    game = position(body, "play FA-110", "save on-deck", plugins=[trickster])
    assert (game.results[0].runs, ids(game.table.sides[0].dugout)) == ((1, 0), ["T"])


def test_a_check_reports_its_card_and_outcome(trick, told):
    game = trick(
        lambda play: effects.check(play.table, bh.CardType.ROBOT), more='free_agents = ["FA-095"]'
    )
    assert told(game) == ["A Check for a Robot shows Z Bat (FA-095), a Robot, and succeeds."]


def test_the_box_keeps_every_card_that_is_removed(trick):
    def effect(play):
        for card_id in ("ST-003", "ST-004"):
            effects.replace_card(play, card(play, card_id), acts=False)

    assert ids(trick(effect, 'minors = ["ST-003", "ST-004"]').table.box) == ["T", "ST-003"]
