"""Teams of other sizes, cards that two teams hold, and the deck (16.5, 16.15 to 16.17)."""

import random
from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core import effects, testing

MODES = list(bh.ruleset().modes)
BOSTON = [card.id for card in bh.ruleset().teams["Boston"]]


def rule(**hooks):
    return SimpleNamespace(name="rule", repeatable=True, **hooks)


def unowned(game):
    return [*game.table.market.deck, *game.table.market.row]


@pytest.mark.parametrize("size", [12, 14, 16, 24])
def test_starter_teams_are_cut_or_filled_in_public(size):
    game = bh.new_game("solo", seed=1, options={"team_size": size})
    assert [len(side.team) for side in game.table.sides] == [size, size]
    [told] = [event for event in game.events(None) if event.kind == "team-resized"]
    starters = bh.ruleset().teams[game.team(0).name]
    assert {*game.view(None).sides[0].team} == {*starters, *told.added} - {*told.cut}
    assert game.view(None).box == told.cut
    assert len(unowned(game)) == 60 - size - len(told.added)


def test_a_team_of_the_wrong_size_is_named():
    with pytest.raises(bh.SetupError, match="'Mine' has 15 cards, not 12"):
        bh.new_game(teams=[bh.Team("Mine", BOSTON), None], options={"team_size": 12})
    with pytest.raises(bh.SetupError, match=r"'Mine' has .*\(ST-.*\) twice"):
        bh.new_game(teams=[bh.Team("Mine", BOSTON, BOSTON[:1]), None])


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.slow
def test_mirror_matches_of_any_size_keep_the_invariants(mode):
    people = bh.ruleset().modes[mode].seats - (mode == "solo")
    options = {"team_size": 12 + 2 * MODES.index(mode), "turns": 3}
    assert testing.play_out(testing.Setup(mode, "all", 1, ("Boston",) * people, options)).ranking


def test_two_teams_that_bought_the_same_card_can_meet():
    teams = [bh.Team(name, ["FA-067", *BOSTON[1:]], ["FA-110"]) for name in "AB"]
    game = bh.new_game(teams=teams, seed=1)
    assert {card.id for card in unowned(game)}.isdisjoint(["FA-067", "FA-110"])
    assert bh.replay(game.record()).team(1) == bh.loads(bh.dumps(game)).team(1) == game.team(1)


@pytest.mark.parametrize(("owner", "expected"), [(None, 1), (0, 0)])
def test_a_verb_tries_the_acting_side_first_unless_it_is_given_an_owner(owner, expected):
    def reorder(table, name):
        if name == "set-up":
            effects.reorder_cards(bh.Play(table, 1), bh.ruleset().teams["Boston"], owner)

    game = bh.new_game(teams=["Boston"] * 2, expansions=[rule(bh_anchor=reorder)], seed=1)
    assert [e.owner for e in game.events(1) if e.kind == "reordered"] == [expected]


class Busy:
    """Moves cards from every pile, face down or not, to the other team and to the sidelines."""

    name = "busy"
    repeatable = True

    def bh_after_turn(self, table):
        giver, taker = table.chance.shuffled(table.seats, "sides")[:2]
        play = bh.Play(table, giver)
        if not play.side.automatic and table.chance.choice([0, 0, 1], "whether"):
            card = table.chance.choice(sorted(play.side.team + play.side.minors, key=str), "card")
            if card not in play.side.in_play and effects.can_transfer(play, card, taker):
                effects.transfer(play, card, taker)
            effects.set_aside(play, play.side.dugout[:2])

    def bh_between_games(self, table):
        for side in table.sides:
            effects.bring_back(bh.Play(table, side.seat), "lineup")


@pytest.mark.parametrize("mode", ["expert", "solo", "hot-pepper"])
def test_transfers_and_cards_set_aside_keep_the_invariants(mode):
    game = testing.play_out(testing.Setup(mode, ["all", Busy()], 3, options={"turns": 4}))
    assert {"transferred"} <= {event.kind for event in game.events(None)}


def at_set_up(act, **arguments):
    hook = rule(bh_anchor=lambda table, name: name == "set-up" and act(bh.Play(table, 0)))
    return bh.new_game("exhibition", expansions=[hook], seed=1, **arguments)


