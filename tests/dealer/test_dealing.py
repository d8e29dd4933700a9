"""With `dealer=True`, chance is a player."""

import json
import random
from fractions import Fraction

import pytest

import bh2045_core as bh
from bh2045_core import effects, testing

MODES = ("beginner", "standard", "expert", "tournament", "solo", "hot-pepper", "exhibition")
TEAMS = ["Boston", "New York"]
LINEUP = ["ST-001", "ST-002", "ST-003", "ST-004", "ST-005"]


@pytest.fixture
def drawn(monkeypatch):
    """The cards and items that seeded games bring to light, in the order of asking."""
    log = []
    shuffled = bh.Chance.shuffled

    def note(result):
        log.extend(result[:-1])
        return result

    def note_some(self, items, count, purpose):
        order = shuffled(self, items, purpose)
        log.extend((result := order[count:] if count < 0 else order[:count])[: len(items) - 1])
        return result

    def turn_up(self, cards, owner, showing, to=None):
        log.extend(cards * (showing.name != "MOVE"))

    def shuffle_pile(self, pile, owner, purpose):
        pile[:] = shuffled(self, pile, purpose)

    monkeypatch.setattr(bh.Chance, "shuffled", lambda *args: note(shuffled(*args)))
    monkeypatch.setattr(bh.Chance, "some", note_some)
    monkeypatch.setattr(bh.Chance, "shuffle_pile", shuffle_pile)
    monkeypatch.setattr(bh.Chance, "turn_up", turn_up)
    return log


def answer_as_seeded(game, log):
    """Answer with the next thing of the log that is offered. Known cards are not asked for."""
    names = [str(getattr(item, "id", getattr(item, "seat", item))) for item in log]
    words = iter([name.replace(" ", "-") for name in names])
    while game.to_act == (bh.DEALER,):
        decision = game.pending(bh.DEALER)
        assert (decision.kind, sum(decision.odds)) == ("chance", 1)
        assert 1 < len(decision.moves) == len(decision.labels) == len(decision.odds)
        offered = {move.args[0]: move for move in decision.moves}
        game.play(offered[next(word for word in words if word in offered)], bh.DEALER)
    log.clear()


def follow(drawn, mode, **arguments):
    seeded = bh.new_game(mode, seed=3, **arguments)
    log = drawn.copy()
    dealt, dice = bh.new_game(mode, dealer=True, **arguments), random.Random(3)
    answer_as_seeded(dealt, log)
    while not seeded.is_over:
        assert dealt.to_act == seeded.to_act
        assert dealt.legal_moves() == seeded.legal_moves()
        drawn.clear()
        seeded.play(move := dice.choice(seeded.legal_moves()))
        log = drawn.copy()
        dealt.play(move)
        answer_as_seeded(dealt, log)
    assert dealt.events(bh.REFEREE) == seeded.events(bh.REFEREE)
    return dealt


@pytest.mark.parametrize("mode", MODES)
def test_a_dealer_who_answers_as_a_seed_did_gives_the_same_match(drawn, mode):
    dealt = follow(drawn, mode, expansions="all")
    assert dealt.is_over
    assert bh.replay(dealt.record()).table == dealt.table


@pytest.mark.parametrize("rule", ["batting_order", "derby", "snake_draft", "tired", "trade"])
def test_house_rules_work_unchanged(drawn, example, rule):
    plugin = example(rule)
    own = [card.id for card in bh.ruleset([plugin]).cards.values() if card.id == "BO-1"]
    cards = [*own, *(card.id for card in bh.ruleset().teams["Boston"])][:15]
    teams = [bh.Team("Testers", cards), "New York"]
    follow(drawn, "expert", expansions=[plugin], teams=teams, options={"series": 3})


@pytest.mark.parametrize("size", [12, 18])
def test_teams_are_cut_and_filled_by_the_dealer(drawn, size):
    follow(drawn, "solo", options={"team_size": size, "series": 1})


def test_the_seed_decides_nothing(play_on):
    one, other = (play_on(bh.new_game("exhibition", dealer=True, seed=seed)) for seed in (1, 2))
    assert bh.dumps(one) == bh.dumps(other)
    assert "seed: dealer\n" in one.record()


