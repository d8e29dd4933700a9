"""The fields that let an interface do without the English."""

import pickle
from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core import events
from bh2045_core.scenarios import parse_scenarios

SLOW, AVERAGE, FAST = bh.Speed


def start(position, expansions="[]"):
    head = f'[[scenario]]\nname = "x"\nexpansions = {expansions}\nturn = "home 3"\n'
    return parse_scenarios(head + position)[0].start()


def only(kind, told):
    [event] = [event for event in told if isinstance(event, kind)]
    return event


def test_a_hit_names_its_card_and_each_path():
    game = start("""
        visitor = { in_play = ["FA-067"], threats = ["1B"], bases = "FSA" }
        home = { hand = ["robot-1"] }""")
    batted = only(events.Batted, game.play("play robot-1"))
    assert batted.card.id == "FA-067"
    assert batted.paths == ((3, 4, AVERAGE), (2, 3, SLOW), (1, 2, FAST), (0, 1, batted.card.speed))


def test_a_runner_who_stays_has_no_path():
    game = start("""
        visitor = { in_play = ["FA-067"], threats = ["BB"], bases = "S-F" }
        home = { hand = ["robot-1"] }""")
    batted = only(events.Batted, game.play("play robot-1"))
    assert [(path.start, path.end) for path in batted.paths] == [(1, 2), (0, 1)]


def test_the_paths_of_a_match_lead_from_each_position_to_the_next(landmarks):
    bases, cards = {}, {}
    for event in landmarks[-1].events(None):
        match event:
            case events.MiniGameStarted(seats=seats):
                bases = {seat: {} for seat in seats}
            case events.CardPlayed(seat, card) | events.CardBroughtIn(seat, card):
                cards[seat] = card
            case events.RunnerRemoved(seat, base):
                del bases[seat][base]
            case events.RunnerPlaced(seat, base, speed):
                bases[seat][base] = speed
            case events.Batted(seat) | events.RunnersMoved(seat):
                if isinstance(event, events.Batted):
                    assert event.card is cards[seat]
                    bases[seat][0] = event.speed
                for first, last, speed in event.paths:
                    assert bases[seat].pop(first) == speed
                    bases[seat] |= {last: speed} if last < 4 else {}
                assert bases[seat] == {n: speed for n, speed in enumerate(event.bases, 1) if speed}
                assert sum(path.end == 4 for path in event.paths) == event.runs


def test_threats_have_the_speed_that_a_rule_gives_them():
    def bh_batter_speed():
        return SLOW

    slow = SimpleNamespace(name="slow", bh_batter_speed=bh_batter_speed)
    for plugins in ([], [slow]):
        game = bh.new_game("exhibition", expansions=plugins, seed=1)
        while not game.is_over:
            game.play(game.legal_moves()[0])
        placed = [event for event in game.events(None) if isinstance(event, events.ThreatsPlaced)]
        assert {event.card.speed for event in placed} != {SLOW}
        assert all(event.speed == (SLOW if plugins else event.card.speed) for event in placed)


def test_a_granted_action_is_data():
    [coach] = [c for c in bh.ruleset("all").special_cards.values() if c.action.keyword == "defense"]
    robot = next(
        c
        for c in bh.cards().values()
        if c.type == "robot" and c.actions == (bh.Action("clutch", ("1B",)),)
    )
    game = start(
        f"""
        visitor = {{ in_play = ["FA-067"], threats = ["1B", "HR"] }}
        home = {{ hand = ["{robot.id}"], coach = "{coach.id}", bases = "-A-" }}""",
        '["coaches"]',
    )
    assert game.view(1).decision.actions == ()
    game.play(f"play {robot.id}")
    assert game.view(1).decision.actions == (*robot.actions, bh.Action("glove"))
    assert only(events.ActionUsed, game.play("action 2")).action == bh.Action("glove")


def test_published_rules_give_every_code_and_action(landmarks):
    told = landmarks[-1].events(bh.REFEREE)
    assert [
        e for e in told if getattr(e, "code", True) == "" or not getattr(e, "action", True)
    ] == []
    assert all(type(getattr(event, "reason", "")) is str for event in told)


@pytest.mark.parametrize("reason", ["it rains", bh.Reason("it rains", "rain")], ids=type)
def test_a_plugins_reason_has_the_code_that_it_gives(reason):
    def bh_before_glove(play):
        bh.effects.add_revenue(play.table, play.seat, 1, reason)
        bh.stages.draw_lots(play.table, (0, 1), reason)
        bh.effects.end_mini_game(play.table, reason)
        return reason

    rain = SimpleNamespace(name="rain", bh_before_glove=bh_before_glove)
    game, told = bh.new_game(expansions=[rain], seed=1), ()
    while not any(isinstance(event, events.MiniGameCalled) for event in told):
        told = game.play(game.legal_moves()[0])
    codes = [(e.kind, e.code) for e in told if "it rains" in str(e)]
    kinds = "revenue-gained", "lot-drawn", "action-failed", "mini-game-called"
    assert codes == [(kind, getattr(reason, "code", "")) for kind in kinds]


def test_details_survive_a_save_and_a_pickle(landmarks):
    game = landmarks[-1]
    told = bh.unstructure(game.events(0))
    assert bh.unstructure(bh.loads(bh.dumps(game)).events(0)) == told
    assert bh.unstructure(pickle.loads(pickle.dumps(game.events(0)))) == told


def test_details_are_not_compared():
    assert events.Passed(0, "buys nothing") == events.Passed(0, "buys nothing", "buy")
