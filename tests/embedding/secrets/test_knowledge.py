"""Rule 1.6 case by case: what a view shows, and that samples keep to just that."""

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios


def samples(game, seat, count=40):
    return [game.sample(seat, seed) for seed in range(count)]


def sides(game, observer, seat, count=40):
    """One side as it really is in each of an observer's samples."""
    return [each.table.sides[seat] for each in samples(game, observer, count)]


def start(text):
    return parse_scenarios(f'[[scenario]]\nname = "x"\n{text}')[0].start()


def last_event(game, kind):
    return [event for event in game.events(bh.REFEREE) if event.kind == kind][-1]


def just_after(kind):
    return lambda game: any(event.kind == kind for event in game.events(bh.REFEREE))


def test_a_seat_sees_its_own_hand_and_on_deck_card_and_only_the_size_of_others(card_ids):
    game = bh.new_game("exhibition", seed=1)
    for _ in range(2):
        game.play(game.legal_moves()[0])
    own, other = game.view(0).sides
    real = game.table.sides[0]
    assert (own.hand, own.on_deck, own.lineup) == (tuple(real.hand), real.on_deck, (None,) * 8)
    assert (other.hand, other.hand_size, other.on_deck, other.has_on_deck) == ((), 6, None, True)
    row = card_ids(game.view(0).buy_row)
    assert card_ids([game.view(0), game.events(0)]) == row | card_ids([own.hand, own.on_deck])
    assert card_ids([game.view(None), game.events(None)]) == row


def test_the_referee_sees_every_card(card_ids):
    game = bh.new_game("tournament", expansions="all", seed=1)
    assert card_ids(game.view(bh.REFEREE)) >= game.table.ruleset.cards.keys()


@pytest.mark.parametrize("seat", ["referee", "REFEREE", -1, 2, True, 0.0, "0"])
def test_no_request_can_pass_for_the_referee_or_another_seat(seat):
    game = bh.new_game(seed=1)
    for ask in (game.view, game.events, lambda seat: game.sample(seat, 0)):
        with pytest.raises(bh.SetupError, match="there is no seat"):
            ask(seat)


def test_a_bought_card_is_followed_from_the_lineup_to_the_hand_or_on_deck(reach):
    def about_to_play(game):
        return game.view(0).stage == "series"

    game = reach("buy", "solo", options={"opening_buys": 1})
    game.play(game.legal_moves()[0])
    card = last_event(game, "bought").card
    assert game.view(None).sides[0].lineup[0] == card
    assert {side.lineup[0] for side in sides(game, None, 0)} == {card}

    while not about_to_play(game):
        game.play(game.legal_moves()[-1])
    assert game.view(None).sides[0].hand == (card,)
    assert all(card in side.hand for side in sides(game, None, 0))

    for move in (f"on-deck {card.id}", game.legal_moves()[1]):
        branch = game.copy()
        branch.play(move)
        seen = branch.view(None).sides[0]
        assert (seen.hand, seen.on_deck, seen.hand_or_on_deck) == ((), None, (card,))
        dealt = sides(branch, None, 0)
        assert all(card in (*side.hand, side.on_deck) for side in dealt)
        assert {side.on_deck == card for side in dealt} == {True, False}

    game.play("pass")
    assert game.view(None).sides[0].hand == (card,)


def test_a_kept_card_is_known_to_its_owner_alone(reach):
    def keeping_an_unknown_card(game):
        keeping = bh.Move("keep") in game.legal_moves()
        return keeping and game.view(None).sides[game.to_act[0]].on_deck is None

    game = reach(keeping_an_unknown_card, "exhibition", options={"final_buy": True})
    [seat] = game.to_act
    card = game.table.sides[seat].on_deck
    game.play("keep")
    assert game.view(seat).sides[seat].lineup[0] == card
    assert game.view(1 - seat).sides[seat].lineup[0] is None
    assert {side.lineup[0] for side in sides(game, seat, seat)} == {card}
    assert len({side.lineup[0] for side in sides(game, 1 - seat, seat)}) > 1


