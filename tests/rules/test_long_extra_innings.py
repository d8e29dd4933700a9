"""Extra Innings that outlast a team's cards (4.4, 4.5)."""


def at_inning(number):
    return lambda game: game.table.extra_inning == number


def test_cards_played_in_extra_innings_come_back_only_when_nothing_else_is_left(position, play_on):
    game = position('turn = "extra"')
    side = game.table.sides[0]
    first_six = side.in_play[:]
    play_on(game, at_inning(9))
    assert (len(side.in_play), len(side.hand), side.lineup) == (14, 1, [])
    played = {*side.in_play[6:], *side.hand}
    events = [*game.play(game.legal_moves()[0]), *game.play(game.legal_moves()[0])]
    assert (side.in_play, len(side.hand), len(side.lineup)) == (first_six, 3, 6)
    moved = next(event for event in events if event.kind == "cards-moved")
    assert (moved.seat, set(moved.cards), moved.pile) == (0, played, "Lineup")


def test_a_short_draw_is_made_up_from_the_cards_taken_back(position, play_on):
    game = position('turn = "extra"\nvisitor = { on_deck = "ST-001" }')
    side = game.table.sides[0]
    play_on(game, at_inning(6))
    last_two = side.lineup[:]
    play_on(game, at_inning(7))
    assert (side.hand[:2], len(side.hand), len(side.lineup)) == (last_two, 3, 5)


def test_the_dugout_is_shuffled_before_any_card_is_taken_back(position, play_on):
    game = position('turn = "extra"\nvisitor = { dugout = ["natural-1", "natural-2"] }')
    play_on(game, at_inning(7))
    side = game.table.sides[0]
    assert (len(side.in_play), len(side.hand), side.dugout) == (12, 3, [])


def test_after_100_innings_home_wins_and_each_card_has_earned_once(position, play_on):
    lineup = '["ST-002", "ST-017", "ST-032", "ST-047", "ST-012", "ST-027"]'
    game = position(f'turn = "extra"\nvisitor = {{ lineup = {lineup}, in_play = ["ST-005"] }}')
    play_on(game, lambda game: game.results)
    events = game.events(None)
    assert [e.number for e in events if e.kind == "extra-inning-started"] == [*range(1, 101)]
    assert (game.results[0].runs, game.results[0].winner) == ((0, 0), 1)
    assert [str(event) for event in events if event.kind == "mini-game-called"] == [
        "The game is called: 100 extra innings have decided nothing, so Home wins."
    ]
    assert [side.revenue for side in game.table.sides] == [13, 0]


def test_cards_taken_back_earn_nothing_in_the_next_mini_game(stacked, play_on):
    game = stacked("solo", "- - - - - - ST-002", "", opening_buys=0)
    play_on(game, at_inning(10))
    game.table.sides[1].runs = 1
    play_on(game, lambda game: game.results and game.table.sides[0].hand)
    game.table.sides[1].runs = 1
    side = game.table.sides[0]
    side.hand[:], side.lineup[:], side.dugout[:] = split(side.cards)
    play_on(game, lambda game: len(game.results) == 2)
    assert [e.revenue for e in game.events(None) if e.kind == "revenue-counted"] == [2, 0]


def split(cards):
    """Deal six cards that earn nothing into the hand, and the rest into the Lineup."""
    cards = sorted(cards, key=lambda card: card.revenue)
    return cards[:6], cards[6:], []


def test_the_next_mini_game_does_not_start_in_extra_innings(stacked, play_on):
    game = stacked("solo", "- - - - - - FA-107", "", opening_buys=0)
    play_on(game, lambda game: game.results and game.table.sides[0].hand)
    assert (game.results[0].runs, game.view(None).extra_inning) == ((1, 0), 0)
