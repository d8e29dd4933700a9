"""Matches that are far longer than people play, and those that reach the engine's limit."""

import random
from secrets import token_hex

import pytest

import bh2045_core as bh

TWINS = "id,name,team,type,cost,revenue,speed,hits,action\n" + "".join(
    f"{team}-{n},P{n},Team {team},natural,,0,fast,HR,teamwork-each HR; teamwork-each HR\n"
    for team in "AB"
    for n in range(15)
)
# The real limit takes minutes to reach.
LOW_LIMIT = """
import bh2045_core as bh

def play(game, *move, real=bh.Game.play, **named):
    if len(game.moves) >= 3:
        raise bh.IllegalMove("the match has reached its limit")
    return real(game, *move, **named)

bh.Game.play = play
"""


@pytest.mark.slow
def test_a_very_long_match_opens_and_goes_on(serve, plant, tmp_path):
    (twins := tmp_path / "twins.csv").write_text(TWINS)
    plugins, teams, dice = [bh.load_plugin(twins)], ["Team A", "Team B"], random.Random(1)
    game, key = bh.new_game("beginner", expansions=plugins, teams=teams, seed=1), token_hex(16)
    for _ in range(1800):
        game.play(dice.choice(game.legal_moves()))
    match = {"id": plant(tmp_path / "data", game, [key, key])}
    ann = serve(f"--with={twins}").person(key)
    state = ann.get(match)
    assert len(state["events"]) == len(game.events(state["seat"])) > 15_000
    assert ann.move(state)["move_count"] == 1801


@pytest.mark.slow
def test_a_move_past_the_limit_is_refused_in_words_and_a_bot_stops_trying(serve):
    ann = serve(prelude=LOW_LIMIT).person()
    state = ann.play_out(ann.start("me", "me"), most=3)[-1]
    move = {"move": state["offers"][0]["move"], "decision": state["view"]["decision"]["id"]}
    refusal = ann.refused("POST", f"matches/{state['id']}/moves", json=move)
    assert refusal == "422 illegal: The match has reached its limit."

    stuck = ann.wait(ann.start("random", "random"), lambda state: state["problem"])
    assert stuck["problem"] == "A bot cannot move. The match has reached its limit."
    assert ann.post(state, "/resignation")["status"] == "over"
    assert not any(player["thinking"] for player in ann.get(stuck)["players"])
    assert ann.get(stuck)["version"] <= 5  # Three moves, and a failure before or after the stream.