def test_a_check_card_is_known_at_the_bottom_of_the_deck(reach):
    game = reach(just_after("checked"), "exhibition", ["ballparks"])
    card = last_event(game, "checked").card
    assert game.view(None).deck_bottom[-1] == card
    decks = [each.table.market.deck for each in samples(game, 0)]
    assert {deck[-1] for deck in decks} == {card}
    assert len({deck[0] for deck in decks}) > 15


def test_shuffling_the_deck_loses_the_check_cards(reach):
    def shuffled_since_a_check(game):
        kinds = [e.kind for e in game.events(None) if e.kind in ("checked", "deck-shuffled")]
        return kinds[-2:] == ["checked", "deck-shuffled"]

    game = reach(shuffled_since_a_check, "solo", ["ballparks", "coaches"])
    assert game.view(0).deck_bottom == ()
    in_deck = set(last_event(game, "deck-shuffled").returned)
    decks = [each.table.market.deck for each in samples(game, 0)]
    assert len({deck[-1] for deck in decks}) > 10
    # They were seen going in, so they cannot be on the unseen automatic team.
    assert all(in_deck & set(game.table.market.deck) <= set(deck) for deck in decks)


def test_samples_allow_for_elimination_but_views_show_only_what_was_seen():
    game = bh.new_game("standard", seed=2)
    while game.view(0).stage is None:
        game.play("pass" if bh.PASS in game.legal_moves() else game.legal_moves()[0])
    # Three rounds of six took 15 cards and 3 of a new Lineup of 12; the hand is 6 more of those.
    real, seen = game.table.sides[1], game.view(0).sides[1]
    assert (seen.hand, seen.lineup, len(seen.dugout)) == ((), (None,) * 3, 6)
    dealt = sides(game, 0, 1)
    assert all({*side.hand, *side.lineup} == {*real.hand, *real.lineup} for side in dealt)
    while len(game.results) < 1 or game.view(0).sides[1].hand_size < 6:
        old_lineup = set(game.table.sides[1].lineup)
        game.play("pass" if bh.PASS in game.legal_moves() else game.legal_moves()[0])
    assert old_lineup
    assert game.view(0).sides[1].hand == ()
    assert all(old_lineup <= set(side.hand) for side in sides(game, 0, 1))


def test_steal_signs_shows_the_hand_to_one_seat_for_good():
    [coach] = [
        card.id
        for card in bh.ruleset(["coaches"]).special_cards.values()
        if card.action.keyword == "steal-signs"
    ]
    game = start(
        f'expansions = ["coaches"]\nvisitor = {{ coach = "{coach}" }}\n'
        'home = { on_deck = "FA-061", hand = ["FA-062"] }'
    )
    assert len({frozenset(side.hand) for side in sides(game, 0, 1)}) > 1
    public = game.play("use-coach")
    assert [event.kind for event in public][-1] == "looked-at-hand"
    for _ in range(3):
        hand = set(game.table.sides[1].hand)
        for each in (game, bh.loads(bh.dumps(game))):
            assert set(each.view(0).sides[1].hand) == hand
            assert each.view(0).sides[1].on_deck is None
            assert each.view(None).sides[1].hand == ()
        dealt = sides(game, 0, 1)
        assert all(set(side.hand) == hand for side in dealt)
        assert len({side.on_deck for side in dealt}) > 1
        game.play(game.legal_moves()[0])