def test_a_lineup_is_asked_for_card_by_card():
    game = bh.new_game("exhibition", dealer=True, teams=TEAMS, options={"buy_row": 1})
    assert game.pending().prompt == "Which card joins the Buy Row?"
    assert game.play("deal fa-061") == ()
    asked = []
    while game.to_act == (bh.DEALER,):
        decision = game.pending()
        asked.append((decision.prompt, decision.owner, set(decision.odds)))
        game.play(decision.moves[0])
    assert asked == [
        (f"Which card does {team} draw?", seat, {Fraction(1, left)})
        for seat, team in enumerate(TEAMS)
        for left in range(15, 9, -1)
    ]


def test_an_impossible_answer_is_refused_with_the_possible_ones():
    game = bh.new_game("exhibition", dealer=True)
    with pytest.raises(bh.IllegalMove, match=r"not legal for the dealer.*pick Boston") as refusal:
        game.play("deal FA-061")
    assert refusal.value.legal == game.legal_moves(bh.DEALER)
    with pytest.raises(bh.IllegalMove, match="waits for the dealer"):
        game.play("pick Boston", 0)
    with pytest.raises(bh.IllegalMove, match="has not set the match up"):
        game.resign(0)
    late = game.pending().id
    game.play("pick boston", decision=str(late))
    with pytest.raises(bh.StaleMove):
        game.play("pick New-York", decision=late)


def test_a_bad_set_up_is_refused_before_any_question():
    with pytest.raises(bh.SetupError, match="ban"):
        bh.new_game(dealer=True, teams=TEAMS, options={"ban": bh.ruleset().teams["Boston"][0].id})


def test_a_seeded_game_has_no_dealer():
    game = bh.new_game(seed=0)
    with pytest.raises(bh.IllegalMove, match="the dealer has no legal move"):
        game.play("pass", bh.DEALER)
    with pytest.raises(bh.SetupError):
        game.view(bh.DEALER)


@pytest.mark.parametrize("mode", ["exhibition", "solo"])
def test_saves_records_copies_and_undo_work_at_each_question(play_on, mode):
    def check(game):
        if game.to_act == (bh.DEALER,) and len(game.moves) % 5 == 0:
            for twin in (bh.loads(bh.dumps(game)), bh.replay(game.record()), game.copy()):
                assert twin.pending() == game.pending()
                twin.play(twin.legal_moves()[-1])
                twin.undo()
                assert twin.table == game.table
            view = game.view(bh.DEALER)
            assert view.decision == game.pending()
            assert (
                sum(map(Fraction, json.loads(json.dumps(bh.unstructure(view)))["decision"]["odds"]))
                == 1
            )
            assert str(game.view(0)).endswith("Waiting for the dealer.")
        return game.results

    assert play_on(bh.new_game(mode, expansions="all", dealer=True), until=check).results


def test_the_invariants_hold_with_a_dealer():
    assert testing.play_out(bh.new_game("exhibition", expansions="all", dealer=True)).is_over


def test_no_seat_learns_a_secret_from_the_dealer():
    def deal(last):
        """Only the Home side's hand and its choice for On Deck differ."""
        game = bh.new_game("exhibition", dealer=True, teams=TEAMS)
        stops = []
        while game.to_act != (0,) or not game.table.sides[1].on_deck:
            is_homes = game.to_act == (1,) or game.pending().owner == 1
            moves = [move for move in game.legal_moves() if move != bh.PASS]
            game.play(moves[-1 if last and is_homes else 0])
            sample = game.sample(0, 5)
            assert sample.view(0) == game.view(0)
            stops.append((game.view(0), game.events(0), bh.dumps(bh.loads(bh.dumps(sample)))))
        return stops

    assert deal(last=False) == deal(last=True)


def test_a_sample_has_a_dealer_only_on_request(play_on):
    game = play_on(bh.new_game("exhibition", dealer=True), until=lambda game: game.to_act == (0,))
    for dealer in (False, True):
        sample = game.sample(0, 1, dealer=dealer)
        sample.play(sample.legal_moves()[0])
        assert (sample.to_act == (bh.DEALER,)) == dealer