def test_everybody_sees_where_a_transferred_card_goes():
    card = bh.cards()[BOSTON[-1]]
    game = at_set_up(lambda play: effects.transfer(play, card, 1), teams=["Boston", "New York"])
    giver, taker = game.view(None).sides
    assert (len(giver.team), len(taker.team), taker.hand) == (14, 16, (card,))
    assert card in game.sample(0, 1).table.sides[1].hand


def test_a_transfer_never_gives_a_team_two_of_a_card():
    with pytest.raises(bh.PluginError, match="cannot go to seat 1: seat 1 has one already"):
        at_set_up(lambda play: effects.transfer(play, play.side.lineup[0], 1), teams=["Boston"] * 2)


def test_a_team_keeps_enough_cards_to_play():
    game = at_set_up(lambda play: effects.set_aside(play, sorted(play.side.team, key=str)))
    assert (len(game.view(1).sides[0].aside), len(game.team(0).cards)) == (7, 15)
    assert testing.play_out(game).ranking


def test_the_deck_is_filtered_and_stocked_before_solos_team_is_dealt():
    def robots(table, cards):
        return [card for card in table.ruleset.cards.values() if card.type == "robot"]

    game = bh.new_game("solo", expansions=[rule(bh_free_agents=robots)], seed=1)
    dealt = [*unowned(game), *game.table.sides[1].team]
    assert {card.type for card in dealt} == {"robot"}
    assert any(card.cost is None for card in dealt)
    assert set(dealt).isdisjoint(game.table.sides[0].team)
    assert game.events(None)[0].kind == "deck-stocked"
    assert testing.play_out(game).ranking


def test_a_deck_cannot_hold_two_of_a_card():
    with pytest.raises(bh.PluginError, match=r"'rule' failed.*twice"):
        bh.new_game(expansions=[rule(bh_free_agents=lambda cards: cards + cards[:1])])


@pytest.mark.parametrize(
    "ban", ["knuckleball", ["Knuckleball"], "rally, RC-137 CO-122; KNUCKLEBALL"]
)
def test_a_ban_takes_a_keyword_and_passes_over_absent_expansions(ban):
    game = bh.new_game(expansions=[rule(bh_option_defaults=lambda: {"ban": ban})], seed=1)
    left_out = {card for card in bh.cards().values() if card.cost} - {*unowned(game)}
    assert (
        left_out == {c for c in bh.cards().values() if c.cost and "Knuckleball" in c.text} != set()
    )
    assert dict(game.view(0).options)["ban"] == "knuckleball"


def test_a_keyword_of_two_words_can_be_banned():
    assert (
        bh.new_game(options={"ban": "Quick Eye, FA-110"}).table.options["ban"] == "FA-110 quick-eye"
    )


@pytest.mark.parametrize("reshape", [False, True])
def test_ties_and_team_size_vary_only_under_reshape(reshape):
    setups = [testing.Setup.deal(random.Random(n), reshape=reshape) for n in range(40)]
    varied = {name for setup in setups for name in setup.options}
    assert varied & {"ties", "team_size"} == ({"ties", "team_size"} if reshape else set())
    assert all(setup.start().to_act for setup in setups)


def test_a_card_can_leave_a_team_for_good():
    card = bh.cards()[BOSTON[0]]
    game = at_set_up(lambda play: effects.transfer(play, card, None), teams=["Boston", None])
    assert (game.view(1).box, len(game.team(0).cards)) == ((card,), 14)


def test_a_buyer_whose_cards_have_left_play_demotes_any_other():
    def bench(table, seat):
        effects.move_cards(bh.Play(table, seat), table.sides[seat].in_play, "dugout")

    game = bh.new_game(expansions=[rule(bh_after_buying=bench)], seed=1)
    while game.pending().kind in ("buy-order", "buy"):
        game.play(game.legal_moves()[0])
    assert game.pending().kind == "release"


def test_a_card_that_leaves_play_before_its_actions_has_none():
    game = bh.new_game(
        "exhibition",
        expansions=[rule(bh_before_actions=lambda play: effects.discard(play, play.card))],
        options={"ties": True},
        seed=1,
    )
    while not game.is_over:
        game.play(
            game.legal_moves()[-1] if game.pending().kind == "save" else game.legal_moves()[0]
        )
    assert not [event for event in game.events(None) if event.kind.startswith("action")]
