"""Box scores."""

import attrs
import pytest

import bh2045_core as bh
from bh2045_core import events
from bh2045_core.scenarios import parse_scenarios

SINGLE, DOUBLE, _, HOME_RUN, WALK = bh.Hit
SLOW = bh.Speed.SLOW
ONE, TWO, GLOVE = (bh.Card(f"X-{n}", name) for n, name in enumerate(["One", "Two", "Glove"]))
INNING = [
    events.TeamSeated(0, "Aces"),
    events.TeamSeated(1, "Bolts"),
    events.MiniGameStarted(1, "series", (1, 0)),
    events.CardPlayed(1, ONE),
    events.Batted(1, DOUBLE, SLOW, True, (None, SLOW, None), 0),
    events.Batted(1, WALK, SLOW, True, (SLOW, SLOW, None), 0),
    events.CardPlayed(0, GLOVE),
    events.ActionUsed(0, GLOVE.id, "Glove", "pick-off"),
    events.RunnerRemoved(1, 1),
    events.ActionUsed(0, "BP-1", "Park", "real-grass"),
    events.ThreatsChanged(1, (SINGLE, SINGLE), (WALK,)),
    events.CardPlayed(1, TWO),
    events.ActionUsed(0, "CO-1", "Coach", "bullpen"),
    events.ThreatsChanged(1, (SINGLE,), ()),
    events.Batted(1, HOME_RUN, SLOW, False, (None, None, None), 2),
    events.RunsAwarded(1, 1),
]


def counts(side):
    lines = {line.card: attrs.asdict(line, recurse=False) for line in side.cards}
    return {c: {k: n for k, n in line.items() if n and k != "card"} for c, line in lines.items()}


def test_each_card_is_credited_with_what_it_did():
    visitor, home = bh.box_score(INNING, 1).sides
    assert (visitor.name, visitor.runs, visitor.hits, visitor.runs_by_turn) == (
        "Bolts",
        3,
        2,
        (0, 3),
    )
    assert counts(visitor) == {
        ONE: {"played": 1, "runs": 1, "hits": 1, "doubles": 1, "walks": 1},
        TWO: {"played": 1, "runs": 1, "hits": 1, "home_runs": 1, "runs_batted_in": 2},
    }
    assert counts(home) == {GLOVE: {"played": 1, "hits_stopped": 2, "runners_removed": 1}}


def test_it_reads_as_a_table():
    assert str(bh.box_score(INNING)).splitlines()[:3] == [
        "Aces: 0 runs on 0 hits",
        "                P   R   H  2B  3B  HR  BB RBI  HS  RR",
        "  Glove (X-2)   1   0   0   0   0   0   0   0   2   1",
    ]


def test_it_agrees_with_the_results_for_every_observer(landmarks):
    game = landmarks[-1]
    match = bh.box_score(game.events(None))
    assert match == bh.box_score(game.events(0)) == bh.box_score(iter(game.events(bh.REFEREE)))
    runs = dict.fromkeys(range(len(match.sides)), 0)
    for number, result in enumerate(game.results, 1):
        sides = bh.box_score(game.events(None), number).sides
        assert [(side.seat, side.runs) for side in sides] == [
            *zip(result.seats, result.runs, strict=True)
        ]
        for side in sides:
            assert sum(line.runs for line in side.cards) == side.runs
            assert sum(line.hits for line in side.cards) == side.hits
            runs[side.seat] += side.runs
    assert {side.seat: side.runs for side in match.sides} == runs


def test_a_scenarios_runners_score_for_no_card():
    game = parse_scenarios("""[[scenario]]
        name = "x"
        turn = "home 3"
        visitor = { in_play = ["FA-067"], threats = ["HR"], bases = "AA-" }
        home = { hand = ["robot-1"] }""")[0].start()
    game.play("play robot-1")
    visitor = bh.box_score(game.events(None)).sides[0]
    assert [(line.card.id, line.runs, line.runs_batted_in) for line in visitor.cards] == [
        ("FA-067", 1, 3)
    ]


@pytest.mark.parametrize("number", [0, 2, -1, "1", True])
def test_a_mini_game_that_has_not_started_is_refused(number):
    with pytest.raises(bh.SetupError, match=r"no mini-game .* hold 1 mini-game"):
        bh.box_score(INNING, number)