def test_solos_automatic_team_is_unseen_until_it_plays(reach, card_ids):
    game = bh.new_game("solo", seed=1)
    assert not card_ids(game.table.sides[1].lineup) & card_ids([game.view(0), game.events(0)])
    imagined = {card for side in sides(game, 0, 1) for card in side.lineup}
    assert imagined == {*game.table.market.deck, *game.table.sides[1].lineup}

    def reshuffled(game):
        return any(e.kind == "lineup-shuffled" and e.seat == 1 for e in game.events(0))

    game = reach(reshuffled, "solo")
    dealt = sides(game, 0, 1)
    assert all(set(side.lineup) == set(game.table.sides[1].lineup) for side in dealt)
    assert len({tuple(side.lineup) for side in dealt}) > 1


def offered(game, seat):
    return {move.args[0] for move in game.legal_moves(seat)}


@pytest.mark.parametrize("expansion", ["ballparks", "coaches"])
def test_the_cards_dealt_to_another_seat_are_secret(expansion, card_ids):
    game = bh.new_game("exhibition", expansions=[expansion], seed=1)
    special = game.table.ruleset.special_cards.keys()
    assert card_ids([game.view(0), game.events(0)]) & special == offered(game, 0)
    assert not card_ids([game.view(None), game.events(None)]) & special
    imagined = {card for each in samples(game, 0) for card in offered(each, 1)}
    assert imagined == special - offered(game, 0)


def test_a_passed_pack_is_remembered_but_not_the_pick_from_it():
    game = bh.new_game("exhibition", expansions=["coaches"], seed=1)
    first_pack, pick = offered(game, 0), game.legal_moves(0)[0]
    game.play(pick, 0)
    game.play(game.legal_moves(1)[0], 1)
    assert all(offered(each, 1) == first_pack - set(pick.args) for each in samples(game, 0))
    game.play(game.legal_moves(1)[0], 1)
    comes_back = set()
    for each in samples(game, 0):
        each.play(each.legal_moves(0)[0], 0)
        comes_back.add(frozenset(offered(each, 0)))
    assert len(comes_back) == 3
    assert all(pack < first_pack for pack in comes_back)


def test_a_commitment_is_shown_to_its_maker_alone_and_imagined_by_the_other():
    game = start('turn = "extra"')
    move = game.legal_moves(1)[0]
    assert game.play(move, 1) == ()
    assert [game.view(seat).sealed_move for seat in (0, 1, None)] == [None, move, None]
    assert {each.view(1).sealed_move for each in samples(game, 1)} == {move}
    assert len({each.view(1).sealed_move for each in samples(game, 0)}) > 3


class Hunch(bh.Memory):
    number: int


class Hunches:
    def bh_anchor(self, table, name):
        table.remember(Hunch(41), 0)
        table.remember(Hunch(42))


def test_plugin_state_is_hidden_unless_declared_public():
    game = bh.new_game(expansions=[Hunches()], seed=1)
    notes = {who: [note.value.number for note in game.view(who).notes] for who in (0, 1, None)}
    assert notes == {0: [41], 1: [], None: []}
    assert len(game.view(bh.REFEREE).notes) == 2
    table = game.sample(1, 0).table
    assert (table.recall(Hunch, 0), table.recall(Hunch)) == (None, None)


def test_views_and_samples_agree_with_a_players_own_notes(landmarks, notebook):
    for number, game in enumerate(landmarks):
        observer = (0, None)[number % 2]
        notes, view = notebook(game, observer), game.view(observer)
        watched = notes.located | notes.bought
        sample = game.sample(observer, number).table
        for real, seen, dealt in zip(game.table.sides, view.sides, sample.sides, strict=True):
            assert seen.lineup == tuple(
                card if card.id in watched else None for card in real.lineup
            )
            assert set(seen.hand) <= set(real.hand)
            assert seen.on_deck in (None, real.on_deck)
            assert set(seen.hand_or_on_deck) <= {*real.hand, real.on_deck}
            groups = [[notes.group(c.id, real.seat) for c in side.lineup] for side in (real, dealt)]
            assert groups[0] == groups[1]
        known = [card for card in game.table.market.deck if card.id not in notes.unknown_deck()]
        assert list(view.deck_bottom) == known
