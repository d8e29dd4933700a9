"""`game.outcomes` lists what a move can lead to, by what its seat knows."""

from collections import Counter
from fractions import Fraction
from math import comb, sqrt

import pytest

import bh2045_core as bh
from bh2045_core import effects, events

DECK = '["FA-061", "FA-062", "FA-081", "FA-101", "FA-102", "FA-103"]'
HOLDS_IT = 'visitor.hand = ["T-1"]\n'


def seen_after(game, move, seat):
    count = len(game.events(seat))
    game.play(move, seat)
    return game.events(seat, count)


def way_of(outcomes, told):
    [way] = [each for each in outcomes if told[: len(each.events)] == each.events]
    return way


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper"])
def test_what_happens_is_listed_and_only_knowledge_counts(play_on, mode):
    def listed(game, move):
        try:
            return game.outcomes(move)
        except bh.Error as error:
            return str(error)

    def check(game):
        seat, move = game.to_act[0], game.legal_moves()[-1]
        if len(game.moves) % 7 == 0:
            before, outcomes = bh.dumps(game), listed(game, move)
            assert outcomes == listed(game.sample(seat, 1), move)
            assert bh.dumps(game) == before
            if not isinstance(outcomes, str):
                assert sum(each.chance for each in outcomes) == 1
                sizes.append(len(outcomes))
                way_of(outcomes, seen_after(game.copy(), move, seat))
        return len(game.results) > 1

    sizes = []
    play_on(bh.new_game(mode, expansions=["errors", "ballparks"], seed=4), until=check)
    assert min(sizes) == 1 < max(sizes)


def test_the_odds_are_the_frequencies_of_seeded_games():
    """The card of a blind Save, over many deals."""
    move, counts, odds = bh.Move("save", ("lineup",)), Counter(), Counter()
    for seed in range(1500):
        game = bh.new_game(
            "exhibition", seed=seed, teams=["Boston", "Boston"], options={"turns": 1}
        )
        while move not in game.legal_moves():
            game.play(game.legal_moves()[-1 if game.pending().kind == "on-deck" else 0])
        outcomes = game.outcomes(move, brief=True) if seed < 100 else ()
        for each in outcomes:
            odds[each.events[0].card] += each.chance / 100
        counts[seen_after(game, move, 0)[0].card] += 1
    assert len(odds) == 15
    for card, chance in odds.items():
        assert abs(counts[card] / 1500 - chance) < 4 * sqrt(chance / 1500)


def test_two_checks_have_the_odds_of_the_deck(position, card_that):
    def twice(play):
        effects.add_runs(play, sum(effects.check(play.table, "robot") for _ in range(2)))

    game = position(f"free_agents = {DECK}\n{HOLDS_IT}", card_that(twice))
    robots = sum(card.type == "robot" for card in game.table.market.deck)
    seeded = Counter(seen_after(game.sample(0, n), "play T-1", 0) for n in range(900))
    outcomes = game.outcomes("play t-1")
    assert {each.events: each.chance for each in outcomes} == dict.fromkeys(seeded, Fraction(1, 30))
    assert all(12 < count < 55 for count in seeded.values())
    for ways in (outcomes, game.outcomes("play T-1", brief=True)):
        both = sum(each.chance for each in ways if each.sample().table.sides[0].runs == 2)
        assert both == Fraction(comb(robots, 2), comb(6, 2)) > 0


def test_ways_that_look_the_same_are_one(position, card_that):
    def dice(play):
        effects.add_runs(play, sum(play.table.chance.choice(range(1, 7), "die") for _ in "12"))
        effects.draw(bh.Play(play.table, 1), 6)

    outcomes = position(HOLDS_IT, card_that(dice)).outcomes("play T-1")
    assert len(outcomes) == 11
    assert (outcomes[0].chance, outcomes[0].events[2]) == (Fraction(1, 6), events.RunsAwarded(0, 7))
    assert bh.unstructure(outcomes[0])["chance"] == "1/6"


def test_a_hand_is_any_that_the_seat_could_meet(position, card_that):
    game = position('turn = "visitor 5"\n' + HOLDS_IT, card_that(effects.look_at_hand))
    assert {each.chance for each in game.outcomes("play T-1")} == {Fraction(1, comb(11, 2))}


