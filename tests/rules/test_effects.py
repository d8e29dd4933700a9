"""The public verbs and hooks, as a house rule would use them."""

import pytest

import bh2045_core as bh
from bh2045_core import Hit, Speed, conditions, effects


class Trick:
    """A card for each timing, whose effect each test supplies."""

    effect = None

    def bh_keywords(self):
        def effect(play):
            return self.effect(play)

        return [
            bh.Keyword("trick", "do something", effect, defensive=True),
            bh.Keyword("ride", "do something", effect, timing="rider"),
        ]

    def bh_cards(self):
        actions = {"T": "trick", "R": "ride"}
        conditional = {"AHEAD": "ahead", "BEHIND": "behind", "CHECK": "robot-check"}
        return [
            *(
                bh.Card(i, "Trick", cost=1, hits=["1B"], actions=[bh.Action(a)])
                for i, a in actions.items()
            ),
            *(
                bh.Card(i, "Trick", cost=1, actions=[bh.Action("trick", (), c)])
                for i, c in conditional.items()
            ),
        ]


TRICK = Trick()
LINEUP = 'lineup = ["ST-001", "ST-002"], dugout = ["ST-003"]'


@pytest.fixture
def trick(position):
    """Play a card with this effect on Home's second turn, and return the game."""

    def trick(effect, home="", visitor="", more="", card="T"):
        TRICK.effect = effect
        body = f"""
            expansions = ["Trick"]
            turn = "home 2"
            visitor = {{ {visitor} }}
            home = {{ hand = ["{card}"]{", " if home else ""}{home} }}
            {more}
        """
        return position(body, f"play {card}", plugins=[TRICK])

    return trick


def told(game):
    """Return the play-by-play of the effect alone."""
    lines = [str(event) for event in game.events(bh.REFEREE)][1:]
    return [line for line in lines if line not in ("Trick uses trick.", "Seat 1 threatens 1B.")]


def ids(cards):
    return [card and card.id for card in cards]


def card(play, card_id):
    return play.table.ruleset.cards[card_id]


def test_hit_takes_text_and_a_pace(trick):
    game = trick(lambda play: effects.hit(play, "1B", "BB", pace=Speed.SLOW), 'bases = "F--"')
    assert game.table.sides[1].bases == (Speed.AVERAGE, Speed.AVERAGE, Speed.FAST)
    assert told(game) == [
        "Seat 1 singles at once: first and second occupied.",
        "Seat 1 draws a walk at once: first, second and third occupied.",
    ]


def test_move_runners_moves_the_named_bases(trick):
    game = trick(lambda play: effects.move_runners(play, [2], 2), 'bases = "FS-", runs = 1')
    assert game.table.sides[1].runs == 2
    assert told(game) == ["The runners of seat 1 advance: 1 run in, first occupied."]


def test_place_runner_takes_the_place_of_any_who_stands_there(trick):
    game = trick(lambda play: effects.place_runner(play, 2, "fast"), 'bases = "SS-"')
    assert game.table.sides[1].bases == (Speed.SLOW, Speed.FAST, None)
    assert told(game) == ["Seat 1 now has a runner of fast speed on second."]


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        (effects.move_runners, "no runner can move"),
        (lambda play: effects.move_runners(play, distance=0), "no runner can move"),
        (effects.remove_runners, "there is no runner that it can remove"),
        (effects.cancel_threats, "no hit is threatened"),
        (effects.glove, "no hit is threatened"),
    ],
)
def test_a_verb_with_nothing_to_act_on_says_so(trick, effect, reason):
    assert told(trick(effect)) == [f"Trick's trick does nothing: {reason}."]


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (lambda play: effects.add_runs(play, -1), "runs cannot be taken away"),
        (lambda play: effects.move_runners(play, distance=-1), "runners cannot move backwards"),
        (
            lambda play: effects.place_runner(play, 4, "slow"),
            "a runner stands on base 1, 2 or 3, not 4",
        ),
        (
            lambda play: effects.threaten(play, "HR"),
            "the card has not placed its threats yet: use timing='rider'",
        ),
        (
            lambda play: effects.move_cards(play, [play.card], "hand"),
            r"Trick \(T\) is not in the Lineup, hand or Dugout of seat 1",
        ),
    ],
)
def test_a_misused_verb_is_an_error_that_names_the_cause(trick, effect, message):
    with pytest.raises(bh.PluginError, match=f"ValueError: {message}( |$)"):
        trick(effect)