def test_a_lot_after_a_resignation_is_the_dealers(play_on):
    game = play_on(
        bh.new_game("hot-pepper", dealer=True), until=lambda g: bh.DEALER not in g.to_act
    )
    game.resign(0)
    assert game.pending().prompt == "Who comes first in the lot for first place?"
    game.play("pick 2")
    assert bh.replay(game.record()).ranking == ((2,), (1,), (0,))


@pytest.fixture
def after(position, card_that):
    """Play a card with this effect, in a game whose Lineup the dealer has yet to name."""

    def after(effect):
        body = f'visitor = {{ hand = ["T-1"], lineup = {LINEUP} }}'
        game = position(body, card_that(effect)).sample(0, 0, dealer=True)
        game.play("play T-1")
        return game

    return after


def test_a_plugins_roll_has_exact_odds_and_cannot_be_swallowed(after):
    def roll(play):
        try:
            effects.add_runs(play, play.table.chance.choice([1, 1, 1, 5], "the die"))
        except Exception:
            effects.add_runs(play, 100)

    game = after(roll)
    decision = game.pending()
    assert decision.prompt == "Which comes up for the die?"
    assert dict(zip(map(str, decision.moves), decision.odds, strict=True)) == {
        "pick 1": Fraction(3, 4),
        "pick 5": Fraction(1, 4),
    }
    game.play("pick 5")
    assert game.table.sides[0].runs == 5


@pytest.mark.parametrize(
    "items", [["a b", "#", ""], ["x", "X", "y"], [(1,), [2], {3: 4}], [1, True, 0]]
)
def test_a_plugins_shuffle_is_asked_item_by_item_whatever_the_items(after, items):
    def shuffle(play):
        play.table.emit(bh.events.Announced(str(play.table.chance.shuffled(items, "fun"))))

    game = after(shuffle)
    for left in (3, 2):
        assert len(game.legal_moves()) == left
        told = game.play(str(game.legal_moves()[-1]))
    assert bh.events.Announced(str(items[::-1])) in told


def test_a_card_that_is_taken_by_its_place_is_asked_for(after):
    game = after(lambda play: effects.discard(play, play.side.lineup[-1]))
    assert game.pending().prompt == "Which card leaves place 9 of the Lineup of Visitor?"
    game.play("deal ST-004")
    assert [card.id for card in game.table.sides[0].dugout] == ["ST-004"]


def test_a_card_that_is_taken_by_its_name_is_not(after):
    game = after(lambda play: effects.discard(play, play.table.ruleset.cards["ST-002"]))
    assert game.to_act == (1,)
    assert [card.id for card in game.table.sides[0].dugout] == ["ST-002"]


def test_a_search_turns_the_pile_up_from_the_top(after):
    game = after(lambda p: effects.discard(p, next(c for c in p.side.lineup if c.id in LINEUP)))
    for place, card in enumerate(["robot-106", "robot-107", "ST-005"], 1):
        assert f"place {place} " in game.pending().prompt
        game.play(f"deal {card}" if card in LINEUP else game.legal_moves()[-1])
    assert [card.id for card in game.table.sides[0].dugout] == ["ST-005"]


def test_no_card_that_went_back_into_the_deck_is_on_the_automatic_team(play_on, card_that):
    def scout(table, seat):
        effects.reserve_free_agents(table, 30)

    plugin = card_that(print, bh_before_buying=scout)
    game = bh.new_game("solo", expansions=[plugin], dealer=True, options={"opening_buys": 1})
    play_on(game, until=lambda game: game.to_act == (0,))
    seen = {f"deal {card.id}" for card in game.table.market.reserved}
    game.play("pass")
    play_on(game, until=lambda game: "play from" in game.pending().prompt)
    assert len(game.legal_moves()) == 61 - 6 - 30
    assert seen.isdisjoint(map(str, game.legal_moves()))
    play_on(
        game,
        until=lambda game: "Buy Row" in game.pending().prompt or "deck" in game.pending().prompt,
    )
    decision, deck = game.pending(), game.table.market.deck
    odds = dict(zip(map(str, decision.moves), decision.odds, strict=True))
    assert {odds[move] for move in seen} == {Fraction(1, len(deck))}
    assert sum(odds.values()) == 1
    assert play_on(game).is_over