def test_a_random_card_of_a_hand_is_any_unseen_one(position, card_that):
    def discard(play):
        effects.discard(bh.Play(play.table, 1), play.table.chance.choice(play.opponent.hand, "it"))

    game = position('turn = "visitor 5"\n' + HOLDS_IT, card_that(discard))
    assert [each.chance for each in game.outcomes("play T-1")] == [Fraction(1, 11)] * 11


def test_it_stops_at_the_automatic_teams_turn_and_at_the_end_of_a_game(play_on):
    game = bh.new_game("solo", seed=1, options={"opening_buys": 0})
    game.play("pass")
    [way] = game.outcomes(game.legal_moves()[0])
    assert [event.seat for event in way.events if event.kind == "card-played"] == [0]
    play_on(game, until=lambda game: game.pending().kind == "save")
    [way] = game.outcomes("pass")
    assert way.events[-1].kind == "mini-game-ended"


def test_too_many_ways_are_refused_after_few_tries(position, card_that):
    tries = []

    def roll(play):
        tries.append(1)
        effects.add_runs(play, sum(play.table.chance.choice(range(40), "die") for _ in "123"))

    with pytest.raises(bh.Error, match="more than 10,000 ways") as refusal:
        position(HOLDS_IT, card_that(roll)).outcomes("play T-1")
    assert [event.kind for event in refusal.value.certain] == ["card-played", "action-used"]
    assert len(tries) < 400


def test_the_last_secret_move_has_no_odds(position):
    game = position('turn = "extra"\nvisitor.lineup = ["ST-001"]')
    move = game.legal_moves(0)[0]
    assert game.outcomes(move, 0) == [bh.Outcome(Fraction(1), (), game.table)]
    game.play(game.legal_moves(1)[0], 1)
    with pytest.raises(bh.Error, match="another seat has chosen in secret"):
        game.outcomes(move, 0)


def test_a_hand_beside_a_card_on_deck_has_no_odds(position, card_that):
    game = position(f'{HOLDS_IT}home.on_deck = "ST-001"', card_that(effects.look_at_hand))
    with pytest.raises(bh.Error, match="another seat has chosen in secret"):
        game.outcomes("play T-1")


def test_a_deck_that_another_seat_has_ordered_has_no_odds(position, card_that):
    def stack_or_check(play):
        if play.seat:
            effects.check(play.table, "robot")
        else:
            effects.reorder_cards(play, play.table.market.deck[:2])

    body = f'free_agents = {DECK}\n{HOLDS_IT}home.hand = ["T-1"]'
    game = position(body, card_that(stack_or_check))
    assert len(game.outcomes("play T-1")) == 30
    game.play("play T-1")
    for each in (game, game.sample(1, 0)):
        with pytest.raises(bh.Error, match="another seat has chosen in secret"):
            each.outcomes("play T-1")


class Trap(bh.Memory):
    runs: int


@pytest.mark.parametrize("is_set", [False, True])
def test_a_secret_that_a_rule_reads_is_refused_whether_or_not_it_is_there(position, is_set):
    class Rule:
        name = "trap"

        def bh_before_actions(self, play):
            if play.card.id == "ST-001" and (trap := play.table.recall(Trap, 1)):
                effects.add_runs(play, trap.runs)

    game = position('visitor.hand = ["ST-001", "ST-002"]', Rule())
    if is_set:
        game.table.remember(Trap(2), 1)
    assert len(game.outcomes("play ST-002")) == 1
    with pytest.raises(bh.Error, match="a secret that a house rule reads"):
        game.outcomes("play ST-001")


def test_a_rule_that_peeks_at_a_pile_gets_no_false_certainty(position, card_that):
    def peek(play):
        effects.show(play, f"It is a {play.table.market.deck[0].type}.")

    game = position(f"free_agents = {DECK}\n{HOLDS_IT}", card_that(peek))
    with pytest.raises(bh.Error, match="a secret that a house rule reads"):
        game.outcomes("play T-1")


def test_only_a_seats_legal_move_has_outcomes(play_on):
    game = bh.new_game("exhibition", dealer=True)
    with pytest.raises(bh.IllegalMove, match="the dealer's decision has odds"):
        game.outcomes(game.legal_moves()[0])
    play_on(game, until=lambda game: game.to_act == (0,))
    assert [each.chance for each in game.outcomes(game.legal_moves()[0])] == [Fraction(1, 9)] * 9
    with pytest.raises(bh.IllegalMove, match="not legal"):
        game.outcomes("keep")