def test_remove_runners_takes_one_by_default(trick):
    game = trick(effects.remove_runners, visitor='bases = "SF-"')
    assert [str(move) for move in game.legal_moves()] == ["remove 1", "remove 2"]


def test_two_removals_never_offer_the_same_runner(trick):
    def twice(play):
        effects.remove_runners(play)
        effects.remove_runners(play)

    game = trick(twice, visitor='bases = "SFA"')
    game.play("remove 2")
    assert [str(move) for move in game.legal_moves()] == ["remove 1", "remove 3"]


def test_change_threats_leaves_walks_alone(trick):
    game = trick(
        lambda play: effects.change_threats(play, {Hit.HOME_RUN: Hit.DOUBLE}.get),
        visitor='threats = ["HR", "BB", "1B"]',
    )
    assert told(game)[0] == "Seat 0 threatened HR, BB and 1B, and now threatens 2B and BB."


def test_a_glove_cannot_choose_a_walk(trick):
    game = trick(lambda play: effects.glove(play, 2), visitor='threats = ["HR", "BB", "1B", "2B"]')
    assert [str(move) for move in game.legal_moves()] == ["cancel 1 3", "cancel 1 4", "cancel 3 4"]


def test_a_rider_threatens_more_at_the_right_end(trick):
    game = trick(lambda play: effects.threaten(play, "HR", "2B"), card="R")
    assert game.view(None).sides[1].threats == (Hit.SINGLE, Hit.HOME_RUN, Hit.DOUBLE)
    assert game.view(None).sides[1].riders == (bh.Action("ride"),)


def test_a_rider_sets_the_pace_of_its_hits(trick):
    game = trick(lambda play: effects.set_pace(play, Speed.SLOW), 'bases = "F--"', card="R")
    game.play(game.legal_moves()[0])
    assert game.table.sides[1].bases == (Speed.AVERAGE, Speed.FAST, None)


@pytest.mark.parametrize(
    ("card", "runs", "works"),
    [("AHEAD", 2, True), ("AHEAD", 1, False), ("BEHIND", 0, True), ("BEHIND", 1, False)],
)
def test_ahead_and_behind_can_follow_if(trick, card, runs, works):
    game = trick(lambda play: effects.hit(play, "HR"), f"runs = {runs}", "runs = 1", card=card)
    assert game.table.sides[1].runs == runs + works


def test_any_action_but_a_glove_makes_its_check_with_nothing_threatened(trick):
    game = trick(lambda play: None, more='free_agents = ["FA-061"]', card="CHECK")
    assert told(game) == [
        "A Check for a Robot shows Bucky Cano (FA-061), a Natural, and fails.",
        "Trick's trick does nothing: it works only if a Check for a Robot succeeds.",
    ]


def test_a_check_with_an_empty_deck_fails(trick):
    results = []
    game = trick(lambda play: results.append(effects.check(play.table, bh.CardType.CYBORG)))
    assert results == [False]
    assert told(game) == ["A Check for a Cyborg shows an empty deck and fails."]


def test_a_condition_can_be_tested_on_its_own(trick):
    seen = []
    trick(
        lambda play: seen.extend(conditions.against(kind).test(play) for kind in bh.CardType),
        visitor='in_play = ["cyborg-1"]',
    )
    assert seen == [False, True, False]


def test_perform_resolves_any_action_as_the_cards_own(trick):
    def effect(play):
        effects.perform(play, bh.Action("quick-eye", ("2B",)))
        play.fail("that was all")

    assert told(trick(effect, visitor='in_play = ["cyborg-1"]')) == [
        "Trick uses quick-eye.",
        "Seat 1 doubles at once: second occupied.",
        "Trick's trick does nothing: that was all.",
    ]


def test_draw_takes_one_card_by_default_and_shows_it_to_its_owner_alone(trick):
    game = trick(effects.draw, LINEUP)
    assert "Seat 1 draws Rookie (ST-001)." in map(str, game.events(1))
    assert "Seat 1 draws 1 card." in map(str, game.events(0))


