"""What a seat is asked: each decision's kind, prompt, moves and labels. And what cards say."""

import pytest

import bh2045_core as bh

LAST_TURN = """
    turn = "home 6"
    buy_row = ["FA-062", "FA-083"]
    visitor = { runs = 1, on_deck = "ST-001", in_play = ["ST-003", "FA-070"] }
    home = { hand = ["robot-1"] }
"""
TO_THE_END = ("play robot-1", "pass", "keep", "buy-second", "buy FA-062")

DECISIONS = {
    "on-deck": (
        ['turn = "start"\nvisitor = { lineup = ["ST-001"] }'],
        "Put a card On Deck and draw another, or pass.",
        {"on-deck ST-001": "Put Rookie (ST-001) On Deck", "pass": "Put nobody On Deck"},
    ),
    "turn": (
        ['visitor = { hand = ["ST-005"], on_deck = "ST-001" }'],
        "Play a card.",
        {
            "play ST-005": "Play Rookie (ST-005)",
            "pinch-hit ST-005 on-deck": "Discard Rookie (ST-005) to pinch hit from On Deck",
            "pinch-hit ST-005 lineup": (
                "Discard Rookie (ST-005) to pinch hit from the top of the Lineup"
            ),
        },
    ),
    "commitment": (
        ['turn = "extra"\nvisitor = { lineup = ["ST-001"] }'],
        "Extra inning: secretly commit to a card.",
        {"play ST-001": "Play Rookie (ST-001)"},
    ),
    "cancel": (
        [
            'expansions = ["naturals"]\nturn = "home 1"\n'
            'visitor = { threats = ["1B", "2B", "HR"] }\nhome = { hand = ["NM-151"] }',
            "play NM-151",
        ],
        "Choose which threats to cancel.",
        {"cancel 1 2": "Cancel the 1B and 2B", "cancel 2 3": "Cancel the 2B and HR"},
    ),
    "remove": (
        ['visitor = { hand = ["FA-070"] }\nhome = { bases = "S-A" }', "play FA-070"],
        "Choose which runners to remove.",
        {
            "pass": "Remove nobody",
            "remove 3": "Remove the runner on third",
            "remove 1 3": "Remove the runners on first and third",
        },
    ),
    "action": (
        ['expansions = ["double_trouble"]\nvisitor = { hand = ["DT-584"] }', "play DT-584"],
        "Choose which action to resolve next.",
        {
            "action 1": "Your leading runner moves one base",
            "action 2": "All your runners become fast",
        },
    ),
    "save": (
        [LAST_TURN, *TO_THE_END[:1]],
        "Visitor Save: show one more card, for its defensive actions only?",
        {
            "save on-deck": "Save from On Deck",
            "save lineup": "Save from the top of the Lineup",
            "pass": "Decline the Save",
        },
    ),
    "keep": (
        [LAST_TURN, *TO_THE_END[:2]],
        "Keep your On Deck card on top of your Lineup, or discard it?",
        {"keep": "Keep Rookie (ST-001)", "discard": "Discard Rookie (ST-001)"},
    ),
    "buy-order": (
        [LAST_TURN, *TO_THE_END[:3]],
        "Choose who buys first.",
        {"buy-first": "Buy first", "buy-second": "Buy second"},
    ),
    "buy": (
        [LAST_TURN, *TO_THE_END[:4]],
        "Buy a Free Agent, or pass.",
        {"buy FA-062": "Buy Peewee Rizzuto (FA-062) for 4", "pass": "Stop buying"},
    ),
    "demote": (
        [LAST_TURN, *TO_THE_END],
        "Send an In Play card to your Minors.",
        {"demote ST-003": "Demote Rookie (ST-003)"},
    ),
}


@pytest.mark.parametrize("kind", DECISIONS)
def test_a_decision_reads_well(position, kind):
    way_there, prompt, labels = DECISIONS[kind]
    game = position(*way_there)
    decision = game.view(game.to_act[0]).decision
    offered = dict(zip(map(str, decision.moves), decision.labels, strict=True))
    assert (decision.kind, decision.prompt) == (kind, prompt)
    assert {move: offered.get(move) for move in labels} == labels


def test_a_turn_is_asked_for_even_with_one_legal_move(position):
    game = position('turn = "visitor 6"\nvisitor = { hand = ["ST-003"] }')
    assert [str(move) for move in game.legal_moves()] == ["play ST-003"]


def test_a_purchase_joins_the_team_at_its_demotion(position):
    richer = LAST_TURN.replace("FA-083", "FA-072").replace(
        '"ST-003"', '"FA-069", "ST-003", "ST-004"'
    )
    game = position(richer, *TO_THE_END, "buy FA-072")
    for due, joined in [(2, set()), (1, {"FA-062"})]:
        assert game.view(None).sides[0].demotions_due == due
        assert {"FA-062", "FA-072"} & set(game.team(0).cards) == joined
        game.play(game.legal_moves()[0])
    assert game.view(None).sides[0].revenue == 0


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("ST-001", "Glove: Cancel one threat of your choice."),
        ("ST-012", "Fastball: If the opponent's card is a Natural, cancel all threats."),
        ("ST-042", "Knuckleball: Shorten every threat by one base, which cancels a single."),
        ("ST-006", "Walk: Turn every threat into a walk."),
        ("ST-056", "Double Play: Remove up to two of the opponent's slow or average runners."),
        ("ST-002", "Pick Off: Remove 1 of the opponent's runners."),
        ("ST-026", "Leadoff: If this is your first card of the mini-game, take 1B at once."),
        ("ST-058", "Quick Eye: If the opponent's card is a Cyborg, take 1B at once."),
        (
            "ST-011",
            "Clutch: If you have a runner on second or third, take 2B at once, "
            "with every runner moving as a fast one.",
        ),
        ("ST-030", "Stolen Base: Move each of your average and fast runners one base."),
    ],
)
def test_card_text_is_generated_from_the_keyword(card, text):
    assert bh.cards()[card].text == text


def test_the_conditions_that_can_follow_if():
    assert {name: each.text for name, each in bh.ruleset().conditions.items()} == {
        "home": "you are Home",
        "extra-innings": "the game is in Extra Innings",
        "bases-loaded": "your bases are loaded",
        "robot-check": "a Check for a Robot succeeds",
        "ahead": "you are ahead",
        "behind": "you are behind",
    }