def test_draw_stops_when_the_lineup_and_dugout_are_empty(trick):
    side = trick(lambda play: effects.draw(play, 20), LINEUP).table.sides[1]
    assert (len(side.hand), side.lineup, side.dugout) == (13, [], [])


def test_an_automatic_team_draws_nothing(stacked):
    TRICK.effect = effects.draw
    game = stacked("solo", "", "T", expansions=[TRICK], opening_buys=0)
    game.play("pass")
    events = game.play(game.legal_moves()[0])
    assert "Trick's trick does nothing: an automatic team has no hand." in map(str, events)


@pytest.mark.parametrize(
    ("to", "name", "pile"),
    [
        ("lineup", "Lineup", lambda side: side.lineup[1::-1]),
        ("hand", "hand", lambda side: side.hand[-2:]),
        ("dugout", "Dugout", lambda side: side.dugout),
    ],
)
def test_move_cards_shows_them(trick, to, name, pile):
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


def test_look_at_an_empty_hand(position):
    TRICK.effect = effects.look_at_hand
    body = 'expansions = ["Trick"]\nturn = "home 6"\nhome = { hand = ["T"] }'
    assert told(position(body, "play T", plugins=[TRICK])) == [
        "Trick's trick does nothing: the opponent has no cards in hand."
    ]


def test_replace_in_row_buries_and_refills(trick):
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


def test_bring_in_acts_and_threatens_by_default(trick):
    def effect(play):
        effects.remove_card(play)
        effects.bring_in(play, card(play, "FA-098"))

    game = trick(effect, 'minors = ["FA-098"]', 'in_play = ["cyborg-1"]')
    assert (ids(game.table.box), game.team(1).minors) == (["T"], ())
    assert told(game) == [
        "Seat 1 loses Trick (T) for good.",
        "Seat 1 brings in Bat 90 (FA-098).",
        "Bat 90 uses quick-eye.",
        "Seat 1 singles at once: first occupied.",
        "Seat 1 threatens HR.",
    ]


def test_end_mini_game_drops_the_threats_and_judges_the_score(trick):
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


def test_a_mini_game_that_is_called_in_a_save_keeps_the_save_card(position):
    TRICK.effect = lambda play: effects.end_mini_game(play.table, "it is raining")
    body = """
        expansions = ["Trick"]
        turn = "home 6"
        visitor = { runs = 1, on_deck = "T" }
        home = { hand = ["FA-110"] }
    """
    game = position(body, "play FA-110", "save on-deck", plugins=[TRICK])
    assert (game.results[0].runs, ids(game.table.sides[0].dugout)) == ((1, 0), ["T"])


def test_add_runs_gives_one_by_default(trick):
    game = trick(lambda play: (effects.add_runs(play), effects.add_runs(play, 0)), "runs = 2")
    assert game.table.sides[1].runs == 3
    assert bh.events.RunsAwarded(1, 1) in game.events(None)


def test_a_check_reports_its_card_and_outcome(trick):
    game = trick(
        lambda play: effects.check(play.table, bh.CardType.ROBOT), more='free_agents = ["FA-095"]'
    )
    assert told(game) == ["A Check for a Robot shows Z Bat (FA-095), a Robot, and succeeds."]


def test_an_effect_that_returns_its_step_is_told_to_queue_it(trick):
    with pytest.raises(bh.PluginError, match="TypeError: an effect must queue its step with play"):
        trick(lambda play: bh.stages.EndMatch())


def test_riders_add_up(trick):
    def effect(play):
        effects.perform(play, "ride")
        effects.perform(play, "ride")
        TRICK.effect = lambda play: effects.threaten(play, "2B")

    assert trick(effect).table.sides[1].threats == (Hit.SINGLE, Hit.DOUBLE, Hit.DOUBLE)


def test_the_box_keeps_every_card_that_is_removed(trick):
    def effect(play):
        for card_id in ("ST-003", "ST-004"):
            effects.replace_card(play, card(play, card_id), acts=False)

    assert ids(trick(effect, 'minors = ["ST-003", "ST-004"]').table.box) == ["T", "ST-003"]
